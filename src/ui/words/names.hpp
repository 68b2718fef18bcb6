// What things are called. Each is a label that can stand alone: "Big meeple", "Inns & Cathedrals".
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bastide/award.hpp"
#include "bastide/record.hpp"

namespace bastide::ui {

/// As plain text, and `isolated`: never use `Player::name` itself on a screen or a terminal.
std::string name_of(const Player& player);
std::string name_of(Colour colour);
std::string name_of(FigureKind kind);
std::string name_of(SegmentKind kind);
std::string name_of(Expansion expansion);
std::string name_of(Good good);
std::string name_of(Level level);
std::string name_of(Source source);  ///< A heading on the score sheet: "Roads".

/// "Red", in any language: no name was typed.
bool is_named_for_colour(const Player& player);

/// "Ada 2, Ben 1".
std::string joined(const std::vector<std::string>& items);
/// "Ada", "Ada and Ben", "Ada, Ben and Cy".
std::string listed(const std::vector<std::string>& items);
std::string names_of(Set<Seat> seats, std::span<const Player> players);

/// "Ada wins with 9 points."
std::string winners_line(Set<Seat> winners, std::span<const Player> players, int points);

/// The rules of a game in one line: "Edition 3, farmers, The River".
std::string summary_of(const Rules& rules);

/// Words from a file, made plain and cut short enough to quote in a message.
std::string excerpt_of(std::string_view untrusted);

}  // namespace bastide::ui
