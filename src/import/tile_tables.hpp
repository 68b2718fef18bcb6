// Other programs' names for our tiles, from assets/import.
#pragma once

#include <span>
#include <vector>

#include "bastide/move.hpp"
#include "bastide/rules.hpp"

namespace bastide::foreign {

/// Letter case tells tiles apart. Where an id stands for two, this is the one that these rules have.
std::optional<DesignId> from_jcz_id(std::string_view id, const Rules& rules);
std::string_view jcz_id_of(DesignId design);

struct BgaTile {
    int last_id = 0;  ///< Its copies are numbered on from those of the type before.
    DesignId design{};
    Rotation offset = Rotation::r0;                     ///< Our rotation is theirs and this.
    std::vector<std::optional<SegmentIndex>> segments;  ///< By their number, less 1.
};
/// The base game, by their type, less 1.
std::span<const BgaTile> bga_tiles();

}  // namespace bastide::foreign
