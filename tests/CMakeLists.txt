find_program(XVFB_RUN xvfb-run)

# The tests' own code needs no speed. This way it builds sooner, and GCC 12 raises no false alarms about the requests
# that it writes as nested aggregates.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# starwright_tests(TESTS Name... LIBRARIES libraries... [DISPLAY])
# One Qt Test program for each Name.cpp. With DISPLAY each gets an X server of its own, and software OpenGL.
function(starwright_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "DISPLAY" "" "TESTS;LIBRARIES")
    if(arg_DISPLAY AND XVFB_RUN)
        set(launcher ${XVFB_RUN} -a -s "-screen 0 1920x1080x24")
        set(environment QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1)
    endif()
    foreach(test IN LISTS arg_TESTS)
        add_executable(${test} ${test}.cpp)
        target_link_libraries(${test} PRIVATE sw::support ${arg_LIBRARIES})
        add_test(NAME ${test} COMMAND ${launcher} $<TARGET_FILE:${test}>)
        # No test, and no program that one starts, may touch the user's own settings or recovery files.
        set(home ${CMAKE_CURRENT_BINARY_DIR}/${test}-home)
        set_tests_properties(${test} PROPERTIES TIMEOUT 300
            ENVIRONMENT "LANGUAGE=en;XDG_CONFIG_HOME=${home}/config;XDG_STATE_HOME=${home}/state;${environment}")
        if(arg_DISPLAY)
            # Two xvfb-run scripts that start together can choose the same display number.
            set_tests_properties(${test} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

foreach(module support core model spatial generate navigation query store formats document ops review merge recovery view render cli systemview editor bench fuzz layers manual survey packaging translations)
    add_subdirectory(${module})
endforeach()
