starwright_module(review
    SOURCES
        Balance.cpp
        BalanceCsv.cpp
        Chokepoints.cpp
        CutStars.cpp
        IslandProblems.cpp
        OverlongLanes.cpp
        PresetProblems.cpp
        Problems.cpp
        RouteProblems.cpp
        RuleWording.cpp
        Rules.cpp
        Stacks.cpp
        Statistics.cpp
        Traffic.cpp
    PUBLIC sw::model sw::navigation sw::query
    PRIVATE sw::formats sw::spatial)
