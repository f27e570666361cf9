# Gives a game without the loader the target b2scene::cli, from a build of its own. That finds the system's Box2D 2.4, and
# never meets the game's Box2D.
if(B2SCENE_CLI OR CMAKE_CROSSCOMPILING)
    return()
endif()
include(ExternalProject)
set(folder "${PROJECT_BINARY_DIR}/separate_cli")
set(program "${folder}/b2scene-cli${CMAKE_EXECUTABLE_SUFFIX}")
ExternalProject_Add(b2scene_separate_cli
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${folder}"
    CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DB2SCENE_BUILD_EDITOR=OFF -DB2SCENE_BUILD_TESTS=OFF
        "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=${folder}"
    BUILD_COMMAND "${CMAKE_COMMAND}" --build . --config Release --target b2scene-cli
    BUILD_BYPRODUCTS "${program}"
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL ON)
add_executable(b2scene::cli IMPORTED GLOBAL)
set_target_properties(b2scene::cli PROPERTIES IMPORTED_LOCATION "${program}")
