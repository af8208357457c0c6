include(GNUInstallDirs)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/spotcheck.1.gz)
add_custom_command(OUTPUT ${manual}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:spotcheck> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/man-page.cmake
    DEPENDS spotcheck man-page.cmake spotcheck.1.in)
add_custom_target(man-page ALL DEPENDS ${manual})

install(TARGETS spotcheck)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES spotcheck.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.spotcheck.Spotcheck.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME spotcheck.xml)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME spotcheck)
install(FILES completion.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _spotcheck)
install(FILES completion.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d RENAME spotcheck.fish)
install(PROGRAMS completion-words DESTINATION ${CMAKE_INSTALL_DATADIR}/spotcheck)
install(FILES ../resources/spotcheck.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/spotcheck)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${documents})
install(FILES ../LICENSE DESTINATION ${documents} RENAME copyright)
install(FILES ${BOOTSTRAP_ICONS}/../../doc/bootstrap-icons/copyright DESTINATION ${documents} RENAME copyright-icons OPTIONAL)
install(DIRECTORY ../docs DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spotcheck)
set(CPACK_PACKAGE_CONTACT "The Spotcheck project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "review microarray scans and call genes")
set(CPACK_PACKAGE_DESCRIPTION "Spotcheck grids and measures microarray scans, learns from labels which spots to
trust, normalises the ratios and calls differentially expressed genes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei")
include(CPack)
