// Hints in words, for the window and for the terminal.
#pragma once

#include <span>
#include <string>

#include "ai/advice/hint.hpp"
#include "bastide/game.hpp"

namespace bastide::ui {

/// One sentence, to the player to move: "Finishes your city: 8, and your meeple comes home."
std::string describe(const ai::Ground& ground, std::span<const Player> players);
/// The weightiest few, at least one, with what the table before the move adds: that a feature is claimed as it is
/// finished, say, or that the game ends.
std::vector<std::string> each_reason_of(const State& state, const ai::Hint& hint, std::span<const Player> players);
/// Those, as one paragraph.
std::string reasons_of(const State& state, const ai::Hint& hint, std::span<const Player> players);
/// What goes with the tile, or else the one move: "Knight in the city", "No figure".
std::string figure_label(const State& state, const ai::Choice& choice);
/// The same for a whole turn or a decision after it, with what tells it from another on the same table: "Knight in
/// the city, tile further north". Two that differ never read alike.
std::string label_beside(const State& state, const ai::Choice& choice, const ai::Choice& other);

/// As a record writes its moves: "place E 0,-1 180, meeple city S".
std::string written(const ai::Choice& choice);

/// What `bastide hint` prints.
std::string hints_text(const Game& game, std::span<const ai::Hint> hints);

}  // namespace bastide::ui
