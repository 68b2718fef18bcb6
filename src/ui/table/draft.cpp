#include "ui/table/draft.hpp"

#include <cmath>

#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "ui/kit/ring.hpp"

namespace bastide::ui {
namespace {

// Clockwise round the middle of the tiles, starting beside the last one, where the eye already is.
void sort_clockwise(std::vector<Cell>& cells, const Board& board) {
    if (board.tiles().empty()) return;
    double east = 0;
    double south = 0;
    for (const Tile& tile : board.tiles()) {
        east += tile.cell.x / static_cast<double>(board.tiles().size());
        south += tile.cell.y / static_cast<double>(board.tiles().size());
    }
    std::ranges::sort(cells, {}, [&](Cell cell) { return std::pair(std::atan2(cell.y - south, cell.x - east), cell); });
    const Cell last = board.last().cell;
    std::ranges::rotate(cells, std::ranges::min_element(
                                   cells, {}, [&](Cell cell) { return std::hypot(cell.x - last.x, cell.y - last.y); }));
}

}  // namespace

Tool tool_of(Move move) {
    if (move.kind == MoveKind::figure) return move.through_portal ? Tool::portal : static_cast<Tool>(move.figure);
    return move.kind == MoveKind::recall ? Tool::recall : move.kind == MoveKind::fairy ? Tool::fairy : Tool::princess;
}

Draft::Draft(const Game& game) {
    // A record may stop between a tile and its figure. That tile is provisional again.
    const bool tile_is_down = game.step() == Step::figure;
    base_ = std::make_shared<const State>(game.state(game.now() - (tile_is_down ? 1 : 0)));
    design_ = tile_is_down ? game.record().moves.back().tile : game.tile_in_hand();
    MoveList legal;
    legal_moves(*base_, design_.value_or(DesignId{}), legal);
    if (legal.empty()) return;

    const MoveKind kind = legal[0].kind;
    phase_ = kind == MoveKind::place ? Phase::cell : kind == MoveKind::dragon ? Phase::dragon : Phase::unplaceable;
    if (phase_ == Phase::unplaceable) return;
    for (Move move : legal)
        if (!is_legal(move.cell)) cells_.push_back(move.cell);
    if (phase_ == Phase::cell) sort_clockwise(cells_, base_->board);
    if (phase_ == Phase::dragon && cells_.size() == 1) highlighted_ = cells_.front();
    if (tile_is_down) lay(game.record().moves.back().laid());
}

bool Draft::fits(Tile tile) const { return !refusal_of(*base_, Move::place(tile)); }

Tile Draft::fitted_to(Cell cell) const {
    for (Rotation turn : all_rotations)
        if (const Tile tile{*design_, cell, rotated(rotation_, turn)}; fits(tile)) return tile;
    return {*design_, cell, rotation_};
}

Refusal Draft::refusal_at(Cell cell) const {
    if (phase_ == Phase::dragon) return *refusal_of(*base_, Move::dragon(cell));
    // Objections are declared in the order that they are checked in, so the latest is the nearest miss.
    Refusal nearest = *refusal_of(*base_, Move::place({*design_, cell, rotation_}));
    for (Rotation turn : all_rotations) {
        const Refusal other = *refusal_of(*base_, Move::place({*design_, cell, rotated(rotation_, turn)}));
        if (other.objection > nearest.objection) nearest = other;
    }
    return nearest;
}

void Draft::lay(Tile tile) {
    auto next = std::make_shared<State>(*base_);
    play(*next, Move::place(tile));
    MoveList legal;
    legal_moves(*next, {}, legal);
    figure_moves_.assign(legal.begin() + 1, legal.end());
    with_tile_ = std::move(next);
    laid_ = tile;
    rotation_ = tile.rotation;
    highlighted_.reset();
    phase_ = Phase::figure;
    tool_ = Tool::meeple;
    choose(Move::pass());
}

void Draft::take_back() {
    if (!laid_) return;
    highlighted_ = std::exchange(laid_, std::nullopt)->cell;
    with_tile_.reset();
    figure_moves_.clear();
    phase_ = Phase::cell;
    choose(Move::pass());
}

bool Draft::can_rotate() const {
    if (!design_) return false;
    const std::optional<Cell> cell = laid_ ? laid_->cell : highlighted_;
    const auto distinct = std::span(all_rotations).first(design_of(*design_).distinct_rotations);
    return !cell || std::ranges::count_if(distinct, [&](Rotation way) { return fits({*design_, *cell, way}); }) > 1;
}

bool Draft::rotate(bool backwards) {
    if (!can_rotate()) return false;
    const std::optional<Cell> cell = laid_ ? laid_->cell : highlighted_;
    if (cell) rotation_ = fitted_to(*cell).rotation;
    do {
        rotation_ = rotated(rotation_, backwards ? Rotation::r270 : Rotation::r90);
    } while (cell && !fits({*design_, *cell, rotation_}));
    if (!laid_) return true;

    const Move before = chosen_;
    const SegmentIndex segment = before.kind == MoveKind::figure ? spot_of(before).segment : SegmentIndex{};
    lay(*cell);
    if (before.kind != MoveKind::figure || before.through_portal) return true;
    const Move turned = Move::put(before.figure, layout_of(*laid_)[segment].name);  // the figure turns with its tile
    if (!refusal_of(*with_tile_, turned)) choose(turned);
    return true;
}

Spot Draft::spot_of(Move move) const { return *bastide::spot_of(with_tile(), move); }

std::vector<Tool> Draft::tools() const {
    std::vector<Tool> present;
    for (Move move : figure_moves_)
        if (std::ranges::find(present, tool_of(move)) == present.end()) present.push_back(tool_of(move));
    std::ranges::sort(present);
    return present;
}

std::vector<Move> Draft::moves_of(Tool tool) const {
    // A portal reaches hundreds of segments. Each feature is offered once for each figure, on its newest tile.
    std::vector<Move> moves;
    std::vector<bool> seen(all_figure_kinds.size() * max_segments);
    for (std::size_t at = 0; at < figure_moves_.size(); ++at) {
        const Move move = figure_moves_[tool == Tool::portal ? figure_moves_.size() - 1 - at : at];
        if (tool_of(move) != tool) continue;
        if (tool == Tool::portal) {
            auto known = seen[index(move.figure) * max_segments + index(with_tile().board.feature_at(spot_of(move)))];
            if (known) continue;
            known = true;
        }
        moves.push_back(move);
    }
    std::ranges::stable_sort(moves, {}, &Move::figure);
    return moves;
}

Move Draft::move_at(Spot spot) const {
    const State& state = with_tile();
    const SegmentName name = state.board.segment_of(state.board.node_at(spot)).name;
    if (tool_ == Tool::fairy && spot.cell != laid_->cell) return Move::fairy(name, spot.cell);
    if (tool_ == Tool::princess && spot.cell != laid_->cell) return Move::princess(name, spot.cell);

    const auto with = [&](FigureKind kind) {
        return spot.cell == laid_->cell ? Move::put(kind, name) : Move::portal(kind, name, spot.cell);
    };
    const FigureKind in_use = chosen_.kind == MoveKind::figure ? chosen_.figure
                              : tool_ <= Tool::pig             ? static_cast<FigureKind>(tool_)
                                                               : FigureKind::meeple;
    if (!refusal_of(state, with(in_use))) return with(in_use);
    for (FigureKind kind : all_figure_kinds)
        if (!refusal_of(state, with(kind))) return with(kind);
    return with(FigureKind::meeple);
}

std::vector<Move> Draft::offered_on(Cell cell) const {
    std::vector<Move> moves;
    for (std::size_t segment = 0; segment < layout_of(*with_tile().board.at(cell)).segments.size(); ++segment)
        if (const Move move = move_at({cell, static_cast<SegmentIndex>(segment)}); !refusal_of(with_tile(), move))
            moves.push_back(move);
    return moves;
}

std::vector<Move> Draft::offered_afar() const {
    if (tool_ != Tool::portal) return tool_ > Tool::pig ? moves_of(tool_) : std::vector<Move>();
    std::vector<Move> moves;
    const auto offer = [&](Move move) {
        if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
    };
    for (Move move : moves_of(tool_)) offer(move_at(spot_of(move)));
    if (chosen_.through_portal) offer(chosen_);
    return moves;
}

std::vector<Move> Draft::offered_in_turn() const {
    std::vector<Move> moves;
    for (Tool tool : tools()) std::ranges::copy(moves_of(tool), std::back_inserter(moves));
    return moves;
}

void Draft::choose(Move move) {
    chosen_ = move;
    ++revision_;
    with_figure_.reset();
    if (move.kind == MoveKind::pass) return;
    tool_ = tool_of(move);
    if (move.kind != MoveKind::figure) return;
    with_figure_ = std::make_shared<State>(before_scoring(*with_tile_, {&move, 1}));
}

void Draft::use(Tool tool) {
    if (chosen_.kind == MoveKind::figure && tool <= Tool::pig) {  // another figure on the same spot, if it may
        Move swapped = chosen_;
        swapped.figure = static_cast<FigureKind>(tool);
        if (swapped != chosen_ && !refusal_of(with_tile(), swapped)) return choose(swapped);
    }
    std::vector<Move> ring = moves_of(tool);
    if (ring.empty()) return;
    if (tool == Tool::portal && tool_ != tool) {  // with the whole table to choose from, no first choice is likely
        choose(Move::pass());
        tool_ = tool;
        return;
    }
    ring.push_back(Move::pass());
    choose(neighbour_in<Move>(ring, chosen_, false));
}

void Draft::next(bool backwards) {
    if (phase_ == Phase::cell || phase_ == Phase::dragon) highlighted_ = neighbour_in(cells_, highlighted_, backwards);
    if (phase_ != Phase::figure) return;
    if (tool_ == Tool::portal && chosen_.kind == MoveKind::pass && !backwards) return use(tool_);
    std::vector<Move> ring = offered_in_turn();
    ring.insert(ring.begin(), Move::pass());
    tool_ = Tool::meeple;
    choose(neighbour_in<Move>(ring, chosen_, backwards));
}

void Draft::propose(std::span<const Move> moves) {
    for (Move move : moves) {
        if (move.kind == MoveKind::place && move.tile == design_ && fits(move.laid())) lay(move.laid());
        if (move.kind == MoveKind::dragon && phase_ == Phase::dragon) highlight(move.cell);
        if (laid_ && !move.draws() && !refusal_of(*with_tile_, move)) choose(move);
    }
}

std::vector<Move> Draft::moves() const {
    if (phase_ == Phase::figure) return {Move::place(*laid_), chosen_};
    if (phase_ == Phase::unplaceable) {
        MoveList legal;
        legal_moves(*base_, *design_, legal);
        return {legal[0]};
    }
    if (phase_ == Phase::dragon && highlighted_) return {Move::dragon(*highlighted_)};
    return {};
}

}  // namespace bastide::ui
