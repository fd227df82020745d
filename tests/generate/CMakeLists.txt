starwright_tests(TESTS GeneratorTest LIBRARIES sw::generate)
starwright_tests(TESTS SystemsTest LIBRARIES sw::generate sw::store)
