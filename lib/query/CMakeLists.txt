starwright_module(query
    SOURCES
        Address.cpp
        BlockScan.cpp
        FoldedTexts.cpp
        Lexer.cpp
        Names.cpp
        Parser.cpp
        Pattern.cpp
        Query.cpp
        RepeatedNames.cpp
        Sort.cpp
        Terms.cpp
    PUBLIC sw::model
    PRIVATE TBB::tbb)
