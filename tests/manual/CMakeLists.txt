if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME ManualExamplesTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/examples.sh $<TARGET_FILE:starwright-cli>)
    set_tests_properties(ManualExamplesTest PROPERTIES TIMEOUT 300 RESOURCE_LOCK display)
endif()

# It writes into the source tree, so only `./dev screenshots` runs it.
add_executable(Screenshots Screenshots.cpp Studio.cpp)
target_link_libraries(Screenshots PRIVATE sw_editorfixture)
target_compile_definitions(Screenshots PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:starwright-cli>" IMAGE_FOLDER="${PROJECT_SOURCE_DIR}/docs/images")
add_dependencies(Screenshots starwright-cli)
