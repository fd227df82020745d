starwright_module(store
    SOURCES
        ChartTables.cpp
        Database.cpp
        GalaxyFile.cpp
        HeaderTables.cpp
        LockedFile.cpp
        ReplacementFile.cpp
        RowCollector.cpp
        Schema.cpp
        StarReader.cpp
        StarWriter.cpp
        Statement.cpp
    PUBLIC sw::model
    PRIVATE SQLite::SQLite3)
