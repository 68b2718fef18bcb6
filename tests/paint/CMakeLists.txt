bastide_tests(paint bastide_paint PkgConfig::sdl PkgConfig::cairo PkgConfig::harfbuzz PkgConfig::pixman)

set(no_fonts ${CMAKE_CURRENT_BINARY_DIR}/without_fonts.conf)
file(WRITE ${no_fonts} "<fontconfig><cachedir>${CMAKE_CURRENT_BINARY_DIR}/cache</cachedir></fontconfig>\n")
add_test(NAME paint_without_fonts COMMAND paint_tests [without_fonts])
set_tests_properties(paint_without_fonts PROPERTIES ENVIRONMENT FONTCONFIG_FILE=${no_fonts})
