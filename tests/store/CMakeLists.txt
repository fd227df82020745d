starwright_module(storetest SOURCES ScratchFile.cpp PUBLIC sw::store sw::support PRIVATE SQLite::SQLite3)
starwright_tests(TESTS BadFileTest CustomFieldsTest PlainSqlTest SaveTest StoredLanesTest LIBRARIES sw::storetest)
