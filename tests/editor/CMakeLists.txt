find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(editor_tests)
b2scene_sources(editor_tests .)
target_compile_definitions(editor_tests PRIVATE B2SCENE_EDITOR="$<TARGET_FILE:b2scene>" B2SCENE_CLI="$<TARGET_FILE:b2scene-cli>")
target_link_libraries(editor_tests PRIVATE b2scene_editor test_support Qt6::Test)
b2scene_precompile(editor_tests <QtWidgets> <QTest> <gmock/gmock.h> <box2d/box2d.h> <filesystem>)
add_dependencies(editor_tests b2scene b2scene-cli)
# They share a display, and with it the keyboard focus and the clipboard.
gtest_discover_tests(editor_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS editor RESOURCE_LOCK display)
# The second tutorial ends in a game that is built against the installed package.
target_sources(editor_tests PRIVATE ../package/game_project.cpp)
target_compile_definitions(editor_tests PRIVATE B2SCENE_CMAKE="${CMAKE_COMMAND}" B2SCENE_BUILD_DIR="${PROJECT_BINARY_DIR}"
    B2SCENE_PREFIX_PATH="${prefix_path}")
add_dependencies(editor_tests b2scene_loader)
if(TARGET b2scene_schema)
    add_dependencies(editor_tests b2scene_schema)
endif()
