bastide_tests(import bastide_import nlohmann_json::nlohmann_json)
