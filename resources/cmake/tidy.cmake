# clang-tidy spends most of its time on the libraries' headers, once for each file that it is given. So every target's sources
# are gathered into four files here, each with at most one main(). They are never compiled.
set(b2scene_tidy_model b2scene_core b2scene_loader b2scene_authoring b2scene-cli)
set(b2scene_tidy_editor b2scene_render b2scene_editor b2scene)
set(b2scene_tidy_editor_tests editor_tests monkey fuzzer)  # the fuzzer redefines a part of test_support
get_property(b2scene_tidy_tests GLOBAL PROPERTY B2SCENE_TARGETS)
list(REMOVE_ITEM b2scene_tidy_tests ${b2scene_tidy_model} ${b2scene_tidy_editor} ${b2scene_tidy_editor_tests})

# Imported targets are known only in the folder that found them.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

foreach(group model editor editor_tests tests)
    add_library(joined_${group} OBJECT EXCLUDE_FROM_ALL)
    set_target_properties(joined_${group} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(joined_${group} SYSTEM PRIVATE ${B2SCENE_CLIPPER_INCLUDE_DIR} ${B2SCENE_UV_INCLUDE_DIR})
    foreach(target IN LISTS b2scene_tidy_${group})
        get_target_property(folder ${target} SOURCE_DIR)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        list(FILTER sources EXCLUDE REGEX "/(qrc|moc)_")
        list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
        get_target_property(libraries ${target} LINK_LIBRARIES)
        target_sources(joined_${group} PRIVATE ${sources})
        target_compile_definitions(joined_${group} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
        target_include_directories(joined_${group} PRIVATE $<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>)
        target_link_libraries(joined_${group} PRIVATE ${libraries})
    endforeach()
endforeach()
