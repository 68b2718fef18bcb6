bastide_tests(shell bastide_shell PkgConfig::sdl Threads::Threads)
# Or libdbus would try to start a bus, and leak.
set_tests_properties(shell PROPERTIES ENVIRONMENT DBUS_SESSION_BUS_ADDRESS=disabled:)

# Under the sanitizers, each fork and kill takes twenty times as long.
set(kills 200)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=")
  set(kills 15)
endif()
target_compile_definitions(shell_tests PRIVATE BASTIDE_KILLS=${kills})
