cmake_minimum_required(VERSION 3.21)
project(coins LANGUAGES CXX)

find_package(b2scene REQUIRED)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE b2scene::loader)
b2scene_add_filter_header(game SCENE levels/level1.yaml OUTPUT collision.h)
