burnish_add_layer(support PUBLIC Qt6::Test rapidcheck glm::glm)
