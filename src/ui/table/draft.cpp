#include "ui/table/draft.hpp"

#include "ui/kit/ring.hpp"

namespace bastide::ui {

Draft::Draft(const Game& game) {
    // A record may stop between a tile and its figure. That tile is provisional again.
    const bool tile_is_down = game.step() == Step::figure;
    base_ = std::make_shared<const State>(game.state(game.now() - (tile_is_down ? 1 : 0)));
    design_ = tile_is_down ? game.record().moves.back().tile : game.tile_in_hand();
    MoveList legal;
    if (!game.awaits_tile()) legal_moves(*base_, design_.value_or(DesignId{}), legal);
    if (!legal.empty() && legal[0].kind == MoveKind::place)
        stage_ = Placing(base_, legal);
    else
        stage_ = Picking(*base_, legal);
    if (tile_is_down) lay(game.record().moves.back().laid());
}

Rotation Draft::rotation() const {
    if (placing() == nullptr) return Rotation::r0;
    return !laid() && highlighted() ? placing()->fitted_to(*highlighted()).rotation : placing()->rotation;
}

std::vector<Cell> Draft::cells() const {
    if (placing() != nullptr) return placing()->cells;
    std::vector<Cell> offered;
    for (Move move : picking()->offers)
        if (target_of(*base_, move) == Target(move.cell)) offered.push_back(move.cell);
    return offered;
}

std::optional<Cell> Draft::highlighted() const {
    if (placing() != nullptr) return placing()->highlighted;
    const std::optional<Move> move = picking()->highlighted;
    return move && target_of(*base_, *move) == Target(move->cell) ? std::optional(move->cell) : std::nullopt;
}

std::vector<Move> Draft::moves() const {
    if (figuring() != nullptr) return {Move::place(*laid()), figuring()->chosen()};
    if (picking() != nullptr && picking()->highlighted) return {*picking()->highlighted};
    return {};
}

void Draft::highlight(const Target& target) {
    const auto* cell = std::get_if<Cell>(&target);
    if (Placing* tile = in_hand())
        tile->highlighted = cell != nullptr && tile->is_legal(*cell) ? std::optional(*cell) : std::nullopt;
    else if (auto& pick = std::get<Picking>(stage_); pick.offers.size() > 1)
        pick.highlighted = pick.offer_at(*base_, target);
}

void Draft::lay(Tile tile) {
    change_ = std::max(change_, laid() && laid()->cell == tile.cell ? Change::choice : Change::tile_moved);
    stage_ = Figuring(*placing(), tile);
}

Figuring& Draft::changed_figuring() {
    change_ = std::max(change_, Change::choice);
    return std::get<Figuring>(stage_);
}

void Draft::take_back() {
    Placing again = changed_figuring().placing;
    again.highlighted = laid()->cell;
    stage_ = std::move(again);
}

bool Draft::rotate(bool backwards) {
    const std::optional<Cell> cell = laid() ? laid()->cell : highlighted();
    if (!placing()->can_rotate(cell)) return false;
    in_hand()->rotate(cell, backwards);
    if (!laid()) return true;
    const Figuring before = *figuring();
    lay(*cell);
    if (const Move move = before.chosen(); move.kind == MoveKind::figure && !move.through_portal)
        propose(
            Move::put(move.figure, layout_of(*laid())[before.spot_of(move).segment].name));  // it turns with its tile
    return true;
}

bool Draft::use(Tool tool) {
    if (!std::get<Figuring>(stage_).use(tool)) return false;
    changed_figuring();
    return true;
}

void Draft::next(bool backwards) {
    if (auto* pick = std::get_if<Picking>(&stage_))
        pick->highlighted = neighbour_in(pick->offers, pick->highlighted, backwards);
    else if (auto* tile = std::get_if<Placing>(&stage_))
        tile->highlighted = neighbour_in(tile->cells, tile->highlighted, backwards);
    else
        changed_figuring().next(backwards);
}

void Draft::propose(std::span<const Move> moves) {
    for (Move move : moves) {
        if (auto* pick = std::get_if<Picking>(&stage_)) {
            // A feature may be named by any of its segments.
            const auto is_same = [&](Move offer) {
                const auto spot = spot_of(*base_, offer);
                return spot && offer.kind == move.kind
                           ? offer.figure == move.figure &&
                                 base_->board.feature_at(*spot) == base_->board.feature_at(*spot_of(*base_, move))
                           : offer == move;
            };
            const auto found =
                refusal_of(*base_, move) ? pick->offers.end() : std::ranges::find_if(pick->offers, is_same);
            if (found != pick->offers.end()) pick->highlighted = *found;
        } else if (move.kind == MoveKind::place) {
            if (move.tile == design_ && placing()->fits(move.laid())) lay(move.laid());
        } else if (laid() && figuring()->allows(move)) {
            changed_figuring().choose(move);
        }
    }
}

}  // namespace bastide::ui
