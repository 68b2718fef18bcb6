// A search that is fair to every move. The master's drops most at a glance, which suits play but proves nothing.
#pragma once

#include "ai/search/search.hpp"

namespace bastide::mine {

struct Effort {
    int turns = 0;        ///< Of a line, after the reply.
    int least_lines = 0;  ///< For every move.
    int most_lines = 0;   ///< For one that might be a solution, or the best of the rest.
};

/// Every legal turn, the best first, with its cost in plain points. Each meets the best reply to every tile, and is
/// then followed along the same lines of draws. It is left off only once it is surely too far behind to matter. Some
/// tiles must be left after the lines.
std::vector<ai::Ranked> weigh_all(const State& state, DesignId drawn, const Effort& effort, std::uint64_t seed);

}  // namespace bastide::mine
