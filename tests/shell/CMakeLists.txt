bastide_tests(shell bastide_shell PkgConfig::sdl Threads::Threads)
