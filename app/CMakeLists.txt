nimscope_sources(sources cli)
add_executable(nimscope-cli ${sources})
target_link_libraries(nimscope-cli PRIVATE nimscope_wording)
target_precompile_headers(nimscope-cli PRIVATE <QCommandLineParser> <QJsonObject>)
