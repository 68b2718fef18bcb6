bastide_layer(ai HOT USES rules record jobs FORBID thread SDL cairo fmt nlohmann iostream fstream)
