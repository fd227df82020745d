starwright_module(ops
    SOURCES
        Assignment.cpp
        ChartEdits.cpp
        Delete.cpp
        Draft.cpp
        Edit.cpp
        Export.cpp
        Import.cpp
        References.cpp
    PUBLIC sw::formats sw::generate sw::query
    PRIVATE sw::store)
