starwright_tests(TESTS AddressTest LanguageTest NamesTest SortTest LIBRARIES sw::query)
starwright_tests(TESTS RandomQueryTest LIBRARIES sw::query SQLite::SQLite3)
starwright_tests(TESTS CompletionTest FilterFormTest RegionTest LIBRARIES sw::query)
