find_package(yaml-cpp REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(b2scene-bench)
b2scene_sources(b2scene-bench .)
target_compile_definitions(b2scene-bench PRIVATE B2SCENE_CLI="$<TARGET_FILE:b2scene-cli>" B2SCENE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    ${engine_places})
target_link_libraries(b2scene-bench PRIVATE b2scene_editor b2scene::loader Qt6::Test ${YAML_CPP_LIBRARIES})
add_dependencies(b2scene-bench b2scene-cli)

add_test(NAME Benchmark.StillRuns COMMAND b2scene-bench --quick)
set_tests_properties(Benchmark.StillRuns PROPERTIES LABELS bench RESOURCE_LOCK display)
