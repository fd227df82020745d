starwright_tests(TESTS RouterTest LIBRARIES sw::navigation)
