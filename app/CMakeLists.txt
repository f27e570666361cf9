add_executable(b2scene-cli)
add_executable(b2scene::cli ALIAS b2scene-cli)
b2scene_sources(b2scene-cli cli)
target_compile_definitions(b2scene-cli PRIVATE B2SCENE_VERSION="${PROJECT_VERSION}")
target_link_libraries(b2scene-cli PRIVATE b2scene_authoring CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml)

if(B2SCENE_BUILD_EDITOR)
    add_subdirectory(editor)
endif()
