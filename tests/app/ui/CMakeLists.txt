burnish_add_tests(ui LINK burnish_ui burnish_preview burnish_teaching LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen)
