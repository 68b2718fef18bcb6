# CPack runs this on the staged files, to add what Debian's policy asks of a package and other systems do not.
function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

run(date --rfc-email --utc --date ${CPACK_BASTIDE_RELEASE_DATE})
set(date "${output}")

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} key)
  set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
  set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
  set(documents ${share}/doc/${package})

  file(WRITE ${documents}/changelog "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Bastide ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/../LICENSE ${documents}/copyright)
  # A library that is all headers is compiled in, where the others are packages with licences of their own.
  set(built_in /usr/share/doc/nlohmann-json3-dev/copyright)
  if(component STREQUAL "game")
    list(APPEND built_in /usr/share/doc/libcli11-dev/copyright ${CMAKE_CURRENT_LIST_DIR}/licences/fonts.txt)
  endif()
  foreach(licence IN LISTS built_in)
    file(READ ${licence} text)
    file(APPEND ${documents}/copyright "\n${text}")
  endforeach()
  file(GLOB pages ${share}/man/*/*)
  run(gzip --best --no-name ${documents}/changelog ${pages})
  run(chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/${component})
endforeach()
