# bastide_embed(TARGET NAME FILE...) builds text assets into a target: `#include "NAME.inc"` gives
# `{"file name", "text"},` for each file, in the order given.
function(bastide_embed target name)
  set(entries "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    cmake_path(GET file FILENAME file_name)
    string(APPEND entries "{\"${file_name}\", R\"asset(${text})asset\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc CONTENT "@entries@" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
