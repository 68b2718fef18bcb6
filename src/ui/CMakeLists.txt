bastide_layer(ui USES rules record art LIBRARIES fmt::fmt FORBID SDL cairo nlohmann fstream filesystem thread chrono)
