#include "ui/table/figuring.hpp"

#include "ui/kit/ring.hpp"

namespace bastide::ui {

Tool tool_of(Move move) {
    if (move.through_portal) return Tool::portal;
    switch (move.kind) {
        case MoveKind::recall: return Tool::recall;
        case MoveKind::princess: return Tool::princess;
        case MoveKind::fairy: return Tool::fairy;
        case MoveKind::figure: return static_cast<Tool>(move.figure);
        case MoveKind::place:
        case MoveKind::discard:
        case MoveKind::put_back:
        case MoveKind::end:
        case MoveKind::leave:
        case MoveKind::pass:
        case MoveKind::dragon:
        case MoveKind::deploy:
        case MoveKind::send:
        case MoveKind::count:
        case MoveKind::score: break;
    }
    assert(false);
    return Tool::meeple;
}

Figuring::Figuring(Placing from, Tile tile)
    : placing(std::move(from)),
      with_tile_(std::make_shared<State>(before_scoring(*placing.state, std::array{Move::place(tile)}))),
      shown_(with_tile_) {
    placing.rotation = tile.rotation;
    placing.highlighted.reset();
    MoveList legal;
    legal_moves(state(), tile.design, legal);
    std::ranges::remove_copy(legal, std::back_inserter(legal_), Move::pass());
}

std::vector<Tool> Figuring::tools() const {
    std::vector<Tool> present;
    for (Move move : legal_)
        if (std::ranges::find(present, tool_of(move)) == present.end()) present.push_back(tool_of(move));
    std::ranges::sort(present);
    return present;
}

std::vector<Move> Figuring::moves_of(Tool tool) const {
    // A portal reaches hundreds of segments. Each feature is offered once for each figure, on its newest tile.
    std::vector<Move> moves;
    std::vector<bool> seen(all_figure_kinds.size() * max_segments);
    for (std::size_t at = 0; at < legal_.size(); ++at) {
        const Move move = legal_[tool == Tool::portal ? legal_.size() - 1 - at : at];
        if (tool_of(move) != tool) continue;
        if (tool == Tool::portal) {
            auto known = seen[index(move.figure) * max_segments + index(state().board.feature_at(spot_of(move)))];
            if (known) continue;
            known = true;
        }
        moves.push_back(move);
    }
    std::ranges::stable_sort(moves, {}, &Move::figure);
    return moves;
}

std::vector<Move> Figuring::ring_of(Tool tool) const {
    std::vector<Move> moves = moves_of(tool);
    if (!moves.empty() || tool > Tool::pig) return moves;
    moves = moves_of(Tool::portal);
    std::erase_if(moves, [&](Move move) { return index(move.figure) != index(tool); });
    return moves;
}

std::optional<Move> Figuring::move_about(Spot spot) const {
    std::vector<Move> ring;
    for (Tool tool : {Tool::princess, Tool::recall, Tool::fairy})
        std::ranges::copy_if(moves_of(tool), std::back_inserter(ring),
                             [&](Move move) { return spot_of(move) == spot; });
    if (ring.empty()) return std::nullopt;
    if (std::ranges::count(ring, chosen_) == 0) {
        const auto in_use = std::ranges::find(ring, tool_, tool_of);
        return in_use != ring.end() && chosen_ != Move::pass() ? *in_use : ring.front();
    }
    ring.push_back(Move::pass());
    return neighbour_in<Move>(ring, chosen_, false);
}

Move Figuring::move_at(Spot spot) const {
    const SegmentName name = state().board.segment_of(state().board.node_at(spot)).name;
    if (tool_ == Tool::fairy && spot.cell != tile().cell) return Move::fairy(name, spot.cell);
    if (tool_ == Tool::princess && spot.cell != tile().cell) return Move::princess(name, spot.cell);

    const auto with = [&](FigureKind kind) {
        return spot.cell == tile().cell ? Move::put(kind, name) : Move::portal(kind, name, spot.cell);
    };
    const FigureKind in_use = chosen_.kind == MoveKind::figure ? chosen_.figure
                              : tool_ <= Tool::pig             ? static_cast<FigureKind>(tool_)
                                                               : FigureKind::meeple;
    if (allows(with(in_use))) return with(in_use);
    for (FigureKind kind : all_figure_kinds)
        if (allows(with(kind))) return with(kind);
    return with(FigureKind::meeple);
}

std::vector<Move> Figuring::offered_on(Cell cell) const {
    std::vector<Move> moves;
    for (std::size_t segment = 0; segment < layout_of(*state().board.at(cell)).segments.size(); ++segment)
        if (const Move move = move_at({cell, static_cast<SegmentIndex>(segment)}); allows(move)) moves.push_back(move);
    return moves;
}

std::vector<Move> Figuring::offered_afar() const {
    if (tool_ != Tool::portal) return moves_of(tool_ > Tool::pig && chosen_ != Move::pass() ? tool_ : Tool::princess);
    std::vector<Move> moves;
    const auto offer = [&](Move move) {
        if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
    };
    for (Move move : moves_of(tool_)) offer(move_at(spot_of(move)));
    if (chosen_.through_portal) offer(chosen_);
    return moves;
}

std::vector<Move> Figuring::offered_in_turn() const {
    std::vector<Move> moves;
    for (Tool tool : tools()) std::ranges::copy(moves_of(tool), std::back_inserter(moves));
    return moves;
}

void Figuring::choose(Move move) {
    chosen_ = move;
    shown_ = move.kind == MoveKind::figure ? std::make_shared<State>(before_scoring(state(), {&move, 1})) : with_tile_;
    if (move.kind != MoveKind::pass) tool_ = tool_of(move);
}

bool Figuring::use(Tool tool) {
    Move swapped = chosen_;  // another figure on the same spot, if it may
    if (chosen_.kind == MoveKind::figure && tool <= Tool::pig) swapped.figure = static_cast<FigureKind>(tool);
    std::vector<Move> ring = ring_of(tool);
    if (swapped != chosen_ && allows(swapped)) {
        choose(swapped);
    } else if (ring.empty()) {
        return false;
    } else if (tool == Tool::portal &&
               tool_ != tool) {  // with the whole table to choose from, no first choice is likely
        choose(Move::pass());
        tool_ = tool;
    } else {
        if (allows(Move::pass())) ring.push_back(Move::pass());
        choose(neighbour_in<Move>(ring, chosen_, false));
    }
    return true;
}

void Figuring::next(bool backwards) {
    if (tool_ == Tool::portal && chosen_.kind == MoveKind::pass && !backwards && use(tool_)) return;
    std::vector<Move> ring = offered_in_turn();
    if (allows(Move::pass())) ring.insert(ring.begin(), Move::pass());
    tool_ = Tool::meeple;
    choose(neighbour_in<Move>(ring, chosen_, backwards));
}

}  // namespace bastide::ui
