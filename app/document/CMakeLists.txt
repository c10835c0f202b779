burnish_add_layer(document PUBLIC burnish_models burnish_tasks Qt6::Gui)
