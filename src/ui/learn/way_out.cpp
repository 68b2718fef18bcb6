// What to write instead, for one who has no table to look at.
#include "rules/setup.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string written_segment(SegmentName name) {
    const std::string move = write_move(Move::put(FigureKind::meeple, name));
    return move.substr(move.find(' ') + 1);
}

std::string with_way_out(const std::string& reason, const std::optional<Refusal>& refusal, const State& state) {
    std::vector<std::string> ways;
    if (refusal && refusal->objection == Objection::sides_differ) {
        Tile tile = refusal->move.laid();
        for (Rotation rotation : all_rotations) {
            tile.rotation = rotation;
            if (!mismatch(state.board, tile)) ways.emplace_back(spelling::rotations[index(rotation)]);
        }
        if (ways.empty()) return say("{reason} (no rotation fits there)", {{"reason", reason}});
        return say("{reason} (rotations that fit: {rotations})", {{"reason", reason}, {"rotations", joined(ways)}});
    }
    const bool lacks_part = refusal && refusal->objection == Objection::no_such_segment;
    const Board::LaidTile* tile = lacks_part ? state.board.at(refusal->cell) : nullptr;
    if (tile == nullptr) return reason;
    for (const Segment& segment : layout_of(*tile).segments) ways.push_back(written_segment(segment.name));
    return say("{reason} (it has: {parts})", {{"reason", reason}, {"parts", joined(ways)}});
}

}  // namespace bastide::ui
