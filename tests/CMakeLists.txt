find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_subdirectory(support)

# Makes the current directory an executable, NAME_tests, linked to the LINK libraries. Each *_test.cpp is a CTest test.
function(burnish_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "LINK;LAUNCHER")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE .)
    target_link_libraries(${name}_tests PRIVATE burnish_support ${tests_LINK})
    burnish_use_qt(${name}_tests)

    # Otherwise moc does not run for a new file until another file changes.
    set_target_properties(${name}_tests PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${name}.${suite} COMMAND ${tests_LAUNCHER} $<TARGET_FILE:${name}_tests> ${suite})
    endforeach()
endfunction()

add_subdirectory(renderer)
add_subdirectory(bench/renderer)

if(BURNISH_APP)
    add_subdirectory(samples)
    add_subdirectory(fuzz)
    add_subdirectory(bench/window)

    # These tests spend their time in the product, so optimising their own code would only lengthen the build.
    add_compile_options(-O0)
    add_subdirectory(models)
    add_subdirectory(export)

    add_subdirectory(app)
    add_subdirectory(installer)
endif()
