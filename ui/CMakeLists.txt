find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${sources})
compile_by_folder(ui)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_compile_definitions(ui PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(ui PUBLIC core Qt6::Widgets PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)

qt_add_resources(ui icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/spotcheck.svg)

find_path(BOOTSTRAP_ICONS zoom-in.svg PATHS ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED)
set(icons arrow-down-square arrows-fullscreen bounding-box-circles circle-half diagram-3 download eye-slash folder2-open
          funnel graph-up grid-3x3 image input-cursor-text layout-split plus-square record-circle slash-circle
          sort-alpha-down sort-alpha-up trash x-circle zoom-in zoom-out)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS}/\\0.svg")
qt_add_resources(ui toolbar-icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue ${catalogues})
    get_filename_component(name ${catalogue} NAME_WE)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${name}.qm COMMAND ${LRELEASE} -silent ${catalogue} -qm ${name}.qm DEPENDS ${catalogue})
endforeach()
qt_add_resources(ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
