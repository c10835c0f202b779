# The required compiler and language standards, and how the C++ runtime is linked.
include(CheckCXXSourceCompiles)

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Clang is accepted for clang-tidy and libFuzzer. It must use GCC 16's standard library.
set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
set(minimum_version ${minimum_version_${CMAKE_CXX_COMPILER_ID}})
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
    message(FATAL_ERROR "Burnish requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
                        "${CMAKE_CXX_COMPILER_VERSION}. Set CC and CXX, and delete ${PROJECT_BINARY_DIR}. "
                        "docs/install.md explains how to install GCC 16.")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET libgcc PARENT_PATH gcc_directory)
    string(APPEND CMAKE_CXX_FLAGS " --gcc-install-dir=${gcc_directory}")
    check_cxx_source_compiles("#include <version>\nstatic_assert(_GLIBCXX_RELEASE >= 16);\nint main() {}"
                              BURNISH_HAS_LIBSTDCXX_16)
    if(NOT BURNISH_HAS_LIBSTDCXX_16)
        message(FATAL_ERROR "Burnish requires GCC 16's standard library, but g++ is installed in ${gcc_directory}.")
    endif()
endif()

# Debian 12's libstdc++ is older than GCC 16's, so each binary contains its own copy, with hidden symbols. Qt, Assimp and
# oneTBB keep using the system's. libgcc_s stays shared, so that one unwinder serves exceptions that cross between them.
# std::format and std::print need a function of libgcc_s 13, so installed binaries cannot use them; a test checks this.
# The sanitizers intercept the shared library, and their builds are never installed.
if(NOT BURNISH_SANITIZERS)
    add_link_options($<$<LINK_LANGUAGE:CXX>:-static-libstdc++> LINKER:--exclude-libs,libstdc++.a)
endif()
