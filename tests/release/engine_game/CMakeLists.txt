# A game for another engine, as far as it can be built without that engine. cmake_test.cpp copies it beside the scenes.
cmake_minimum_required(VERSION 3.21)
project(engine_game LANGUAGES CXX)

find_package(b2scene REQUIRED COMPONENTS cli)
if(TARGET b2scene::loader OR NOT TARGET b2scene::cli)
    message(FATAL_ERROR "COMPONENTS cli gives the command line without the loader.")
endif()

# The script stands in for the compiler, which would need Box2D 3, and records how it was called.
add_library(game OBJECT)
set_target_properties(game PROPERTIES CXX_COMPILER_LAUNCHER "sh;${PROJECT_SOURCE_DIR}/record.sh;${PROJECT_BINARY_DIR}")
b2scene_add_runtime(game)
b2scene_add_baked_level(game SCENE scenes/engine_box2d_3.yaml OUTPUT generated/level1.h)

add_custom_target(levels ALL)
b2scene_add_baked_level(levels SCENE scenes/engine_love.yaml OUTPUT level1.lua)
b2scene_add_baked_level(levels SCENE scenes/engine_planck.yaml OUTPUT level1.json)
b2scene_add_baked_level(levels SCENE scenes/engine_love.yaml OUTPUT level1.data TARGET json)
