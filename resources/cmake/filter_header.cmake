cmake_policy(VERSION 3.21...3.25)

set(B2SCENE_CLI "" CACHE STRING "A b2scene-cli that runs on this machine, for b2scene_add_filter_header")

# b2scene_add_filter_header(<target> SCENE <file> OUTPUT <header> [NAMESPACE <name>] [TARGET <box2d-2.4|box2d-3>])
#
# Exports the scene's matrix whenever the scene or its shared matrix changes, and puts the header's folder on the target's
# include path. SCENE starts from the current source folder, and OUTPUT from the current binary folder.
function(b2scene_add_filter_header target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SCENE;OUTPUT;NAMESPACE;TARGET" "")
    if(NOT arg_SCENE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR
            "usage: b2scene_add_filter_header(<target> SCENE <file> OUTPUT <header> [NAMESPACE <name>] [TARGET <engine>])")
    endif()
    if(B2SCENE_CLI)
        set(cli "${B2SCENE_CLI}")
        set(cli_dependency "")
    elseif(TARGET b2scene::cli)
        set(cli "$<TARGET_FILE:b2scene::cli>")
        set(cli_dependency "${cli}")
    else()
        message(FATAL_ERROR
            "b2scene_add_filter_header needs b2scene-cli. Set B2SCENE_CLI to one that runs on this machine, or install "
            "fmt, nlohmann-json, CLI11, pugixml and Clipper so that it can be built along with the game.")
    endif()

    cmake_path(ABSOLUTE_PATH arg_SCENE BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    cmake_path(GET arg_OUTPUT PARENT_PATH folder)
    cmake_path(GET arg_OUTPUT FILENAME name)
    file(MAKE_DIRECTORY "${folder}")

    # A header that comes out the same is left untouched, so a stamp says when the export last ran.
    string(MD5 key "${arg_OUTPUT}")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/b2scene_${key}.stamp")
    if(NOT TARGET b2scene_header_${key})
        add_custom_command(
            OUTPUT "${stamp}"
            BYPRODUCTS "${arg_OUTPUT}"
            COMMAND "${CMAKE_COMMAND}" "-DCLI=${cli}" "-DSCENE=${arg_SCENE}" "-DHEADER=${arg_OUTPUT}" "-DSTAMP=${stamp}"
                "-DNAMESPACE=${arg_NAMESPACE}" "-DENGINE=${arg_TARGET}" "-DGENERATOR=${CMAKE_GENERATOR}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_filter_header.cmake"
            DEPENDS "${arg_SCENE}" ${cli_dependency}
            DEPFILE "${stamp}.d"
            COMMENT "Exporting ${name}"
            VERBATIM)
        add_custom_target(b2scene_header_${key} DEPENDS "${stamp}")
    endif()
    add_dependencies(${target} b2scene_header_${key})

    get_target_property(type ${target} TYPE)
    if(type STREQUAL "INTERFACE_LIBRARY")
        target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    else()
        target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    endif()
endfunction()
