include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/b2scene)
set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set_target_properties(b2scene_core PROPERTIES EXPORT_NAME core)
set_target_properties(b2scene_loader PROPERTIES EXPORT_NAME loader)
install(TARGETS b2scene_core b2scene_loader EXPORT b2scene-loader COMPONENT loader INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT b2scene-loader NAMESPACE b2scene:: DESTINATION ${package_folder} COMPONENT loader)
install(DIRECTORY model/loader/include/ TYPE INCLUDE COMPONENT loader)
write_basic_package_version_file(b2scene-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    ${PROJECT_BINARY_DIR}/b2scene-config-version.cmake
    ${CMAKE_CURRENT_LIST_DIR}/b2scene-config.cmake
    ${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake
    ${CMAKE_CURRENT_LIST_DIR}/game_files.cmake
    ${CMAKE_CURRENT_LIST_DIR}/write_game_file.cmake
    DESTINATION ${package_folder} COMPONENT loader)

if(TARGET b2scene-cli)
    set_target_properties(b2scene-cli PROPERTIES EXPORT_NAME cli)
    install(TARGETS b2scene-cli EXPORT b2scene-tools COMPONENT cli)
    install(EXPORT b2scene-tools NAMESPACE b2scene:: DESTINATION ${package_folder} COMPONENT cli)
    if(TARGET b2scene-box2d3)
        install(TARGETS b2scene-box2d3 COMPONENT cli)
    endif()
    install(FILES resources/runtimes/baked.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/b2scene COMPONENT cli)
    install(FILES resources/desktop/b2scene-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
    install(FILES resources/desktop/completion.bash DESTINATION ${completions} RENAME b2scene-cli COMPONENT cli)
    if(NOT CMAKE_CROSSCOMPILING)
        add_custom_command(OUTPUT b2scene.schema.json COMMAND b2scene-cli schema > b2scene.schema.json DEPENDS b2scene-cli)
        add_custom_target(b2scene_schema ALL DEPENDS b2scene.schema.json)
        install(FILES ${PROJECT_BINARY_DIR}/b2scene.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/b2scene COMPONENT cli)
    endif()
endif()

if(B2SCENE_BUILD_EDITOR)
    install(TARGETS b2scene COMPONENT editor)
    # Where the editor looks for them.
    install(DIRECTORY scenes DESTINATION share/b2scene COMPONENT editor)
    install(FILES resources/desktop/b2scene.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT editor)
    install(FILES resources/desktop/b2scene-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME b2scene.xml
        COMPONENT editor)
    install(FILES resources/icons/b2scene.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT editor)
    install(FILES resources/desktop/b2scene.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT editor)
    install(FILES resources/desktop/completion.bash DESTINATION ${completions} RENAME b2scene COMPONENT editor)
endif()

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC COMPONENT manual)
install(DIRECTORY docs TYPE DOC COMPONENT manual)
install(DIRECTORY tests/game/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/sample-game COMPONENT manual)
install(DIRECTORY tests/samples TYPE DOC COMPONENT manual)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The b2scene project <b2scene@example.org>" CACHE STRING "Who answers for the package; Debian wants an address")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for Box2D scenes")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Draw bodies and joints, click a collision matrix, play the scene and export a\nfilter header. Includes the command line and the loader library for games.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker sees: the loader's libraries, and what Qt loads as it starts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libbox2d-dev, libyaml-cpp-dev, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), libgl1-mesa-dri, libglx-mesa0, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, cmake, make")
include(CPack)
