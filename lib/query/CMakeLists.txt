starwright_module(query
    SOURCES
        Address.cpp
        BlockScan.cpp
        Completion.cpp
        FilterForm.cpp
        FoldedTexts.cpp
        Interpreter.cpp
        Lexer.cpp
        Mention.cpp
        NameSet.cpp
        Names.cpp
        Parser.cpp
        Pattern.cpp
        PlaceTerms.cpp
        Query.cpp
        QueryText.cpp
        Region.cpp
        RepeatedNames.cpp
        SectorQuery.cpp
        Selecting.cpp
        Sort.cpp
        StarMentions.cpp
        Terms.cpp
        Volume.cpp
        WrittenTerm.cpp
    PUBLIC sw::model
    PRIVATE TBB::tbb)
