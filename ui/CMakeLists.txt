# The words for the core's data, the text of files, the user's programs, and the folder of long tables.
# Both of our programs use them, so they need only Qt Core.
nimscope_sources(sources wording text programs cache)
add_library(nimscope_wording STATIC ${sources})
target_link_libraries(nimscope_wording PUBLIC nimscope_core Qt6::Core PRIVATE PkgConfig::XXHASH)
qt_add_translation(chinese ../resources/translations/nimscope_zh_CN.ts OPTIONS -silent)
qt_add_resources(nimscope_wording translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${chinese})
qt_add_resources(nimscope_wording glossary PREFIX / BASE ../resources FILES ../resources/translations/nimscope_zh_CN.ts)
# <windows.h> has macros with such names as near and small.
set_source_files_properties(text/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Jobs off the UI thread. It is a library of its own, so that ThreadSanitizer can test it without the window.
nimscope_sources(sources work)
add_library(nimscope_work STATIC ${sources})
set_target_properties(nimscope_work PROPERTIES AUTOMOC ON)
target_link_libraries(nimscope_work PUBLIC nimscope_core Qt6::Core)

nimscope_sources(sources style document layout widgets manual slides views files shell lecture export window)
add_library(nimscope_ui STATIC ${sources})
set_target_properties(nimscope_ui PROPERTIES AUTOMOC ON)
file(GLOB examples CONFIGURE_DEPENDS ../resources/scripts/* ../resources/tables/* ../resources/lessons/*
     ../resources/page/*)
qt_add_resources(nimscope_ui examples PREFIX / BASE ../resources FILES ${examples})
file(GLOB manual CONFIGURE_DEPENDS ../README.md ../LICENSE ../docs/*.md ../docs/images/*)
qt_add_resources(nimscope_ui manual PREFIX /manual BASE .. FILES ${manual})
target_link_libraries(nimscope_ui PUBLIC nimscope_wording nimscope_work Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg PkgConfig::MD4C)
target_precompile_headers(nimscope_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMouseEvent> <QPainter>
                          <QPushButton> <QSlider> <QUndoStack> <cmath> <map> <span> <variant>)
if(NIMSCOPE_SANITIZERS)
    target_compile_options(nimscope_ui PRIVATE -O0) # optimising instrumented code takes most of the build
endif()
