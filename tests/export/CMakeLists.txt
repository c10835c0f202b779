find_package(PkgConfig REQUIRED)
pkg_check_modules(tinyobjloader REQUIRED IMPORTED_TARGET tinyobjloader)

burnish_add_tests(export LINK burnish_preview burnish_samples PkgConfig::tinyobjloader)
target_compile_definitions(export_tests PRIVATE BURNISH_READERS="${CMAKE_CURRENT_SOURCE_DIR}/readers"
                                                BURNISH_NODE_MODULES="${PROJECT_SOURCE_DIR}/build/readers/node_modules")
