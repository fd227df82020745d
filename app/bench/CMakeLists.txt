starwright_program(starwright-bench
    SOURCES
        Cases.cpp Display.cpp Octree.cpp PlainSql.cpp PointCloud.cpp RenameCase.cpp Results.cpp SqliteShell.cpp Timing.cpp main.cpp
        BulkEditCase.cpp DrawingCases.cpp ExportCase.cpp FilterCase.cpp GenerateCase.cpp ImportCase.cpp OpenCase.cpp
        PickCase.cpp SaveCase.cpp SortCase.cpp
    PRIVATE sw::document sw::ops sw::render Qt6::OpenGL CLI11::CLI11 fmt::fmt SQLite::SQLite3)
