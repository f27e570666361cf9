cmake_minimum_required(VERSION 3.25)
project(b2scene VERSION 1.0.0 DESCRIPTION "An editor for Box2D scenes" LANGUAGES CXX)

option(B2SCENE_BUILD_EDITOR "Build the editor, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
option(B2SCENE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Gives a target the project's warnings and the sources in the named folders, below the current one.
function(b2scene_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Aggregates here have default member values, so a missing initializer is by design.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 raises these falsely inside std::string and std::variant.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

add_subdirectory(model)
if(B2SCENE_BUILD_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui OpenGL Widgets OpenGLWidgets)
    add_subdirectory(render)
endif()
add_subdirectory(app)
if(B2SCENE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
