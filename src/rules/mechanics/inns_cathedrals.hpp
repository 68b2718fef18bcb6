// Inns & Cathedrals: more for a road or city when it is finished, and nothing if it never is.
#pragma once

#include "rules/worth.hpp"

namespace bastide::inns_cathedrals {

/// Changes `each`, the points for a tile or a coat of arms, if the feature has an inn or a cathedral.
inline void raise_stakes(const Tally& counted, bool finished, int& each, Set<Remark>& remarks) {
    if (counted.marks.has(Mark::inn)) {
        each = finished ? 2 : 0;
        remarks = {Remark::inn};
    }
    if (counted.marks.has(Mark::cathedral)) {
        each = finished ? 3 : 0;
        remarks = {Remark::cathedral};
    }
}

}  // namespace bastide::inns_cathedrals
