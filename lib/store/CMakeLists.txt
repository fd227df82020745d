starwright_module(store
    SOURCES
        ChartTables.cpp
        CustomColumns.cpp
        Database.cpp
        ExportTables.cpp
        GalaxyFile.cpp
        HeaderTables.cpp
        JsonCells.cpp
        LockedFile.cpp
        MergedFile.cpp
        NameScan.cpp
        ReplacementFile.cpp
        Revision.cpp
        RowCollector.cpp
        Schema.cpp
        StarReader.cpp
        StarWriter.cpp
        Statement.cpp
        StoredChart.cpp
        StoredLanes.cpp
        SystemColumns.cpp
        TravelTables.cpp
        WholeSave.cpp
    PUBLIC sw::model
    PRIVATE SQLite::SQLite3 sw::generate sw::query)
