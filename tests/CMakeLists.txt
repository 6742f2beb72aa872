find_package(GTest REQUIRED)
include(GoogleTest)

nimscope_sources(sources core)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE nimscope_core GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h> <map> <random> <set>)
target_compile_options(core_tests PRIVATE -O1) # compiles in half the time
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS core TIMEOUT 300)
