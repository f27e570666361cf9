# find_package(b2scene) gives the target b2scene::loader and the function b2scene_add_filter_header.
include(CMakeFindDependencyMacro)
find_dependency(box2d 2.4)
find_dependency(yaml-cpp)

include("${CMAKE_CURRENT_LIST_DIR}/b2scene-loader.cmake")
if(NOT CMAKE_CROSSCOMPILING)
    include("${CMAKE_CURRENT_LIST_DIR}/b2scene-tools.cmake" OPTIONAL)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/filter_header.cmake")
