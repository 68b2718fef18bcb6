// Hints and reviews in words, for the window and for the terminal.
#pragma once

#include <span>
#include <string>

#include "ai/advice/review.hpp"

namespace bastide::ui {

/// One sentence, to the player to move: "Finishes your city: 8, and your meeple comes home."
std::string describe(const ai::Ground& ground, std::span<const Player> players);
/// The weightiest few, as one paragraph.
std::string reasons_of(const ai::Hint& hint, std::span<const Player> players);
/// What goes with the tile, or else the one move: "Knight in the city", "No figure".
std::string figure_label(const State& state, const ai::Choice& choice);
/// The same for a whole turn or a decision after it, with what tells it from another on the same table: "Knight in
/// the city, tile further north". Two that differ never read alike.
std::string label_beside(const State& state, const ai::Choice& choice, const ai::Choice& other);

/// As a record writes its moves: "place E 0,-1 180, meeple city S".
std::string written(const ai::Choice& choice);

/// What `bastide hint` prints.
std::string hints_text(const Game& game, std::span<const ai::Hint> hints);

/// Whom a review has an account for: those seated, or in a solo game one for all its colours.
std::vector<Player> reviewed_players(const Game& game, const std::vector<Player>& seated);
/// Who led and for how long; then whom the draws and the play favoured. Nothing for a game played alone.
std::string lead_story(const ai::Review& review, std::span<const Player> players);
std::string verdict(const ai::Review& review, std::span<const Player> players);
/// Rounded, with its sign: "+4", "−12", "0".
std::string signed_points(float points);
/// "Tile 12 cost about 9 points".
std::string headline(const ai::Review::Slip& slip);
/// For a player with no slips.
std::string praise(const Rules& rules, const Player& player, const ai::Review::Account& account);

/// What `bastide review` prints.
std::string review_text(const Game& game, const ai::Review& review);

}  // namespace bastide::ui
