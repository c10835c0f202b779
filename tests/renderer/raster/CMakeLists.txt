burnish_add_tests(raster LINK burnish_offscreen glm::glm TBB::tbb)
target_compile_definitions(raster_tests PRIVATE QT_NO_KEYWORDS) # oneTBB has a function named emit.
