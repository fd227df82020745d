starwright_tests(TESTS PasteCellsTest PasteTest LIBRARIES sw::ops)
starwright_tests(TESTS EditTest ExportTest ImportTest LIBRARIES sw::ops sw::store)
starwright_tests(TESTS FactionsTest StationsTest LIBRARIES sw::ops)
starwright_tests(TESTS BrushesTest RegenerateTest LIBRARIES sw::ops)
