# What `cmake --install` puts in place, in two components, and the packages made of them. docs/installing.md lists it.
include(library.cmake)
if(WIN32 AND NOT BASTIDE_LIBRARY_ONLY)
  include(windows/game.cmake)
elseif(NOT BASTIDE_LIBRARY_ONLY)
  include(game.cmake)
endif()
include(packages.cmake)
