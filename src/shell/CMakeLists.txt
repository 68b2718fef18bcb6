bastide_layer(shell USES rules record art ui paint
  LIBRARIES PkgConfig::sdl fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
