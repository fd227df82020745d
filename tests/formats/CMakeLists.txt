starwright_tests(TESTS CsvWriterTest SheetFormsTest TableLayoutsTest LIBRARIES sw::formats ZLIB::ZLIB)

starwright_tests(TESTS EndlessSkyExportTest EndlessSkyImportTest
    LIBRARIES sw::generate sw::navigation sw::ops sw::store)
