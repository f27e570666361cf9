# Gives a game without the loader the target b2scene::cli, from a build of its own. That finds Box2D 2.4, and never meets
# the game's Box2D.
if(B2SCENE_CLI OR CMAKE_CROSSCOMPILING)
    return()
endif()
set(B2SCENE_CLI_OPTIONS "" CACHE STRING "Further CMake options for the build of b2scene-cli that is made apart from the game")

# The game's tools, and its places to look for libraries. As cache entries, since some are lists.
set(inherited "")
foreach(name CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_MAKE_PROGRAM CMAKE_PREFIX_PATH)
    string(REPLACE ";" "$<SEMICOLON>" value "${${name}}")
    list(APPEND inherited "-D${name}:STRING=${value}")
endforeach()

if(CMAKE_GENERATOR STREQUAL "Unix Makefiles")
    set(build "$(MAKE)" b2scene-cli)  # which shares the game's -j
else()
    set(build "${CMAKE_COMMAND}" --build . --config Release --target b2scene-cli)
endif()

include(ExternalProject)
set(folder "${PROJECT_BINARY_DIR}/separate_cli")
set(program "${folder}/b2scene-cli${CMAKE_EXECUTABLE_SUFFIX}")
ExternalProject_Add(b2scene_separate_cli
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${folder}"
    CMAKE_CACHE_ARGS ${inherited}
    CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DB2SCENE_BUILD_EDITOR=OFF -DB2SCENE_BUILD_TESTS=OFF
        "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=${folder}" ${B2SCENE_CLI_OPTIONS}
    BUILD_COMMAND ${build}
    BUILD_ALWAYS ON  # or a game that updates b2scene would keep the old program, and its runtime
    BUILD_BYPRODUCTS "${program}"
    USES_TERMINAL_BUILD ON
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL ON)
add_executable(b2scene::cli IMPORTED GLOBAL)
set_target_properties(b2scene::cli PROPERTIES IMPORTED_LOCATION "${program}")
