bastide_layer(shell USES rules record import jobs ai art ui paint LIBRARIES PkgConfig::sdl fmt::fmt nlohmann_json::nlohmann_json)
