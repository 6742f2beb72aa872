include(GoogleTest)

nimscope_sources(sources core)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE nimscope_core GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h> <map> <random> <set>)
# Copied C++ must compile on judges of 32 bits.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -m32 -print-file-name=libstdc++.a OUTPUT_VARIABLE narrow_library ERROR_QUIET)
if(narrow_library MATCHES "/(lib)?32/")
    set(narrow " -m32")
endif()
target_compile_definitions(core_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" IS_EMULATED=$<BOOL:${CMAKE_CROSSCOMPILING}>
                           JUDGE_COMPILER="${CMAKE_CXX_COMPILER}${narrow}")
target_compile_options(core_tests PRIVATE -O1) # compiles in half the time
set(patience 300)
if(CMAKE_CROSSCOMPILING)
    set(patience 3000) # under an emulator
endif()
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS core TIMEOUT ${patience})

if(NIMSCOPE_CORE_ONLY)
    return()
endif()

add_executable(work_tests work/worker_test.cpp)
target_link_libraries(work_tests PRIVATE nimscope_work GTest::gtest_main)
gtest_discover_tests(work_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS work TIMEOUT 300)

find_package(Qt6 REQUIRED COMPONENTS Test)
add_library(ui_driver STATIC ui/driver.cpp fuzz/readers.cpp)
target_link_libraries(ui_driver PUBLIC nimscope_ui Qt6::Test)

file(GLOB suites CONFIGURE_DEPENDS ui/*_test.cpp)
add_executable(ui_tests ui/main.cpp ${suites})
set_target_properties(ui_tests PROPERTIES AUTOMOC ON)
target_link_libraries(ui_tests PRIVATE ui_driver Qt6::Svg)
target_precompile_headers(ui_tests PRIVATE <QApplication> <QLineEdit> <QMainWindow> <QPushButton> <QTest>)
target_compile_definitions(ui_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(ui_tests PRIVATE -O0)
foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    string(REPLACE "_" "" class ${name})
    add_test(NAME ui.${name} COMMAND ui_tests ${class})
    set_tests_properties(ui.${name} PROPERTIES LABELS ui TIMEOUT 600)
endforeach()

find_program(PYTHON NAMES python3 python)
add_test(NAME docs COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/docs/run_examples.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(docs PROPERTIES LABELS docs TIMEOUT 600)

# It is a target in every build, so that the lint sees it.
add_executable(nimscope_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(nimscope_fuzzer PRIVATE ui_driver)
target_link_options(nimscope_fuzzer PRIVATE -fsanitize=fuzzer)

if(NIMSCOPE_BENCHMARKS)
    find_package(benchmark REQUIRED)
    nimscope_sources(sources bench)
    add_executable(nimscope_bench EXCLUDE_FROM_ALL ${sources})
    add_dependencies(nimscope_bench nimscope-cli)
    target_link_libraries(nimscope_bench PRIVATE ui_driver benchmark::benchmark)
endif()
