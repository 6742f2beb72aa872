nimscope_sources(sources cli)
add_executable(nimscope-cli ${sources})
target_link_libraries(nimscope-cli PRIVATE nimscope_wording)
target_precompile_headers(nimscope-cli PRIVATE <QCommandLineParser> <QJsonObject>)

nimscope_sources(sources window)
add_executable(nimscope ${sources})
target_link_libraries(nimscope PRIVATE nimscope_ui)
qt_add_resources(nimscope icon PREFIX / BASE ../resources FILES ../resources/icon.png)

include(install.cmake)
