# What a game links.
add_library(b2scene_core STATIC)
b2scene_sources(b2scene_core base scene geometry collision yaml motion expand compile physics)
b2scene_optimize_even_if_quick(b2scene_core -Oz)  # the level that compiles soonest
target_include_directories(b2scene_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(b2scene_core PUBLIC box2d::box2d PRIVATE yaml-cpp::yaml-cpp)

add_library(b2scene_loader STATIC)
add_library(b2scene::loader ALIAS b2scene_loader)
b2scene_sources(b2scene_loader loader)
target_include_directories(b2scene_loader PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/loader/include>)
target_compile_features(b2scene_loader INTERFACE cxx_std_17)
target_link_libraries(b2scene_loader PUBLIC box2d::box2d PRIVATE b2scene_core)

include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_to_chars version B2SCENE_PARSES_DOUBLES)
if(NOT B2SCENE_PARSES_DOUBLES)  # libc++ 19, and so macOS
    find_path(B2SCENE_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
    target_include_directories(b2scene_core SYSTEM PRIVATE ${B2SCENE_FAST_FLOAT_INCLUDE_DIR})
endif()

# A game may be a shared library.
set_target_properties(b2scene_core b2scene_loader PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
foreach(target b2scene_core b2scene_loader)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()

if(NOT B2SCENE_HAS_TOOLS)
    return()
endif()

# What only the editor and the command line need.
add_library(b2scene_authoring STATIC)
b2scene_sources(b2scene_authoring assets edit pointing advice play testing codegen exchange engines project)

if(WIN32)  # the macros of <windows.h> would reach the files after it
    set_source_files_properties(engines/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Exported headers carry the code that they share with the loader.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS physics/filter_table.h)
file(READ physics/filter_table.h shared_code)
string(REGEX REPLACE "^.*// NOLINTBEGIN\n(.*)// NOLINTEND.*$" "\\1" shared_code "${shared_code}")
file(CONFIGURE OUTPUT generated/filter_table_text.inc CONTENT [[R"code(@shared_code@)code"]] @ONLY)
# The runtimes, and what runs a level through them. As bytes, since MSVC limits the length of a string literal.
set(runtimes ${PROJECT_SOURCE_DIR}/resources/runtimes)
file(GLOB_RECURSE runtime_files CONFIGURE_DEPENDS RELATIVE ${runtimes} ${runtimes}/*)
list(FILTER runtime_files EXCLUDE REGEX "^box2d-3/runner/")
set(arrays "")
set(entries "")
foreach(file IN LISTS runtime_files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${runtimes}/${file})
    file(READ ${runtimes}/${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(MAKE_C_IDENTIFIER "${file}" name)
    string(APPEND arrays "constexpr char k_${name}[]{${bytes}};\n")
    string(APPEND entries "{\"${file}\", {k_${name}, sizeof k_${name}}},\n")
endforeach()
file(CONFIGURE OUTPUT generated/runtime_files.inc CONTENT [[@arrays@const std::map<std::string_view, std::string_view> kEmbeddedFiles{@entries@};]] @ONLY)
target_include_directories(b2scene_authoring PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

target_include_directories(b2scene_authoring SYSTEM PRIVATE ${B2SCENE_CLIPPER_INCLUDE_DIR} ${B2SCENE_UV_INCLUDE_DIR}
    ${B2SCENE_ZSTD_INCLUDE_DIR})
target_link_libraries(b2scene_authoring PUBLIC b2scene_core fmt::fmt
    PRIVATE yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB ${B2SCENE_ZSTD_LIBRARY}
            ${B2SCENE_CLIPPER_LIBRARY} ${B2SCENE_UV_LIBRARY})
