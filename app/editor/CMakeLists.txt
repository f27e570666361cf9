# A library, so that tests drive the same window as the program.
add_library(b2scene_editor STATIC)
file(GLOB folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(FILTER folders EXCLUDE REGEX "\\.")
b2scene_sources(b2scene_editor ${folders})
b2scene_optimize_lightly(b2scene_editor)
target_compile_definitions(b2scene_editor PUBLIC B2SCENE_VERSION="${PROJECT_VERSION}")
target_link_libraries(b2scene_editor PUBLIC b2scene_render Qt6::Widgets Qt6::OpenGLWidgets)
b2scene_precompile(b2scene_editor <QtWidgets> <QOpenGLWidget> <box2d/box2d.h> <filesystem> <span>)

# AUTOMOC would parse all of Qt for each header, and keep what it writes out of a joined build.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
qt_wrap_cpp(meta_objects ${headers} OPTIONS --no-notes)
target_sources(b2scene_editor PRIVATE ${meta_objects})

file(GLOB looks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(b2scene_editor looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${looks})

# The editor finds its examples and its manual in share/, beside bin/. A copy keeps a careless save out of the source tree.
set(share ${PROJECT_BINARY_DIR}/share)
add_custom_target(b2scene_examples
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${share}/b2scene/scenes ${share}/doc/b2scene
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/scenes ${share}/b2scene/scenes
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${share}/doc/b2scene/docs
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
            ${PROJECT_SOURCE_DIR}/LICENSE ${share}/doc/b2scene)
add_dependencies(b2scene_editor b2scene_examples)

add_executable(b2scene main.cpp)
b2scene_sources(b2scene)
b2scene_optimize_lightly(b2scene)
target_link_libraries(b2scene PRIVATE b2scene_editor CLI11::CLI11)
