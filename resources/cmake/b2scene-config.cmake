# find_package(b2scene) gives the b2scene_add_ functions, and the target b2scene::loader. That is left out with
# COMPONENTS cli, and for a game that already has a target for Box2D 3.
include("${CMAKE_CURRENT_LIST_DIR}/game_files.cmake")
b2scene_game_has_box2d_3(b2scene_beside_box2d_3)
if(NOT b2scene_beside_box2d_3 AND NOT b2scene_FIND_COMPONENTS STREQUAL "cli")
    include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/b2scene-loader.cmake")
endif()
if(NOT CMAKE_CROSSCOMPILING)
    include("${CMAKE_CURRENT_LIST_DIR}/b2scene-tools.cmake" OPTIONAL)
endif()
