starwright_module(generate
    SOURCES
        BodyNames.cpp
        Claims.cpp
        Generator.cpp
        Population.cpp
        Recipe.cpp
        Shapes.cpp
        SpacedPoints.cpp
        StarNames.cpp
        Starlight.cpp
        SystemBuilder.cpp
        Systems.cpp
    PUBLIC sw::model)
