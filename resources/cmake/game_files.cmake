# The functions with which a game's build keeps the files that it takes from b2scene current. SCENE starts from the current
# source folder, and OUTPUT from the current binary folder. The folder of each file goes on the target's include path.
cmake_policy(VERSION 3.21...3.25)

set(B2SCENE_CLI "" CACHE STRING "A b2scene-cli that runs on this machine, for the b2scene_add_ functions")

# b2scene_add_filter_header(<target> SCENE <file> OUTPUT <header> [NAMESPACE <name>] [TARGET <box2d-2.4|box2d-3>])
function(b2scene_add_filter_header target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SCENE;OUTPUT;NAMESPACE;TARGET" "")
    if(NOT arg_SCENE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR
            "usage: b2scene_add_filter_header(<target> SCENE <file> OUTPUT <header> [NAMESPACE <name>] [TARGET <engine>])")
    endif()
    b2scene_add_game_file(${target} export Exporting)
endfunction()

# b2scene_add_baked_level(<target> SCENE <file> OUTPUT <file> [TARGET <c|json|lua>])
function(b2scene_add_baked_level target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SCENE;OUTPUT;TARGET" "")
    if(NOT arg_SCENE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "usage: b2scene_add_baked_level(<target> SCENE <file> OUTPUT <file> [TARGET <c|json|lua>])")
    endif()
    set(arg_NAMESPACE "")
    b2scene_add_game_file(${target} bake Baking)
endfunction()

# b2scene_add_runtime(<target>)
#
# Compiles the runtime for Box2D 3 into the target, as C, or as C++ in a project without C.
function(b2scene_add_runtime target)
    b2scene_find_cli()
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/b2scene_runtime/${target}")
    add_custom_command(
        OUTPUT "${folder}/b2scene.c" "${folder}/b2scene.h"
        COMMAND "${cli}" runtime box2d-3 -o "${folder}" --force
        COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/b2scene.c" "${folder}/b2scene.h"
        DEPENDS ${cli_dependency}
        COMMENT "Writing the b2scene runtime"
        VERBATIM)
    target_sources(${target} PRIVATE "${folder}/b2scene.c" "${folder}/b2scene.h")
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    if(NOT CMAKE_C_COMPILER_LOADED)
        set_source_files_properties("${folder}/b2scene.c" PROPERTIES LANGUAGE CXX)
    endif()
    if(UNIX)
        set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES m)
    endif()
endfunction()

# The rest is for b2scene's own use.

# Whether the game has defined a target for Box2D 3, which cannot share a build with 2.4's: both are called box2d::box2d.
function(b2scene_game_has_box2d_3 result)
    set(${result} OFF PARENT_SCOPE)
    foreach(target box2d box2d::box2d)
        if(TARGET ${target})
            get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
            list(TRANSFORM folders REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1")
            foreach(folder IN LISTS folders)
                if(EXISTS "${folder}/box2d/id.h")
                    set(${result} ON PARENT_SCOPE)
                endif()
            endforeach()
        endif()
    endforeach()
endfunction()

macro(b2scene_find_cli)
    if(B2SCENE_CLI)
        set(cli "${B2SCENE_CLI}")
        set(cli_dependency "")
    elseif(TARGET b2scene::cli)
        set(cli "$<TARGET_FILE:b2scene::cli>")
        set(cli_dependency "${cli}")
        if(TARGET b2scene_separate_cli)
            list(APPEND cli_dependency b2scene_separate_cli)
        endif()
    else()
        message(FATAL_ERROR
            "${CMAKE_CURRENT_FUNCTION} needs b2scene-cli. Set B2SCENE_CLI to one that runs on this machine, or install "
            "fmt, nlohmann-json, CLI11, pugixml, zlib, zstd, libuv and Clipper so that it can be built along with the game.")
    endif()
endmacro()

# It takes its caller's arg_ variables.
function(b2scene_add_game_file target command verb)
    b2scene_find_cli()
    cmake_path(ABSOLUTE_PATH arg_SCENE BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_OUTPUT PARENT_PATH folder)
    cmake_path(GET arg_OUTPUT FILENAME name)
    file(MAKE_DIRECTORY "${folder}")

    # A file that comes out the same is left untouched, so a stamp says when the command last ran.
    string(MD5 key "${arg_OUTPUT}")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/b2scene_${key}.stamp")
    if(NOT TARGET b2scene_file_${key})
        add_custom_command(
            OUTPUT "${stamp}"
            BYPRODUCTS "${arg_OUTPUT}"
            COMMAND "${CMAKE_COMMAND}" "-DCLI=${cli}" "-DVERB=${command}" "-DSCENE=${arg_SCENE}" "-DOUTPUT=${arg_OUTPUT}"
                "-DSTAMP=${stamp}" "-DNAMESPACE=${arg_NAMESPACE}" "-DENGINE=${arg_TARGET}" "-DGENERATOR=${CMAKE_GENERATOR}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_game_file.cmake"
            DEPENDS "${arg_SCENE}" ${cli_dependency}
            DEPFILE "${stamp}.d"
            COMMENT "${verb} ${name}"
            VERBATIM)
        add_custom_target(b2scene_file_${key} DEPENDS "${stamp}")
    endif()
    add_dependencies(${target} b2scene_file_${key})

    get_target_property(type ${target} TYPE)
    if(type STREQUAL "INTERFACE_LIBRARY")
        target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    elseif(NOT type STREQUAL "UTILITY")
        target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    endif()
endfunction()
