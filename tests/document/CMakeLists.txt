starwright_tests(TESTS DocumentTest LIBRARIES sw::document sw::storetest sw::view)
starwright_tests(TESTS ListingTest LIBRARIES sw::document)
