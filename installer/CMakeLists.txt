# Installs the editor and its desktop integration files, and defines the Debian package. See also renderer/.
install(TARGETS burnish)
install(FILES desktop/org.burnish.Burnish.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/org.burnish.Burnish.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME burnish.xml)
install(FILES ../resources/icons/burnish.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME burnish)

set(doc_directory ${CMAKE_INSTALL_DATADIR}/doc/burnish)
install(FILES ../LICENSE DESTINATION ${doc_directory} RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION ${doc_directory} FILES_MATCHING PATTERN *.md PATTERN *.png)

# Debian policy requires man pages and changelogs to be compressed, without a timestamp.
function(burnish_install_compressed name destination)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${name} OUTPUT_FILE ${compressed}
                    COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
burnish_install_compressed(burnish.1 ${CMAKE_INSTALL_MANDIR}/man1)
burnish_install_compressed(changelog ${doc_directory})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} editor /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME burnish)
set(CPACK_PACKAGE_CONTACT "The Burnish authors <burnish@packages.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "material editor and model viewer for OpenGL lighting")
set(CPACK_PACKAGE_DESCRIPTION "Burnish edits the front and back materials of a 3D model, lights it, and
explains the colour of each pixel. It reads OBJ, glTF, FBX, Collada, PLY, STL
and other formats, and draws with its own OpenGL 1.1 software renderer, so it
needs no graphics card.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fonts, plugins and translations are loaded at run time, so dpkg-shlibdeps does not detect them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-inter, fonts-stix, qt6-image-formats-plugins, qt6-qpa-plugins, qt6-translations-l10n")
include(CPack)
