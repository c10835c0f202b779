burnish_add_layer(samples PUBLIC Qt6::Gui)
