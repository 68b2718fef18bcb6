bastide_tests(paint bastide_paint PkgConfig::sdl PkgConfig::cairo PkgConfig::fontconfig PkgConfig::harfbuzz
  PkgConfig::pixman)

# Runs the tests tagged [NAME] on a machine whose fonts are those that `configuration` gives to fontconfig.
function(bastide_font_test name configuration)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.conf)
  file(WRITE ${file} "<fontconfig><cachedir>${CMAKE_CURRENT_BINARY_DIR}/cache</cachedir>${configuration}</fontconfig>\n")
  add_test(NAME paint_${name} COMMAND paint_tests [${name}])
  set_tests_properties(paint_${name} PROPERTIES ENVIRONMENT FONTCONFIG_FILE=${file})
endfunction()

bastide_font_test(without_fonts "")
find_path(BASTIDE_GARAMOND_FOLDER EBGaramond12-Regular.otf PATH_SUFFIXES share/fonts/opentype/ebgaramond)
if(BASTIDE_GARAMOND_FOLDER)
  bastide_font_test(garamond_only "<dir>${BASTIDE_GARAMOND_FOLDER}</dir>")
endif()
