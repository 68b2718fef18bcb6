bastide_layer(ai HOT USES rules record LIBRARIES Threads::Threads FORBID SDL cairo fmt nlohmann iostream fstream)
