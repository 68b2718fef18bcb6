bastide_tests(paint bastide_paint PkgConfig::sdl PkgConfig::fontconfig PkgConfig::pixman)

# With no fonts configured, loading must fail and say which package to install.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/no_fonts.conf "<fontconfig><cachedir>${CMAKE_CURRENT_BINARY_DIR}/cache</cachedir></fontconfig>\n")
add_test(NAME paint_without_fonts COMMAND paint_tests [without-fonts])
set_tests_properties(paint_without_fonts PROPERTIES
  ENVIRONMENT FONTCONFIG_FILE=${CMAKE_CURRENT_BINARY_DIR}/no_fonts.conf)
