burnish_add_tests(fuzz LINK burnish_fuzz)
