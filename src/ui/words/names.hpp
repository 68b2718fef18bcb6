// What things are called. Each is a label that can stand alone: "Big meeple", "Inns & Cathedrals".
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bastide/award.hpp"
#include "bastide/record.hpp"

namespace bastide::ui {

/// The kinds of segment as a player tells them apart: to the rules a shrine is a monastery, but never in words.
enum class Noun : std::uint8_t { city, road, river, field, monastery, garden, shrine };
constexpr Noun noun_for(SegmentKind kind, bool is_shrine) { return is_shrine ? Noun::shrine : static_cast<Noun>(kind); }
constexpr Noun noun_for(SegmentName name) { return noun_for(name.kind, name.is_shrine); }
inline Noun noun_for(const Feature& feature) { return noun_for(feature.kind, feature.marks.has(Mark::shrine)); }

/// As plain text, and `isolated`: never use `Player::name` itself on a screen or a terminal.
std::string name_of(const Player& player);
std::string name_of(Colour colour);
std::string name_of(FigureKind kind);
std::string name_of(Noun noun);
std::string name_of(Expansion expansion);
/// Among these rules the two rivers have one name, which River II bears. It is empty if the expansion has none there.
std::string name_of(Expansion expansion, const Rules& rules);
std::string name_of(Title title);
std::string name_of(Quarter quarter);
std::string name_of(Good good);
std::string name_of(Level level);
std::string name_of(Source source, const Rules& rules);  ///< A heading on the score sheet: "Roads".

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
