add_library(sw_recoverytest STATIC Editor.cpp ../ops/RandomWork.cpp)
target_link_libraries(sw_recoverytest PUBLIC sw::clitest sw::recovery sw::support)

starwright_tests(TESTS EarlierVersionsTest UnsavedWorkTest LIBRARIES sw_recoverytest)
starwright_tests(TESTS ThreadsTest LIBRARIES sw::recovery sw::spatial)
