bastide_layer(jobs LIBRARIES Threads::Threads FORBID SDL cairo fmt nlohmann)
