# Each case fails if its two sides give different answers. No time is judged here.
add_test(NAME BenchmarksAgreeWithTheirBaselines
    COMMAND starwright-bench --stars 3000 --json --only pick,filter,sort,open,generate,save,bulk-edit,rename,import,export,route-jumps,route-distance,diff,merge)
set_tests_properties(BenchmarksAgreeWithTheirBaselines PROPERTIES FAIL_REGULAR_EXPRESSION "Skipped")

if(XVFB_RUN)
    # The last case runs once the application that drew has ended, as in a whole run.
    add_test(NAME DrawingBenchmarksAgreeWithTheirBaseline
        COMMAND ${XVFB_RUN} -a -s "-screen 0 1920x1080x24"
            $<TARGET_FILE:starwright-bench> --stars 20000 --json --only frame,hover,flight,bulk-edit)
    set_tests_properties(DrawingBenchmarksAgreeWithTheirBaseline PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=xcb;LIBGL_ALWAYS_SOFTWARE=1"
        FAIL_REGULAR_EXPRESSION "Skipped"
        RESOURCE_LOCK display)
endif()
