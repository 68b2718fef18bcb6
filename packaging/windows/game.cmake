# What makes the program a Windows program, and the one folder that the zip and the installer both hold.
set(BASTIDE_ICONS "" CACHE PATH "The folder that paint_icons of scripts/common.sh has filled")
find_program(BASTIDE_ICOTOOL icotool REQUIRED)
file(GLOB small_icons ${BASTIDE_ICONS}/??.png)
add_custom_command(OUTPUT bastide.ico DEPENDS ${small_icons} ${BASTIDE_ICONS}/256.png VERBATIM
  COMMAND ${BASTIDE_ICOTOOL} --create --output=bastide.ico ${small_icons} --raw=${BASTIDE_ICONS}/256.png)
configure_file(${CMAKE_CURRENT_LIST_DIR}/bastide.rc.in bastide.rc @ONLY)
add_library(bastide_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/bastide.rc bastide.ico)
target_include_directories(bastide_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/bastide.rc PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/bastide.ico;${CMAKE_CURRENT_LIST_DIR}/bastide.manifest")

set_target_properties(bastide PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(bastide PRIVATE bastide_resources)
target_link_libraries(bastide_paint PRIVATE dwrite)
target_link_options(bastide PRIVATE LINKER:--stack,8388608)  # As much as on Linux, where the tests run.

add_executable(bastide_console ${CMAKE_CURRENT_LIST_DIR}/console.cpp)
target_compile_options(bastide_console PRIVATE -Wall -Wextra -fno-exceptions)
set_target_properties(bastide_console PROPERTIES OUTPUT_NAME bastide SUFFIX .com ARCHIVE_OUTPUT_NAME bastide_console)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS bastide bastide_console DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
