enable_language(RC)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(side 16 32 48 256)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${side} -o ${CMAKE_CURRENT_BINARY_DIR}/${side}.png
                            ${PROJECT_SOURCE_DIR}/resources/spotcheck.svg COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND ${ICOTOOL} -c -o spotcheck.ico 16.png 32.png 48.png --raw=256.png
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

# Every program needs the manifest, the tests too: it makes all narrow text UTF-8.
configure_file(spotcheck.rc.in spotcheck.rc @ONLY)
add_library(windows-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/spotcheck.rc)
target_link_libraries(core INTERFACE $<TARGET_OBJECTS:windows-resources>)
add_dependencies(core windows-resources)

set(libraries $ENV{SPOTCHECK_WINDOWS}/prefix)
install(TARGETS spotcheck spotcheck-window DESTINATION .)
file(GLOB needed ${libraries}/bin/*.dll)
list(FILTER needed EXCLUDE REGEX "Qt6Test|Qt6SvgWidgets")
install(FILES ${needed} DESTINATION .)
install(FILES ${libraries}/plugins/platforms/qwindows.dll DESTINATION platforms)
install(FILES ${libraries}/plugins/styles/qwindowsvistastyle.dll DESTINATION styles)
install(FILES ${libraries}/plugins/iconengines/qsvgicon.dll DESTINATION iconengines)
install(FILES ${libraries}/plugins/imageformats/qsvg.dll DESTINATION imageformats)
install(DIRECTORY /usr/share/qt6/translations DESTINATION . FILES_MATCHING REGEX "qtbase_(de|zh_CN)")
install(FILES qt.conf ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${libraries}/licences DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME spotcheck.txt)
install(FILES /usr/share/doc/bootstrap-icons/copyright DESTINATION licences RENAME bootstrap-icons.txt)
install(DIRECTORY /usr/share/common-licenses DESTINATION licences) # Debian's notices point to these.

find_program(MAKENSIS makensis REQUIRED)
set(name Spotcheck-${PROJECT_VERSION})
add_custom_target(windows-packages
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${name}
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --strip --prefix ${PROJECT_BINARY_DIR}/${name}
    COMMAND ${CMAKE_COMMAND} -E tar cf ../${name}-windows.zip --format=zip ${name}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/list-installed ${name}
    COMMAND ${MAKENSIS} -V2 -NOCD -DNAME=${name} -DVERSION=${PROJECT_VERSION} -DICON=${CMAKE_CURRENT_BINARY_DIR}/spotcheck.ico
            ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    DEPENDS spotcheck spotcheck-window)
