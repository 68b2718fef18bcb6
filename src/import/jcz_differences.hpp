// Where JCloisterZone scores differently, though every move is legal here too.
#pragma once

#include <map>

#include "import/jcz_pointer.hpp"
#include "import/retelling.hpp"

namespace bastide::foreign {

/// Stops the game before the totals part.
class JczDifferences {
public:
    /// Before a figure goes there. The grass between two crossing cities is two fields to it, and one to us.
    void check_ground(const Retelling& told, const Pointed& ground);
    /// After every move. It never finishes a road or city that closes as a figure of eight.
    void check_last_move(const Retelling& told);

private:
    struct Eight {
        std::size_t closed_at = 0;  // the moment before its last tile
        Feature road;
    };

    void note_placement(const Retelling& told);

    std::map<Cell, bool> second_field_taken_;
    std::vector<Eight> roads_;
    std::vector<Spot> cities_;
};

}  // namespace bastide::foreign
