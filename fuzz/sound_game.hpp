#pragma once

#include "bastide/game.hpp"
#include "fuzz.hpp"
#include "rules/state.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::fuzz {

inline void expect_sound(Game game) {
    const std::string written = write_game(game);
    const auto again = read_game(written);
    expect(static_cast<bool>(again), "what is written can be read");
    expect(write_game(*again) == written && again->scores() == game.scores(), "what is written reads the same");
    expect(again->record().unknown_keys == game.record().unknown_keys, "unknown keys are kept");
    expect(!ui::narrate(game).empty(), "a game can be told");
    if (game.step() == Step::over) return;
    if (game.awaits_tile()) expect(game.name_tile(game.state().bag.drawable().front()), "a tile can be named");
    const std::vector<Move> moves = game.legal_moves();
    expect(!moves.empty() && !game.play(moves.back()), "a game that is not over can go on");
}

}  // namespace bastide::fuzz
