#include "ai/advice/hint.hpp"

#include "ai/search/search.hpp"

namespace bastide::ai {

std::vector<Hint> find_hints(const State& state, DesignId drawn, const Budget& budget) {
    constexpr std::size_t most_hints = 3;
    std::vector<Hint> hints;
    for (const Ranked& ranked : search(state, drawn, budget)) {
        const Move move = ranked.choice.move;
        const auto takes_its_cell = [&](const Hint& hint) { return hint.choice.move.cell == move.cell; };
        if (move.kind == MoveKind::place && std::ranges::any_of(hints, takes_its_cell)) continue;
        hints.push_back({ranked.choice, grounds_for(state, ranked.choice)});
        if (hints.size() == most_hints) break;
    }
    return hints;
}

}  // namespace bastide::ai
