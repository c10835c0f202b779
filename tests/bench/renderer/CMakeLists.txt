find_package(hwy REQUIRED)

# The benchmark loads the GL library with dlopen, so it uses only the renderer's headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(renderer_bench ${sources})
target_include_directories(renderer_bench PRIVATE ${PROJECT_SOURCE_DIR}/renderer/include)
target_link_libraries(renderer_bench PRIVATE hwy::hwy ${CMAKE_DL_LIBS})
