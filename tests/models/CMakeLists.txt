burnish_add_tests(models LINK burnish_models burnish_samples)
target_compile_definitions(models_tests PRIVATE BURNISH_VERSION_1_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}/files/version-1/")
