# Nimscope.app with both programs, and a disk image of it. The bundle is put together only here, so that the
# programs of a build stand in build/bin on every system.
find_program(MACDEPLOYQT macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(contents Nimscope.app/Contents)
foreach(program nimscope nimscope-cli)
    target_link_options(${program} PRIVATE LINKER:-headerpad_max_install_names)
endforeach()
configure_file(${resources}/desktop/Info.plist.in Info.plist @ONLY)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/qt.conf
     "[Paths]\nPlugins = PlugIns\nData = Resources\nTranslations = Resources\n")
install(TARGETS nimscope nimscope-cli DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES ${manual} ${resources}/desktop/nimscope.icns ${CMAKE_CURRENT_BINARY_DIR}/qt.conf
        DESTINATION ${contents}/Resources)
if(NIMSCOPE_FONTS)
    install(DIRECTORY ${NIMSCOPE_FONTS}/ DESTINATION ${contents}/Resources/fonts)
endif()
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm DESTINATION ${contents}/Resources OPTIONAL)
# A Mac with an ARM processor runs no code without a signature, and copying in the libraries breaks theirs.
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Nimscope.app\")
    execute_process(COMMAND [[${MACDEPLOYQT}]] \${bundle} -executable=\${bundle}/Contents/MacOS/nimscope-cli
                            [[-libpath=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}]] COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - \${bundle} COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_SYSTEM_NAME macos-${CMAKE_SYSTEM_PROCESSOR})
