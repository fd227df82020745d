starwright_module(spatial
    SOURCES Bulk.cpp Clumps.cpp ConeSearch.cpp Neighborhoods.cpp PatchCuts.cpp StarIndex.cpp
    PUBLIC sw::model
    PRIVATE Boost::headers)
# Boost.Geometry 1.74 includes headers that Boost itself has deprecated.
target_compile_definitions(sw_spatial PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
