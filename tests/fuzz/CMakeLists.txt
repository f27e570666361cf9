# Only the fuzz preset can link this. The others declare it so that clang-tidy sees its sources.
add_executable(fuzzer EXCLUDE_FROM_ALL ../support/any_scene.cpp ../support/any_value.cpp)
b2scene_sources(fuzzer .)
target_link_libraries(fuzzer PRIVATE b2scene_authoring)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
