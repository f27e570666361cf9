add_library(b2scene_render STATIC)
b2scene_sources(b2scene_render .)
b2scene_optimize_even_if_quick(b2scene_render -O1)
target_link_libraries(b2scene_render PUBLIC b2scene_authoring Qt6::Gui Qt6::OpenGL)
target_compile_definitions(b2scene_render PUBLIC QT_NO_KEYWORDS)
b2scene_precompile(b2scene_render <QImage> <QPainter> <box2d/box2d.h> <filesystem> <functional> <map> <set>)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(b2scene_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
