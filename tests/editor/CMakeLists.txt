add_library(sw_editorfixture STATIC DialogScript.cpp EditorFixture.cpp)
target_link_libraries(sw_editorfixture PUBLIC sw::editor sw::support)

starwright_tests(TESTS EditingTest FilesTest NavigationTest LIBRARIES sw_editorfixture DISPLAY)
starwright_tests(TESTS SystemPanelTest LIBRARIES sw::editor DISPLAY)
starwright_tests(TESTS TableTest LIBRARIES sw_editorfixture DISPLAY)
starwright_tests(TESTS FactionsPanelTest LIBRARIES sw_editorfixture DISPLAY)
starwright_tests(TESTS NamingTest LIBRARIES sw_editorfixture DISPLAY)
starwright_tests(TESTS ToolFlowsTest LIBRARIES sw_editorfixture DISPLAY)
