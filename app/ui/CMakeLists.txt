burnish_add_layer(ui PUBLIC burnish_document Qt6::Widgets PRIVATE burnish_preview Qt6::Svg)
target_compile_definitions(burnish_ui PRIVATE BURNISH_VERSION="${PROJECT_VERSION}")

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(burnish_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(burnish_ui style PREFIX / FILES theme/style.qss)
