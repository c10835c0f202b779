find_package(Qt6 6.4 REQUIRED COMPONENTS Xml)

burnish_add_tests(cli LINK Qt6::Gui Qt6::Xml)
add_dependencies(cli_tests burnish)
target_compile_definitions(cli_tests PRIVATE BURNISH_PROGRAM="$<TARGET_FILE:burnish>"
                                             BURNISH_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
