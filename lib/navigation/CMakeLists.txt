starwright_module(navigation
    SOURCES
        Blockage.cpp
        Bottleneck.cpp
        Catchment.cpp
        Crossings.cpp
        GoalDistance.cpp
        HopGraph.cpp
        Islands.cpp
        NeighborLinks.cpp
        Network.cpp
        PlaceTree.cpp
        Reach.cpp
        RoundTrips.cpp
        RouteSearch.cpp
        Router.cpp
        RowPartition.cpp
        ShortestJoins.cpp
        Straightening.cpp
        TravelMap.cpp
        Unvisited.cpp
        Wavefront.cpp
    PUBLIC sw::model
    PRIVATE Boost::headers sw::spatial)
