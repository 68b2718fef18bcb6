# bastide_font(TARGET NAME FILE PACKAGE option...) builds part of an installed font into a target:
# `#include "NAME.inc"` gives the bytes that hb-subset keeps with those options. The font and the tool are those of the
# machine that builds, whichever system it builds for.
function(bastide_font target name file package)
  find_program(BASTIDE_HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH)
  if(NOT BASTIDE_HB_SUBSET)
    message(FATAL_ERROR "HarfBuzz's hb-subset is not installed. Debian has it in libharfbuzz-bin.")
  endif()
  string(TOUPPER BASTIDE_FONT_${name} source)
  find_file(${source} ${file} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS ${BASTIDE_FONT_FOLDER} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts
    PATH_SUFFIXES opentype/ebgaramond truetype/noto noto google-noto OTF TTF)
  if(NOT ${source})
    message(FATAL_ERROR "The font ${file} is not installed. Debian has it in ${package}. "
      "If it is elsewhere, give its folder with -DBASTIDE_FONT_FOLDER=FOLDER.")
  endif()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/fonts)
  set(lister ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/list_bytes.cmake)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/${name}.inc DEPENDS ${${source}} ${lister} WORKING_DIRECTORY ${folder} VERBATIM
    COMMENT "Cutting down the font ${file}"
    COMMAND ${BASTIDE_HB_SUBSET} --font-file=${${source}} --output-file=${file} ${ARGN}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${name}.inc -P ${lister})
  # A target of their own, so that the lint can have them without compiling anything.
  if(NOT TARGET bastide_fonts)
    add_custom_target(bastide_fonts)
  endif()
  target_sources(bastide_fonts PRIVATE ${folder}/${name}.inc)
  add_dependencies(${target} bastide_fonts)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
