bastide_layer(ai HOT USES rules record jobs FORBID thread SDL cairo fmt nlohmann iostream fstream)
bastide_embed(bastide_ai puzzles ${PROJECT_SOURCE_DIR}/assets/puzzles.txt)
