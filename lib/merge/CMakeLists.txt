starwright_module(merge
    SOURCES
        Alignment.cpp
        ChartMerge.cpp
        Deletions.cpp
        Difference.cpp
        GalaxyLines.cpp
        Locks.cpp
        LoneWork.cpp
        MemberWords.cpp
        Merge.cpp
        Misfits.cpp
        NewStars.cpp
        Renamings.cpp
        Sides.cpp
        StarComparison.cpp
        StarMerge.cpp
        SystemMerge.cpp
        ThreeWay.cpp
        UnknownBase.cpp
        Uses.cpp
        ValueWords.cpp
    PUBLIC sw::model
    PRIVATE sw::generate sw::ops sw::query sw::store)
