find_package(hwy REQUIRED)

burnish_add_layer(offscreen PUBLIC burnish_renderer burnish_support PRIVATE hwy::hwy)
