include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/b2scene)

set_target_properties(b2scene_core PROPERTIES EXPORT_NAME core)
set_target_properties(b2scene_loader PROPERTIES EXPORT_NAME loader)
install(TARGETS b2scene_core b2scene_loader EXPORT b2scene-loader COMPONENT loader INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT b2scene-loader NAMESPACE b2scene:: DESTINATION ${package_folder} COMPONENT loader)
install(DIRECTORY model/loader/include/ TYPE INCLUDE COMPONENT loader)
write_basic_package_version_file(b2scene-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    ${PROJECT_BINARY_DIR}/b2scene-config-version.cmake
    ${CMAKE_CURRENT_LIST_DIR}/b2scene-config.cmake
    ${CMAKE_CURRENT_LIST_DIR}/filter_header.cmake
    ${CMAKE_CURRENT_LIST_DIR}/write_filter_header.cmake
    DESTINATION ${package_folder} COMPONENT loader)

if(TARGET b2scene-cli)
    set_target_properties(b2scene-cli PROPERTIES EXPORT_NAME cli)
    install(TARGETS b2scene-cli EXPORT b2scene-tools COMPONENT cli)
    install(EXPORT b2scene-tools NAMESPACE b2scene:: DESTINATION ${package_folder} COMPONENT cli)
endif()
