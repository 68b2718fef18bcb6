if(NOT TARGET bastide)
  return()
endif()
bastide_tests(shell bastide_shell PkgConfig::sdl Threads::Threads)
