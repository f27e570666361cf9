# What release 1 promises, as a project of its own that sees only the installed package. Later releases pass it unchanged:
# see docs/compatibility.md.
cmake_minimum_required(VERSION 3.21)
project(release_1 LANGUAGES CXX)

find_package(b2scene 1.0 REQUIRED)
find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(filters INTERFACE)
b2scene_add_filter_header(filters SCENE scenes/filters.yaml OUTPUT collision.h)
b2scene_add_filter_header(filters SCENE scenes/wide.yaml OUTPUT generated/wide.h NAMESPACE game::wide)
b2scene_add_filter_header(filters SCENE scenes/names.yaml OUTPUT names.h NAMESPACE names TARGET box2d-2.4)

add_executable(header_program header_program.cpp)
set_target_properties(header_program PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_link_libraries(header_program PRIVATE filters box2d::box2d)

file(GLOB tests *_test.cpp)
add_executable(release_tests ${tests})
set_target_properties(release_tests PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF UNITY_BUILD ON)
target_link_libraries(release_tests PRIVATE filters b2scene::loader GTest::gtest_main nlohmann_json::nlohmann_json)
target_compile_definitions(release_tests PRIVATE CLI="$<TARGET_FILE:b2scene::cli>" SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    WORK_DIR="${PROJECT_BINARY_DIR}/work")

find_program(EDITOR_PROGRAM b2scene)
if(EDITOR_PROGRAM)
    target_compile_definitions(release_tests PRIVATE EDITOR="${EDITOR_PROGRAM}")
endif()
