# Scripts call into Lua for each item of each move, and those calls are quicker within one program.
find_library(LUA_ARCHIVE liblua5.4.a HINTS ${LUA_LIBRARY_DIRS})
if(LUA_ARCHIVE)
    set_property(TARGET PkgConfig::LUA PROPERTY INTERFACE_LINK_LIBRARIES ${LUA_ARCHIVE} ${CMAKE_DL_LIBS})
endif()

nimscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(nimscope_core STATIC ${sources})
target_include_directories(nimscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(nimscope_core PUBLIC Threads::Threads PkgConfig::HIGHWAY Boost::headers PRIVATE PkgConfig::GMP PkgConfig::LUA
                      Boost::graph nlohmann_json::nlohmann_json ${CSV_LIBRARY})
target_include_directories(nimscope_core SYSTEM PRIVATE ${CSV_HEADERS})
# The vector loops include themselves, and keep vectors in arrays, which those of no fixed size cannot be in.
file(GLOB vector_loops CONFIGURE_DEPENDS engine/vector/*.cpp)
set_source_files_properties(${vector_loops} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(nimscope_core PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_precompile_headers(nimscope_core PRIVATE <algorithm> <chrono> <functional> <memory> <optional> <span>
                          <string> <unordered_map> <variant> <vector>)
