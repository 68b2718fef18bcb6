# The program and what goes with it. It reads none of these files itself, so it runs wherever it is moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS bastide)

# Copies of what is built in, for a teacher to open and to start from.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/bastide)

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES licences/fonts.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)

# The manual's links lead to ../assets.
file(RELATIVE_PATH assets ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_DATADIR}/bastide)
file(CREATE_LINK ${assets} ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/assets TYPE DOC)

configure_file(bastide.6.in bastide.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bastide.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# A desktop ties a window to its entry by name, and SDL names the window after the program's file.
install(FILES bastide.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES bastide.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME bastide.xml)
configure_file(bastide.metainfo.xml.in invalid.bastide.Bastide.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/invalid.bastide.Bastide.metainfo.xml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

# The game's own art paints the icons, so that they always match the window's.
set(sides 16 24 32 48 64 128 192 256 512)
list(TRANSFORM sides APPEND .png OUTPUT_VARIABLE icons)
add_executable(bastide_paint_icons)
bastide_sources(bastide_paint_icons)
target_link_libraries(bastide_paint_icons PRIVATE bastide_art)
add_custom_command(OUTPUT ${icons} COMMAND bastide_paint_icons ${sides} DEPENDS bastide_paint_icons
  COMMENT "Painting the icons" VERBATIM)
add_custom_target(bastide_icons ALL DEPENDS ${icons})
foreach(side IN LISTS sides)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${side}.png RENAME bastide.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
endforeach()
