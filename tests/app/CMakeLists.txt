add_subdirectory(document)
add_subdirectory(preview)
add_subdirectory(cli)
add_subdirectory(ui)
