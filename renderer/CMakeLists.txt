find_package(hwy REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)

# The shared and the static library are linked from the same object files.
add_library(burnish_renderer_objects OBJECT ${sources})
target_include_directories(burnish_renderer_objects PUBLIC include src)
target_link_libraries(burnish_renderer_objects PUBLIC glm::glm hwy::hwy TBB::tbb)
target_compile_definitions(burnish_renderer_objects PRIVATE BURNISH_GL_SHARED)
# Without implicit FMA contraction, every kernel computes bit-identical vertex positions.
target_compile_options(burnish_renderer_objects PRIVATE -O2 -ffp-contract=off -fno-math-errno)
# The kernels need vectors of a known size, with at least four lanes, and use no target newer than AVX3. In
# Highway's target mask, newer instruction sets have lower bits.
target_compile_definitions(burnish_renderer_objects PUBLIC HWY_DISABLE_PCLMUL_AES
                           "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|(HWY_AVX3-1))")
if(BURNISH_NATIVE)
    target_compile_definitions(burnish_renderer_objects PUBLIC HWY_COMPILE_ONLY_STATIC)
    target_compile_options(burnish_renderer_objects PUBLIC -march=native)
else()
    file(GLOB_RECURSE kernel_sources src/frame/*.cpp src/geometry/*.cpp src/raster/*.cpp)
    # With the default scalarization limit, GCC copies structs of vectors through memory.
    set_source_files_properties(${kernel_sources} PROPERTIES COMPILE_OPTIONS
                                "-O3;$<$<CXX_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=4096>")
    # Highway includes a kernel's file once for each instruction set, so it must be a separate translation unit.
    set_source_files_properties(${kernel_sources} src/api/pixels/byte_rows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
        target_compile_options(burnish_renderer_objects PUBLIC -march=x86-64-v2)
        # Otherwise GCC copies a wide vector in halves, and the next full-width load stalls on store forwarding.
        target_compile_options(burnish_renderer_objects PRIVATE $<$<CXX_COMPILER_ID:GNU>:-mmove-max=512>)
    endif()
endif()

if(BURNISH_SANITIZERS STREQUAL thread)
    set_source_files_properties(src/base/workers.cpp PROPERTIES COMPILE_OPTIONS
                                "-fno-sanitize=thread;-DBURNISH_THREAD_SANITIZER")
endif()

# entry_points.inc names every function in the public headers, as BURNISH_ENTRY_POINT(name).
file(GLOB headers include/burnish/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "\nBURNISH_GL_API [^(]+" declarations "${text}")
    list(TRANSFORM declarations REPLACE ".* (.+)" "BURNISH_ENTRY_POINT(\\1)\n")
    string(APPEND entry_points ${declarations})
endforeach()
file(CONFIGURE OUTPUT generated/entry_points.inc CONTENT "${entry_points}")
target_include_directories(burnish_renderer_objects PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(burnish_renderer_objects PRIVATE BURNISH_VERSION="${PROJECT_VERSION}")

add_library(burnishgl SHARED)
target_link_libraries(burnishgl PRIVATE burnish_renderer_objects)
target_include_directories(burnishgl PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
# The library's calls to its own entry points must not bind to a libGL in the same process.
target_link_options(burnishgl PRIVATE LINKER:-Bsymbolic LINKER:--no-undefined)
target_link_options(burnishgl PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

add_library(burnish_renderer STATIC)
target_link_libraries(burnish_renderer PRIVATE burnish_renderer_objects)
target_include_directories(burnish_renderer PUBLIC include)
# A program that links the renderer must not export its gl* symbols, which would interpose those of Qt's libGL.
target_link_options(burnish_renderer INTERFACE LINKER:--exclude-libs,libburnish_renderer.a)

# Other programs find the library as Burnish::gl in the CMake package Burnish, or as burnishgl with pkg-config. Both
# use relative paths, so the installation is relocatable.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME renderer)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Burnish)
set_target_properties(burnishgl PROPERTIES EXPORT_NAME gl)
install(TARGETS burnishgl EXPORT BurnishConfig INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT BurnishConfig NAMESPACE Burnish:: DESTINATION ${package})
write_basic_package_version_file(BurnishConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/BurnishConfigVersion.cmake DESTINATION ${package})
file(RELATIVE_PATH headersFromPkgConfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(burnishgl.pc.in burnishgl.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/burnishgl.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
