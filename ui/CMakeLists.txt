# The words for the core's data. Both programs use them, so they need only Qt Core.
nimscope_sources(sources wording)
add_library(nimscope_wording STATIC ${sources})
target_link_libraries(nimscope_wording PUBLIC nimscope_core Qt6::Core)
qt_add_translation(chinese ../resources/translations/nimscope_zh_CN.ts OPTIONS -silent)
qt_add_resources(nimscope_wording translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${chinese})
target_precompile_headers(nimscope_wording PRIVATE <QCoreApplication> <QStringList>)

nimscope_sources(sources document style views files lecture shell)
add_library(nimscope_ui STATIC ${sources})
set_target_properties(nimscope_ui PROPERTIES AUTOMOC ON)
file(GLOB examples CONFIGURE_DEPENDS ../resources/scripts/* ../resources/tables/* ../resources/lessons/*)
qt_add_resources(nimscope_ui examples PREFIX / BASE ../resources FILES ${examples})
target_link_libraries(nimscope_ui PUBLIC nimscope_wording Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(nimscope_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QMouseEvent> <QPainter>
                          <QPushButton> <QSlider> <QThreadPool> <QUndoStack> <cmath> <map> <span> <variant>)
if(NIMSCOPE_SANITIZERS)
    target_compile_options(nimscope_ui PRIVATE -O0) # optimising instrumented code takes most of the build
endif()
