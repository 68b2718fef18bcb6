bastide_tests(shell bastide_shell PkgConfig::sdl Threads::Threads)
# Or libdbus would try to start a bus, and leak.
set_tests_properties(shell PROPERTIES ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)
