find_package(Qt6 6.4 REQUIRED COMPONENTS Xml)
find_file(BURNISH_GL_REGISTRY gl.xml PATHS /usr/share/khronos-api REQUIRED)

# Extracts the example program from docs/renderer.md and builds it.
set(manual ${PROJECT_SOURCE_DIR}/docs/renderer.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} text)
string(REGEX MATCH "```c\n([^`]+)```" fenced "${text}")
file(CONFIGURE OUTPUT manual_autogen/example.c CONTENT "@CMAKE_MATCH_1@" @ONLY)
add_executable(renderer_example ${CMAKE_CURRENT_BINARY_DIR}/manual_autogen/example.c)
set_target_properties(renderer_example PROPERTIES UNITY_BUILD OFF)
target_link_libraries(renderer_example PRIVATE burnishgl)

burnish_add_tests(api LINK burnish_offscreen Qt6::Xml)
add_dependencies(api_tests renderer_example)
target_include_directories(api_tests PRIVATE ${PROJECT_BINARY_DIR}/renderer/generated)
target_compile_definitions(api_tests PRIVATE
    BURNISH_GL_EXAMPLE="$<TARGET_FILE:renderer_example>"
    BURNISH_GL_LIBRARY="$<TARGET_FILE:burnishgl>"
    BURNISH_GL_REGISTRY="${BURNISH_GL_REGISTRY}")
