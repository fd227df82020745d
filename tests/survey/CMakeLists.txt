# It measures and judges nothing, so only `./dev survey` runs it.
add_executable(EditorSurvey EditorSurvey.cpp Meter.cpp Surveyor.cpp)
target_link_libraries(EditorSurvey PRIVATE sw_editorfixture)
