#include "record/mending.hpp"

#include <algorithm>

namespace bastide {

std::vector<Move> turns_after_mend(std::span<const Move> undone, Move draw) {
    auto kept = undone.begin();
    if (kept != undone.end() && (!kept->draws() || !draw.draws() || kept->tile == draw.tile || kept->cell == draw.cell))
        kept = std::find_if(kept + 1, undone.end(), [](Move move) { return move.draws(); });
    return {kept, undone.end()};
}

Game with_redo(const Game& game, std::vector<Move> moves) {
    Record record = game.record();
    record.redo = std::move(moves);
    const auto opened = Game::open(std::move(record));
    return opened ? *opened : *Game::open(opened.error().before.value());
}

}  // namespace bastide
