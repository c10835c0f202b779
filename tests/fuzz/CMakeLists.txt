# Fuzz harnesses for the parsers. The lesson parser's sources are compiled in, to avoid linking the renderer.
burnish_add_layer(fuzz EXCLUDE "(/entry|_test)\\.cpp$" PUBLIC burnish_samples PRIVATE burnish_document burnish_readers)
foreach(name IN ITEMS lesson lesson_file lesson_shapes setting)
    target_sources(burnish_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/app/teaching/lessons/${name}.cpp)
endforeach()
target_include_directories(burnish_fuzz PRIVATE ${PROJECT_BINARY_DIR}/layers/support
                                                ${PROJECT_BINARY_DIR}/layers/teaching)
target_compile_definitions(burnish_fuzz PRIVATE BURNISH_FIXTURES="${PROJECT_SOURCE_DIR}/tests/models/files/version-1")

# Every build compiles the entry points. Only the fuzz preset has a libFuzzer to link them to.
add_library(burnish_fuzz_entry OBJECT entry.cpp)
target_link_libraries(burnish_fuzz_entry PUBLIC burnish_fuzz)
if(BURNISH_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE burnish_fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_subdirectory(seeds)
