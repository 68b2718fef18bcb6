# bastide_translations(TARGET LANGUAGE...) compiles each po/LANGUAGE.po into a target: `#include "LANGUAGE.inc"`
# gives what list_messages.cmake makes of it.
function(bastide_translations target)
  find_program(BASTIDE_MSGATTRIB msgattrib REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/catalogues)
  set(lister ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/list_messages.cmake)
  foreach(language IN LISTS ARGN)
    set(source ${PROJECT_SOURCE_DIR}/po/${language}.po)
    add_custom_command(OUTPUT ${folder}/${language}.inc DEPENDS ${source} ${lister} VERBATIM
      COMMENT "Compiling the catalogue ${language}.po"
      COMMAND ${CMAKE_COMMAND} -DMSGATTRIB=${BASTIDE_MSGATTRIB} -DINPUT=${source} -DOUTPUT=${folder}/${language}.inc
        -P ${lister})
    list(APPEND catalogues ${folder}/${language}.inc)
  endforeach()
  # A target of their own, so that the lint can have them without compiling anything.
  add_custom_target(bastide_catalogues DEPENDS ${catalogues})
  add_dependencies(${target} bastide_catalogues)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
