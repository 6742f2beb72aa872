# The usual layout of a Linux system, and a Debian package of it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS nimscope nimscope-cli)
install(FILES ${resources}/desktop/nimscope.desktop DESTINATION ${data}/applications)
install(FILES ${resources}/desktop/nimscope.xml DESTINATION ${data}/mime/packages)
install(FILES ${resources}/desktop/org.nimscope.Nimscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${resources}/icon.png DESTINATION ${data}/icons/hicolor/256x256/apps RENAME nimscope.png)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/nimscope)
install(FILES ${manual} ${resources}/desktop/copyright DESTINATION ${data}/doc/nimscope)

function(nimscope_install_compressed source name destination)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    install(CODE "execute_process(COMMAND gzip -9n INPUT_FILE [[${source}]] OUTPUT_FILE [[${compressed}]]
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
nimscope_install_compressed(${resources}/desktop/nimscope.1 nimscope.1 ${CMAKE_INSTALL_MANDIR}/man1)
nimscope_install_compressed(${resources}/desktop/nimscope-cli.1 nimscope-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
nimscope_install_compressed(${PROJECT_SOURCE_DIR}/docs/changelog.md changelog ${data}/doc/nimscope)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Nimscope project")
set(CPACK_PACKAGE_DESCRIPTION "Shows who wins Nim, Wythoff's game, octal games, Hackenbush and others, how,
and why. It finds the formula of your own game, and presents lectures.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-inter, fonts-dejavu-core, fonts-stix")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, shared-mime-info")
