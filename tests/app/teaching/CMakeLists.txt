burnish_add_tests(teaching LINK burnish_teaching)
target_compile_definitions(teaching_tests PRIVATE TEACHING_PAGE="${PROJECT_SOURCE_DIR}/docs/teaching.md")
