bastide_layer(cli USES rules record import ai art ui paint shell
  LIBRARIES CLI11::CLI11 PkgConfig::sdl fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(bastide_cli PRIVATE BASTIDE_VERSION="${PROJECT_VERSION}")

# `main` is in the layer with the subcommands, so that CLI11 is compiled once.
add_executable(bastide $<TARGET_OBJECTS:bastide_cli>)
target_link_libraries(bastide PRIVATE bastide_cli)
