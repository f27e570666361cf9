# What the loader needs. A game may bring its own build of either library, and must not link a second.
if(NOT TARGET box2d::box2d)
    if(TARGET box2d)
        add_library(box2d::box2d ALIAS box2d)
    else()
        find_package(box2d 2.4 REQUIRED)
    endif()
endif()
if(NOT TARGET yaml-cpp AND NOT TARGET yaml-cpp::yaml-cpp)
    find_package(yaml-cpp REQUIRED)
endif()
if(NOT TARGET yaml-cpp::yaml-cpp)  # before 0.8
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
