find_package(box2d 2.4 REQUIRED)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)  # before 0.8
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# What a game links.
add_library(b2scene_core STATIC)
b2scene_sources(b2scene_core base scene geometry collision yaml compile physics)
target_include_directories(b2scene_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(b2scene_core PUBLIC box2d::box2d PRIVATE yaml-cpp::yaml-cpp)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)

# What only the editor and the command line need.
add_library(b2scene_authoring STATIC)
b2scene_sources(b2scene_authoring edit advice play codegen)
target_include_directories(b2scene_authoring SYSTEM PRIVATE ${CLIPPER_INCLUDE_DIR})
target_link_libraries(b2scene_authoring PUBLIC b2scene_core fmt::fmt PRIVATE nlohmann_json::nlohmann_json ${CLIPPER_LIBRARY})
