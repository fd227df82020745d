starwright_tests(TESTS CameraTest OverlaysTest LIBRARIES sw::view sw::generate)
starwright_tests(TESTS ToolsTest LIBRARIES sw::view)
starwright_tests(TESTS FieldViewsTest PlacesTest LIBRARIES sw::view)
starwright_tests(TESTS FlyingTest LIBRARIES sw::view)
