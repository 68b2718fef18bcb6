bastide_layer(import USES rules record LIBRARIES nlohmann_json::nlohmann_json PkgConfig::utf8proc
  FORBID SDL cairo fstream filesystem chrono)
bastide_embed(bastide_import tile_tables
  ${PROJECT_SOURCE_DIR}/assets/import/jcloisterzone.tsv ${PROJECT_SOURCE_DIR}/assets/import/board-game-arena.tsv)
