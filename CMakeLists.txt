cmake_minimum_required(VERSION 3.25)
project(Burnish VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Material editor and model viewer with its own OpenGL 1.1 software renderer")

option(BURNISH_APP "Build the editor; without it, only the renderer is built" ON)
option(BURNISH_TESTS "Build the tests and benchmarks" OFF)
option(BURNISH_PRECOMPILE "Precompile the heavy library headers" OFF)
set(BURNISH_SANITIZERS "" CACHE STRING "What to pass to -fsanitize")

include(GNUInstallDirs)
include(cmake/settings.cmake)
include(cmake/layers.cmake)

add_subdirectory(renderer)
if(BURNISH_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Svg Widgets)
    add_subdirectory(models)
    add_subdirectory(app)
    add_subdirectory(installer)
endif()
if(BURNISH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
