starwright_module(core
    SOURCES
        Background.cpp
        FreeMemory.cpp
        Memory.cpp
        Parallel.cpp
        Progress.cpp
        Random.cpp
        Text.cpp
        TransientPath.cpp
        Translations.cpp
        WholeFile.cpp
    PUBLIC Qt6::Core glm::glm
    PRIVATE TBB::tbb)

file(GLOB ts_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/starwright_*.ts)
qt_add_lrelease(sw_core TS_FILES ${ts_files}
    QM_FILES_OUTPUT_VARIABLE qm_files NO_GLOBAL_TARGET OPTIONS -silent)
qt_add_resources(sw_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
target_include_directories(sw_core SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
