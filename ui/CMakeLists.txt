# The words for the core's data. Both programs use them, so they need only Qt Core.
nimscope_sources(sources wording)
add_library(nimscope_wording STATIC ${sources})
target_link_libraries(nimscope_wording PUBLIC nimscope_core Qt6::Core)
target_precompile_headers(nimscope_wording PRIVATE <QCoreApplication> <QStringList>)
