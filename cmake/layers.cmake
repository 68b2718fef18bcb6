# What differs between systems lies in a folder for each, and these are the folders that are not this system's.
if(EMSCRIPTEN)
  set(bastide_other_systems "desktop|posix|windows")
elseif(WIN32)
  set(bastide_other_systems "posix|web")
else()
  set(bastide_other_systems "web|windows")
endif()

option(BASTIDE_UNITY "Compile many files as one unit" ON)

# Gives `target` every source below the current folder. Parsing the libraries' headers and compiling their
# templates again for each small file would take most of the build. So the target is one translation unit, or in a
# debug build, where files are being edited, each folder is.
function(bastide_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "^(${bastide_other_systems})/")
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BASTIDE_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    set(folder "")
    if(CMAKE_BUILD_TYPE STREQUAL Debug)
      cmake_path(GET source PARENT_PATH folder)
    endif()
    string(MAKE_C_IDENTIFIER "${target}_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endfunction()

# bastide_layer(NAME [HOT] [USES layer...] [LIBRARIES target...] [FORBID header-prefix...] [ONLY header...]
#               [ORDER folder...])
# Makes the library bastide_NAME. Its build fails if it includes what check_includes.cmake
# forbids. A HOT layer is too slow to play with unless it is optimised, so debug builds optimise it a little, and
# other builds to the full. Any other is optimised a little at most: more would only lengthen the build,
# and less (-Og) slows the frames.
function(bastide_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "HOT" "" "USES;LIBRARIES;FORBID;ONLY;ORDER")
  set(target bastide_${name})
  add_library(${target} STATIC)
  bastide_sources(${target})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  list(TRANSFORM layer_USES PREPEND bastide_ OUTPUT_VARIABLE used)
  target_link_libraries(${target} PUBLIC ${used} PRIVATE ${layer_LIBRARIES})
  if(layer_HOT)
    target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Debug>,-O1,-O3>)
  elseif(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz)  # A whole class downloads it at once.
  else()
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
  endif()
  # Or g++ spends a tenth of its time looking for garbage, to save a few hundred megabytes.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fexperimental-library)  # for std::stop_token
  endif()

  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  add_custom_command(OUTPUT includes.checked DEPENDS ${files} VERBATIM
    COMMENT "Checking what ${name} includes"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} "-DALLOWED=bastide;${name};${layer_USES}"
      "-DFORBIDDEN=${layer_FORBID}" "-DONLY=${layer_ONLY}" "-DORDER=${layer_ORDER}"
      -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked)
  # As one of the layer's sources, it would wait for the layers above to be built, and the layer would wait for it.
  add_custom_target(${target}_includes DEPENDS includes.checked)
  add_dependencies(${target} ${target}_includes)
endfunction()
