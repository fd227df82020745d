starwright_module(support SOURCES Checks.cpp DesignedGalaxy.cpp SampleGalaxy.cpp ScratchFolder.cpp PUBLIC sw::model Qt6::Test)
target_compile_definitions(sw_support PRIVATE REFERENCE_DATA_DIR="${PROJECT_SOURCE_DIR}/../shared/data")
