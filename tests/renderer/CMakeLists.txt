add_subdirectory(offscreen)
add_subdirectory(api)
add_subdirectory(pixels)
add_subdirectory(raster)
