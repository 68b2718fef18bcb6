// What the next player could do with the next tile, found by trying every tile left on every space.
#pragma once

#include <vector>

#include "ai/choice.hpp"

namespace bastide::ai {

struct Threat {
    enum class Kind : std::uint8_t {
        shares,      ///< They come to lead with the player, where they did not lead.
        takes_over,  ///< They lead, where the player did and no longer does.
        finishes,    ///< What they lead in, and the player does not.
        traps,       ///< No tile left then fits a gap, where the player has a meeple.
        claims,      ///< Something that nobody holds.
    };

    Kind kind = Kind::shares;
    Spot spot;  ///< Of the feature, on the table before their tile.
    SegmentKind feature = SegmentKind::city;
    int copies = 0;  ///< The tiles that could be drawn and would each do it.
    Choice reply;    ///< The way that hurts most.
    int points = 0;  ///< What the feature is worth after `reply`: once finished if it then is, or else as it stands.
    float harm = 0;  ///< Roughly, in points, for an average draw.
};

/// Against `player`. There are none unless a rival is about to draw. Shrines and gardens are left out.
std::vector<Threat> threats_to(const State& state, Seat player);

}  // namespace bastide::ai
