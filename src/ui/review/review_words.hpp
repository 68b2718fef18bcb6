// A review in words, for the window and for the terminal.
#pragma once

#include <span>
#include <string>

#include "ai/advice/review.hpp"

namespace bastide::ui {

/// Whom a review has an account for: those seated, or in a solo game one for all its colours.
std::vector<Player> reviewed_players(const Game& game, const std::vector<Player>& seated);
/// Who led and for how long; then whom the draws and the play favoured. Nothing for a game played alone.
std::string lead_story(const ai::Review& review, const Game& game, std::span<const Player> players);
std::string verdict(const ai::Review& review, std::span<const Player> players);
/// "Tile 34: a swing of 14 points to Ada, who takes the lead."
std::string describe(const ai::Swing& swing, const Game& game, std::span<const Player> players);
/// Rounded, with its sign: "+4", "−12", "0".
std::string signed_points(float points);
/// "Tile 12 cost about 9 points".
std::string headline(const ai::Review::Slip& slip);
/// "Theme: Blocking"; empty if it has none.
std::string theme_words(const ai::Review::Slip& slip);
/// For a player with no slips.
std::string praise(const Rules& rules, const Player& player, const ai::Review::Account& account);

std::string progress_words(std::size_t done, std::size_t total);
/// That a seat's questions come back for a person, who may have no name.
std::string practice_note(const std::string& person);

/// What `bastide review` prints.
std::string review_text(const Game& game, const ai::Review& review);

}  // namespace bastide::ui
