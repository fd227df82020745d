starwright_module(recovery
    SOURCES
        EarlierVersions.cpp
        Patch.cpp
        PatchFiles.cpp
        Replay.cpp
        StateFolder.cpp
        UnsavedWork.cpp
        WorkFolder.cpp
        WorkKeeper.cpp
        WorkWriter.cpp
    PUBLIC sw::document sw::merge sw::ops sw::store)
