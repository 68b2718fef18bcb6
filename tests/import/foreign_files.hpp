// Files as the other programs write them.
#pragma once

#include <catch2/catch.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "import/any_game.hpp"

namespace bastide::foreign::test {

using nlohmann::json;
using Lines = std::vector<std::string>;

inline json sample(const std::string& name) {
    return json::parse(std::ifstream(BASTIDE_TESTS_FOLDER "/import/samples/" + name));
}

inline Game game_in(const std::string& text) {
    const auto opened = read_any_game(text);
    if (!opened) FAIL("hindrance " << index(opened.error().hindrance) << " at move " << opened.error().error.move);
    return opened->game;
}
inline Game game_of(const json& file) { return game_in(file.dump()); }

inline Trouble trouble_in(const std::string& text) {
    const auto opened = read_any_game(text);
    REQUIRE_FALSE(opened);
    return opened.error();
}
inline Trouble trouble_of(const json& file) { return trouble_in(file.dump()); }

inline Lines moves_of(const Record& record) {
    Lines moves;
    for (Move move : record.moves) moves.push_back(write_move(move));
    return moves;
}

inline std::vector<int> totals_of(const Game& game) {
    const Scores scores = game.scores();
    return {scores.begin(), scores.begin() + std::ssize(game.players())};
}

}  // namespace bastide::foreign::test
