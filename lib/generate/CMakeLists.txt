starwright_module(generate
    SOURCES
        Arms.cpp
        Birth.cpp
        BodyDraws.cpp
        BodyNames.cpp
        Claims.cpp
        Companions.cpp
        FittedStations.cpp
        FreeOrbits.cpp
        Generator.cpp
        NameForms.cpp
        NameModel.cpp
        NamePieces.cpp
        NameStyles.cpp
        Lookalikes.cpp
        NewBodies.cpp
        Population.cpp
        Recipe.cpp
        RudeWords.cpp
        Shapes.cpp
        SpacedPoints.cpp
        StarNames.cpp
        Starlight.cpp
        SystemBuilder.cpp
        Systems.cpp
    PUBLIC sw::model
    PRIVATE sw::spatial)
