burnish_add_layer(tasks PUBLIC burnish_models)
