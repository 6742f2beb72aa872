cmake_minimum_required(VERSION 3.22)
project(Nimscope VERSION 0.2.0 LANGUAGES CXX)

option(NIMSCOPE_CORE_ONLY "Build only the solver library and its tests, with no Qt" OFF)
option(NIMSCOPE_TESTS "Build the tests" ON)
option(NIMSCOPE_BENCHMARKS "Build the benchmarks" OFF)
option(NIMSCOPE_FUZZER "Build the fuzzer, which needs Clang" OFF)
set(NIMSCOPE_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Most of the time for a small source goes on the headers that it shares with its neighbours.
option(CMAKE_UNITY_BUILD "Compile several sources as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24 CACHE STRING "How many; 0 for all of a target")
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# CMake hands these folders to moc, which needs nothing from the standard library, and is slow to read it.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

option(NIMSCOPE_WERROR "Treat compiler warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    $<$<BOOL:${NIMSCOPE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # When optimising, GCC reports these of its own std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    add_compile_options($<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
    # GCC would spend a sixth of its time on collecting its own garbage. The size is in kilobytes.
    add_compile_options(--param=ggc-min-heapsize=1000000)
endif()
if(MINGW)
    # GCC does not align the stack of Windows for AVX, and its units pass the usual limit on sections.
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>")
    # It also assumes which registers an inline function uses, though the linker may keep another copy of it.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
    add_link_options(LINKER:--stack,8388608) # as on Linux, which the limits on depth assume
endif()
if(NIMSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${NIMSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Instrumented code misleads GCC's guesses at bounds, which the sanitizers check anyway.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds> $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${NIMSCOPE_SANITIZERS})
endif()

if(NIMSCOPE_FUZZER)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The sources of a target are all those under the given folders.
function(nimscope_sources variable)
    set(patterns ${ARGN})
    list(TRANSFORM patterns APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM patterns APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

include(app/packaging/dependencies.cmake)
add_subdirectory(core)
if(NOT NIMSCOPE_CORE_ONLY)
    add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_FOREACH NIMSCOPE_VERSION="${PROJECT_VERSION}")
    # Outside the core, the time goes on Qt's own code. -O1 takes a third off the compiling.
    add_compile_options($<$<CONFIG:Release>:-O1>)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
if(NIMSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
