add_subdirectory(tasks)
add_subdirectory(document)
add_subdirectory(preview)
add_subdirectory(teaching)
add_subdirectory(cli)
add_subdirectory(ui)

add_executable(burnish main.cpp)
target_link_libraries(burnish PRIVATE burnish_cli burnish_ui)
