find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx gmp)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)

nimscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(nimscope_core STATIC ${sources})
target_include_directories(nimscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(nimscope_core PUBLIC Threads::Threads PRIVATE PkgConfig::GMP PkgConfig::LUA)
target_precompile_headers(nimscope_core PRIVATE <algorithm> <chrono> <functional> <memory> <optional> <span>
                          <string> <unordered_map> <variant> <vector>)
