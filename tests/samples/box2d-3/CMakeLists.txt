cmake_minimum_required(VERSION 3.21)
project(coins LANGUAGES C)

find_package(box2d 3.1 REQUIRED)
find_package(b2scene REQUIRED COMPONENTS cli)

add_executable(game main.c)
target_link_libraries(game PRIVATE box2d::box2d)
b2scene_add_runtime(game)
b2scene_add_baked_level(game SCENE levels/level1.yaml OUTPUT level1.h)
b2scene_add_baked_level(game SCENE levels/crate.yaml OUTPUT crate.h)
b2scene_add_filter_header(game SCENE levels/matrix.yaml OUTPUT collision.h TARGET box2d-3)
