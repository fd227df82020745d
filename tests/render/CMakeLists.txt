starwright_tests(TESTS RenderTest LIBRARIES sw::render sw::generate DISPLAY)
starwright_tests(TESTS PoliticalMapTest LIBRARIES sw::render DISPLAY)
starwright_tests(TESTS SkyTest LIBRARIES sw::render sw::generate)
starwright_tests(TESTS LaneDrawingTest LIBRARIES sw::render sw::ops DISPLAY)
