# An external project that links the installed renderer, through find_package and through pkg-config.
cmake_minimum_required(VERSION 3.25)
project(Consumer C)

find_package(Burnish 0.1 REQUIRED)
add_executable(by_cmake consumer.c)
target_link_libraries(by_cmake PRIVATE Burnish::gl)

find_package(PkgConfig REQUIRED)
pkg_check_modules(burnishgl REQUIRED IMPORTED_TARGET burnishgl)
add_executable(by_pkg_config consumer.c)
target_link_libraries(by_pkg_config PRIVATE PkgConfig::burnishgl)
