find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx gmp)

nimscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(nimscope_core STATIC ${sources})
target_include_directories(nimscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(nimscope_core PUBLIC Threads::Threads PRIVATE PkgConfig::GMP)
target_precompile_headers(nimscope_core PRIVATE <algorithm> <chrono> <functional> <memory> <optional> <span>
                          <string> <unordered_map> <variant> <vector>)
