// The same table seen from another side, in other colours, so that what comes back to be practised looks new.
#pragma once

#include <functional>

#include "bastide/game.hpp"

namespace bastide {

/// The City of Carcassonne lies only one way, so a table that has it is never turned.
constexpr bool can_be_turned(const Rules& rules) { return !rules.has(Expansion::count); }

/// Clockwise about the cell 0,0, by any number of quarter turns. A segment keeps its `SegmentIndex`.
Cell turned(Cell cell, int quarter_turns);
Tile turned(Tile tile, int quarter_turns);
Position turned(Position position, int quarter_turns);
/// It does what the move did, but may not be spelled as `legal_moves` spells it: a segment may be named by another of
/// its sides, and a symmetrical tile lie the other way round.
Move turned(const Move& move, int quarter_turns);

/// So many places on in `all_colours`, and round again.
Colour recoloured(Colour colour, int colour_shift);

/// The whole game so far, with the same seats, scores and tiles to come. It is turned only if it `can_be_turned`.
/// A player who is called after their colour, in English or by `name_for`, is called after the new one.
Game disguised(const Game& game, int quarter_turns, int colour_shift,
               const std::function<std::string(Colour)>& name_for = {});

}  // namespace bastide
