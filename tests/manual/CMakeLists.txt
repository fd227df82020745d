if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME ManualExamplesTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/examples.sh $<TARGET_FILE:starwright-cli>)
    set_tests_properties(ManualExamplesTest PROPERTIES TIMEOUT 300 RESOURCE_LOCK display)
endif()
