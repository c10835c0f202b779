burnish_add_tests(installer)
add_dependencies(installer_tests burnish burnishgl)
target_compile_definitions(installer_tests PRIVATE BURNISH_CMAKE="${CMAKE_COMMAND}" BURNISH_CC="${CMAKE_C_COMPILER}"
                           BURNISH_BUILD="${PROJECT_BINARY_DIR}" BURNISH_CHECKOUT="${PROJECT_SOURCE_DIR}"
                           BURNISH_TEST_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}")
