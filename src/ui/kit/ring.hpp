#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace bastide::ui {

/// The item after or before `from`, going round; the first or last if `from` is not among them. There must be one.
template <class T>
T neighbour_in(const std::vector<T>& ring, const std::optional<T>& from, bool backwards) {
    const auto here = from ? std::ranges::find(ring, *from) : ring.end();
    if (here == ring.end()) return backwards ? ring.back() : ring.front();
    return ring[(here - ring.begin() + (backwards ? ring.size() - 1 : 1)) % ring.size()];
}

}  // namespace bastide::ui
