starwright_module(clitest SOURCES Workshop.cpp PUBLIC sw::storetest)
target_compile_definitions(sw_clitest PRIVATE CLI_PROGRAM="$<TARGET_FILE:starwright-cli>")
add_dependencies(sw_clitest starwright-cli)

starwright_tests(TESTS CopyCommandTest LIBRARIES sw::clitest)
starwright_tests(TESTS CommandsTest ImportExportTest ProcessTest LIBRARIES sw::clitest)
starwright_tests(TESTS MapCommandsTest LIBRARIES sw::clitest Qt6::Gui DISPLAY)
starwright_tests(TESTS FactionCommandsTest LIBRARIES sw::clitest)
starwright_tests(TESTS RegenerateCommandsTest LIBRARIES sw::clitest)
