starwright_module(navigation
    SOURCES
        TravelMap.cpp
    PUBLIC sw::model
    PRIVATE sw::spatial)
