# bastide_translations(TARGET LANGUAGE...) compiles each po/LANGUAGE.po into a target: `#include "LANGUAGE.inc"`
# gives the bytes of its .mo file.
function(bastide_translations target)
  find_package(Gettext REQUIRED)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/catalogues)
  file(MAKE_DIRECTORY ${folder})
  foreach(language IN LISTS ARGN)
    set(source ${PROJECT_SOURCE_DIR}/po/${language}.po)
    add_custom_command(OUTPUT ${folder}/${language}.inc DEPENDS ${source} WORKING_DIRECTORY ${folder} VERBATIM
      COMMENT "Compiling the catalogue ${language}.po"
      COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --output-file=${language}.mo ${source}
      COMMAND ${CMAKE_COMMAND} -DINPUT=${language}.mo -DOUTPUT=${language}.inc
        -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/list_bytes.cmake)
    list(APPEND catalogues ${folder}/${language}.inc)
  endforeach()
  # A target of their own, so that the lint can have them without compiling anything.
  add_custom_target(bastide_catalogues DEPENDS ${catalogues})
  add_dependencies(${target} bastide_catalogues)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
