#include <catch2/catch.hpp>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "record/transcript.hpp"
#include "support/table.hpp"

namespace bastide::test {

TEST_CASE("Every recorded game replays to what its file expects, and is written back in its version", "[games]") {
    std::size_t games = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(BASTIDE_TESTS_FOLDER "/games")) {
        if (entry.path().extension() != ".json") continue;
        CAPTURE(entry.path().string());
        ++games;
        nlohmann::json file = nlohmann::json::parse(std::ifstream(entry.path()));
        const nlohmann::json expected = file["expected"];
        file.erase("expected");
        const auto game = read_game(file.dump());
        if (expected.contains("illegal")) {
            CHECK((game ? 0 : game.error().move) == expected["illegal"].get<std::size_t>());
            continue;
        }
        const Game played = sound(game);
        const nlohmann::json difference =
            nlohmann::json::diff(nlohmann::json::parse(transcript_json(played)), expected);
        INFO((difference.empty() ? "" : difference[0].dump()));
        CHECK(difference.empty());
        CHECK(nlohmann::json::parse(write_game(played))["version"] == file["version"]);
    }
    CHECK(games > 200);
}

}  // namespace bastide::test
