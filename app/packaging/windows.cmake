# One folder that runs on a Windows with nothing installed, and a zip file of it.

# The icon is a target of its own, since windres would hand our libraries' definitions to a shell.
enable_language(RC)
add_library(nimscope_icon OBJECT ${resources}/desktop/nimscope.rc)
target_link_libraries(nimscope PRIVATE nimscope_icon)

find_program(WINDEPLOYQT NAMES windeployqt6 windeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
install(TARGETS nimscope nimscope-cli DESTINATION .)
install(FILES ${manual} DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
if(NIMSCOPE_FONTS)
    install(DIRECTORY ${NIMSCOPE_FONTS}/ DESTINATION fonts)
endif()
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm DESTINATION translations OPTIONAL)
install(CODE "set(windeployqt [[${WINDEPLOYQT}]])")
install(CODE "set(library_folders [[${compiler_folder};${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}]])")
install(SCRIPT packaging/windows_libraries.cmake)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x86_64)
set(CPACK_STRIP_FILES ON)
