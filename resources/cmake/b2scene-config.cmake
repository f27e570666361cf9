# find_package(b2scene) gives the target b2scene::loader and the function b2scene_add_filter_header.
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/b2scene-loader.cmake")
if(NOT CMAKE_CROSSCOMPILING)
    include("${CMAKE_CURRENT_LIST_DIR}/b2scene-tools.cmake" OPTIONAL)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/filter_header.cmake")
