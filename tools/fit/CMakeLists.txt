# Not part of the game, so built only when asked for: docs/opponents.md says how to run it.
add_executable(bastide_fit EXCLUDE_FROM_ALL)
bastide_sources(bastide_fit)
target_link_libraries(bastide_fit PRIVATE bastide_ai CLI11::CLI11 fmt::fmt)
