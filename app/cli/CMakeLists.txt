burnish_add_layer(cli PUBLIC burnish_models PRIVATE burnish_preview)
target_compile_definitions(burnish_cli PRIVATE BURNISH_VERSION="${PROJECT_VERSION}")
