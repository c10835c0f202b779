burnish_add_tests(preview LINK burnish_preview)
