bastide_layer(record USES rules LIBRARIES nlohmann_json::nlohmann_json fmt::fmt PkgConfig::utf8proc FORBID SDL cairo)
