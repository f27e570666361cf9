add_executable(b2scene-cli)
add_executable(b2scene::cli ALIAS b2scene-cli)
b2scene_sources(b2scene-cli cli)
b2scene_optimize_lightly(b2scene-cli)
target_compile_definitions(b2scene-cli PRIVATE B2SCENE_VERSION="${PROJECT_VERSION}")
target_link_libraries(b2scene-cli PRIVATE b2scene_authoring CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml)

if(WIN32)
    # It makes the arguments and all narrow paths UTF-8.
    enable_language(RC)
    target_sources(b2scene-cli PRIVATE ${PROJECT_SOURCE_DIR}/resources/desktop/$<IF:$<BOOL:${MSVC}>,utf8.manifest,utf8.rc>)
endif()

if(B2SCENE_BOX2D3_ROOT)
    # Not by find_package, whose target has the name of Box2D 2.4's.
    find_library(box2d3_library NAMES box2d box2dd PATHS ${B2SCENE_BOX2D3_ROOT} PATH_SUFFIXES lib lib64 lib/${CMAKE_LIBRARY_ARCHITECTURE}
        NO_DEFAULT_PATH NO_CACHE REQUIRED)
    if(NOT EXISTS ${B2SCENE_BOX2D3_ROOT}/include/box2d/id.h)
        message(FATAL_ERROR "B2SCENE_BOX2D3_ROOT has no Box2D 3: ${B2SCENE_BOX2D3_ROOT}/include/box2d/id.h is missing.")
    endif()
    set(runtime ${PROJECT_SOURCE_DIR}/resources/runtimes/box2d-3)
    add_executable(b2scene-box2d3 ${runtime}/runner/main.cpp ${runtime}/b2scene.c)
    set_source_files_properties(${runtime}/b2scene.c PROPERTIES LANGUAGE CXX)
    set_target_properties(b2scene-box2d3 PROPERTIES UNITY_BUILD OFF B2SCENE_BOX2D3_LIBRARY ${box2d3_library})
    target_include_directories(b2scene-box2d3 SYSTEM BEFORE PRIVATE ${B2SCENE_BOX2D3_ROOT}/include)
    target_link_libraries(b2scene-box2d3 PRIVATE ${box2d3_library} nlohmann_json::nlohmann_json)
    add_dependencies(b2scene-cli b2scene-box2d3)
endif()

if(B2SCENE_BUILD_EDITOR)
    add_subdirectory(editor)
endif()
