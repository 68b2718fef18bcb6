// What lies on the table, in words. They tell only what the pieces show: never what anything is worth, or who leads.
#pragma once

#include <span>
#include <string>

#include "bastide/game.hpp"
#include "rules/state.hpp"

namespace bastide::ui {

std::string name_of(Side side);
/// "2 east, 1 north of the start tile". In a position, the first of its tiles stands for the start tile;
/// with the Count, the City's first tile does.
std::string whereabouts(const Board& board, Cell cell);

/// "City to the north with a coat of arms".
std::string describe(const Segment& segment);
/// "City to the north; Road to the east and west". Plain fields go without saying.
std::string describe(DesignId design, Rotation rotation);

/// A tile on the table: where it lies, and what it shows.
std::string tile_in_words(const Board& board, Tile tile);
/// An empty cell: where it is, what it touches, and whose figures stand there.
std::string space_in_words(const State& state, std::span<const Player> players, Cell cell);
/// "City: 3 tiles, 1 open side, 2 coats of arms".
std::string shape_of(const State& state, FeatureId feature);
/// "Ada’s big meeple".
std::string describe(const Figure& figure, std::span<const Player> players);
/// Those that stand on one segment; empty if none do.
std::string figures_on(const State& state, std::span<const Player> players, Spot spot);
/// "Castle, in the City: The Count and Ada’s meeple".
std::string quarter_in_words(const State& state, std::span<const Player> players, Quarter quarter);
/// Each figure on the table with what it stands in, and then the dragon, the fairy, the quarters and the titles.
std::vector<std::string> figures_in_words(const State& state, std::span<const Player> players);

/// "Scores: Ada 8, Ben 0".
std::string scores_in_words(std::span<const Player> players, const Scores& scores);
/// What the move that led to a moment did and where, apart from its awards.
std::string deed_in_words(const Game& game, std::size_t moment);

}  // namespace bastide::ui
