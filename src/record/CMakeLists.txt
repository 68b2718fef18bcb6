# nlohmann_json is all headers, so whoever links the installed library does not need it.
bastide_layer(record USES rules LIBRARIES $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt PkgConfig::utf8proc
  FORBID SDL cairo)
