starwright_module(generate
    SOURCES
        BodyNames.cpp
        Generator.cpp
        Population.cpp
        Recipe.cpp
        Shapes.cpp
        StarNames.cpp
        Starlight.cpp
        SystemBuilder.cpp
        Systems.cpp
    PUBLIC sw::model)
