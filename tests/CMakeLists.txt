find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Where the tests and the benchmark find the other engines. `./dev languages` installs planck.
set(box2d3_library "")
if(TARGET b2scene-box2d3)
    get_target_property(box2d3_library b2scene-box2d3 B2SCENE_BOX2D3_LIBRARY)
endif()
set(engine_places B2SCENE_NODE_MODULES="${PROJECT_SOURCE_DIR}/build/node/node_modules"
    B2SCENE_BOX2D3_ROOT="${B2SCENE_BOX2D3_ROOT}" B2SCENE_BOX2D3_LIBRARY="${box2d3_library}")

add_subdirectory(fuzz)
if(B2SCENE_BUILD_EDITOR)
    add_subdirectory(bench)
endif()

# The tests below are not optimised: they spend their time in the libraries, and compile in half the time.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

get_target_property(box2d_headers box2d::box2d INTERFACE_INCLUDE_DIRECTORIES)
list(REMOVE_ITEM box2d_headers ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(JOIN box2d_headers : box2d_headers)

add_library(test_support STATIC)
b2scene_sources(test_support support)
target_compile_definitions(test_support PRIVATE B2SCENE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" B2SCENE_CXX="${CMAKE_CXX_COMPILER}"
    B2SCENE_BOX2D_HEADERS="${box2d_headers}" B2SCENE_BOX2D_LIBRARIES="$<TARGET_FILE_DIR:box2d::box2d>")
target_link_libraries(test_support PUBLIC b2scene_authoring GTest::gmock rapidcheck nlohmann_json::nlohmann_json)

add_executable(model_tests)
b2scene_sources(model_tests model)
target_link_libraries(model_tests PRIVATE b2scene::loader test_support GTest::gmock_main)
b2scene_precompile(model_tests <gmock/gmock.h> <box2d/box2d.h> <filesystem>)
gtest_discover_tests(model_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS model)

add_executable(cli_tests)
b2scene_sources(cli_tests cli)
target_compile_definitions(cli_tests PRIVATE B2SCENE_CLI="$<TARGET_FILE:b2scene-cli>")
target_link_libraries(cli_tests PRIVATE test_support GTest::gmock_main pugixml::pugixml)
add_dependencies(cli_tests b2scene-cli)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS cli)

# These install the build, and build games against it.
add_executable(package_tests)
b2scene_sources(package_tests package)
string(REPLACE ";" "\\;" prefix_path "${CMAKE_PREFIX_PATH}")
target_compile_definitions(package_tests PRIVATE B2SCENE_CLI="$<TARGET_FILE:b2scene-cli>" B2SCENE_CMAKE="${CMAKE_COMMAND}"
    B2SCENE_BUILD_DIR="${PROJECT_BINARY_DIR}" B2SCENE_PREFIX_PATH="${prefix_path}")
target_link_libraries(package_tests PRIVATE b2scene::loader test_support GTest::gmock_main)
add_dependencies(package_tests b2scene-cli)
gtest_discover_tests(package_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS package)

# These run the other engines, Java and Python, so `ctest -LE languages` leaves them out.
add_executable(language_tests)
b2scene_sources(language_tests languages)
target_compile_definitions(language_tests PRIVATE ${engine_places} B2SCENE_CLI="$<TARGET_FILE:b2scene-cli>"
    B2SCENE_CMAKE="${CMAKE_COMMAND}" B2SCENE_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(language_tests PRIVATE test_support GTest::gmock_main)
add_dependencies(language_tests b2scene-cli b2scene_loader)
if(TARGET b2scene_schema)
    add_dependencies(language_tests b2scene_schema)
endif()
gtest_discover_tests(language_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS languages)

if(B2SCENE_BUILD_EDITOR)
    add_subdirectory(editor)

    # `./dev monkey` builds and runs it, under the sanitizers.
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_executable(monkey EXCLUDE_FROM_ALL editor/main.cpp editor/editor_test.cpp)
    b2scene_sources(monkey monkey)
    target_link_libraries(monkey PRIVATE b2scene_editor test_support Qt6::Test)
endif()
