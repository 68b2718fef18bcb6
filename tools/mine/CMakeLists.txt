# Not part of the game, so built only when asked for: docs/puzzles.md says how to run it.
add_executable(bastide_mine EXCLUDE_FROM_ALL)
bastide_sources(bastide_mine)
target_link_libraries(bastide_mine PRIVATE bastide_ai CLI11::CLI11 fmt::fmt Threads::Threads)
