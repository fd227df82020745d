starwright_module(ops
    SOURCES
        Assignment.cpp
        ChartEdits.cpp
        Clipping.cpp
        CopyNames.cpp
        Delete.cpp
        Draft.cpp
        Edit.cpp
        Export.cpp
        Factions.cpp
        Import.cpp
        LearnedStyles.cpp
        NamePattern.cpp
        NameSupply.cpp
        NewNames.cpp
        PassSettings.cpp
        PatternFiller.cpp
        Paste.cpp
        PasteCells.cpp
        References.cpp
        SavedFilters.cpp
        StoredQueries.cpp
        Rename.cpp
        Stations.cpp
        Territories.cpp
    PUBLIC sw::formats sw::generate sw::query
    PRIVATE sw::store)
