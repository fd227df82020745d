starwright_module(document
    SOURCES
        Document.cpp
        Filter.cpp
        History.cpp
        Listing.cpp
        Worker.cpp
    PUBLIC sw::query sw::store)
