burnish_add_tests(pixels LINK burnish_canvas)
