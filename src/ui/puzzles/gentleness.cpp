#include "ui/puzzles/gentleness.hpp"

#include "ai/puzzles/turn_code.hpp"

namespace bastide::ui {

int round_length(const Learner& learner) { return learner.is_child() ? 5 : 10; }

int tiles_in(const ai::Puzzle& puzzle) { return 1 + static_cast<int>(puzzle.turns.size() / ai::turn_code_length); }

// No game need be replayed, since a farmer never leaves.
bool has_farmer(const ai::Puzzle& puzzle) {
    const auto farms = [](const ai::Choice& turn) {
        if (turn.then->kind != MoveKind::figure) return false;
        const Layout& layout = layout_of(turn.move.laid());
        return layout.segments[index(layout.find(turn.then->segment).value())].kind == SegmentKind::field;
    };
    return farms(ai::solutions_of(puzzle).front()) || std::ranges::any_of(ai::read_turns(puzzle.turns), farms);
}

int misfit_of(const ai::Puzzle& puzzle, const Learner& learner, int rating, std::size_t ahead) {
    constexpr int for_a_childs_tile = 60;
    constexpr int for_a_childs_farmer = 500;
    if (learner.is_child())
        return puzzle.rating + for_a_childs_tile * tiles_in(puzzle) + (has_farmer(puzzle) ? for_a_childs_farmer : 0);

    // The boards grow while the rating settles: a last tile's is out of the question at first.
    constexpr int settling = 10;
    constexpr int small_board = 10;
    constexpr int for_a_tile_and_puzzle_to_go = 5;
    const int to_go = std::max(0, settling - learner.puzzles_tried() - static_cast<int>(ahead));
    return std::abs(puzzle.rating - rating) +
           for_a_tile_and_puzzle_to_go * to_go * std::max(0, tiles_in(puzzle) - small_board);
}

}  // namespace bastide::ui
