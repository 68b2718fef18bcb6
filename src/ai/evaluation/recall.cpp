#include "ai/evaluation/recall.hpp"

#include <cmath>

#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"

namespace bastide::ai {
namespace {

constexpr float first_spread = 0.6F;
constexpr float longest_memory = 6;  // a mean follows this many of the latest gains, roughly

template <class... Parts>
std::uint64_t mixed(Parts... parts) {
    std::uint64_t hash = 0x9E3779B97F4A7C15;
    ((hash = std::rotl((hash ^ static_cast<std::uint64_t>(parts)) * 0xBF58476D1CE4E5B9, 29)), ...);
    return hash;
}

// The steps widen as the points grow.
int rough(float points) { return static_cast<int>(1.5F * std::sqrt(points)); }

// As they would be if the table were turned back.
unsigned turned_back(Needs needs, Rotation by) {
    const unsigned sides = index(needs) % 256;
    return (sides | sides << 8) >> 2 * index(by) & 255;
}

}  // namespace

void Recall::read(const State& state, const Frontier& frontier, const Prospects& prospects) {
    memories_.resize(memory_count);
    const Seat mover = state.turn.to_move;
    std::fill_n(holders_.begin(), index(state.board.features().next_node()), 0);
    for (const PlacedFigure& figure : state.figures) {
        const std::size_t after_mover = (index(figure.owner) + state.players - index(mover)) % state.players;
        holders_[index(state.board.feature_of(figure.node))] += std::max(1, strength_of(figure.kind))
                                                                << 4 * after_mover;
    }
    setting_ = mixed(std::min(2, state.meeples_in_hand(mover)),
                     tiles_to_come(state) < 2 * state.players ? tiles_to_come(state) : 0);

    marks_.assign(frontier.gaps().size(), {});
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        const Gap& gap = frontier.gaps()[place];
        GapMarks& marks = marks_[place];
        const auto add = [&](NodeId node, std::size_t side, std::size_t part) {
            const FeatureId feature = state.board.feature_of(node);
            const Prospect* prospect = prospects.find(feature);
            if (prospect == nullptr) return;
            const std::uint32_t holders = holders_[index(feature)];
            const bool is_field = prospect->kind == SegmentKind::field;
            const std::uint64_t mark =
                is_field ? mixed(holders, rough(prospect->likely / 2))
                         : mixed(holders, prospect->kind, std::min<int>(3, prospect->gaps), rough(prospect->finished));
            marks.sides[side] += mixed(mark, part);
            if (holders != 0) marks.held += is_field ? mixed(holders) : mark;
        };
        for (const auto& end : gap.ways) add(end.node, index(end.port), 2);
        for (const auto& end : gap.fields) add(end.node, index(end.port) / 2, index(end.port) % 2);
    }
    for (NodeId node : frontier.enclosures()) {
        const FeatureId feature = state.board.feature_of(node);
        if (holders_[index(feature)] == 0) continue;
        const CellKey centre = state.board.tile_of(node).cell;
        const std::uint64_t mark = mixed(holders_[index(feature)], std::min(3, state.board.features().open(feature)));
        for (std::size_t place = 0; place < marks_.size(); ++place)
            if (centre.is_near(frontier.gaps()[place].cell)) marks_[place].enclosures += mark;
    }
}

// Seen from the tile, so that the same surroundings are alike wherever they lie and whichever way they face.
Recall::Likeness Recall::likeness_of(const State& state, const Frontier& frontier, Tile tile) const {
    const std::size_t place = frontier.place_of(state.board, tile.cell);
    if (place == Gap::none) return static_cast<Likeness>(mixed(tile.design, tile.rotation));  // on an empty table
    const Gap& gap = frontier.gaps()[place];
    const bool minds_corners = layout_of(tile).has_enclosure || !state.is_plain;
    std::uint64_t hash = mixed(setting_, tile.design, marks_[place].enclosures, turned_back(gap.needs, tile.rotation),
                               minds_corners ? std::bit_cast<std::uint32_t>(tile.cell) : 0);
    for (Side own : all_sides) {
        const std::size_t side = index(rotated(own, tile.rotation));
        const std::uint16_t near = gap.beside[side];
        hash = near == Gap::none ? mixed(hash, marks_[place].sides[side])
                                 : mixed(hash, marks_[near].held + marks_[near].enclosures,
                                         turned_back(frontier.gaps()[near].needs, tile.rotation));
    }
    return static_cast<Likeness>(hash);
}

Recall::Likeness Recall::likeness_of(const State& placed, const Prospects& prospects, Move move) const {
    const Board& board = placed.board;
    const Prospect* prospect = prospects.find(board.feature_of(*board.find(cell_of(placed, move), move.segment)));
    if (prospect == nullptr) return static_cast<Likeness>(mixed(setting_, move.figure));
    float reach = 0;  // the likely points of held features that it could be joined to, each by its chance
    for (const Join& join : prospects.joins()) {
        if (join.one != prospect && join.other != prospect) continue;
        const Prospect& other = join.one == prospect ? *join.other : *join.one;
        if (board.features().is_occupied(other.feature)) reach += other.likely * prospects.chances().ever(join.copies);
    }
    const int prospect_of_finishing = prospect->gaps == 0 ? -1 : static_cast<int>(4 * prospect->soon);
    return static_cast<Likeness>(mixed(setting_, move.figure, prospect->kind, rough(2 * prospect->likely), rough(reach),
                                       prospect_of_finishing, std::min(4, placed.meeples_in_hand(placed.turn.owner)),
                                       rough(static_cast<float>(tiles_to_come(placed)) / 4)));
}

Recall::Guess Recall::guess(Likeness likeness, float caution) const {
    const Memory& memory = memories_[index(likeness) % memory_count];
    if (memory.times == 0 || memory.check != static_cast<std::uint64_t>(likeness) >> 32) return {};
    return {memory.mean, memory.mean + caution * memory.spread};
}

void Recall::note(Likeness likeness, float gain) {
    Memory& memory = memories_[index(likeness) % memory_count];
    const auto check = static_cast<std::uint32_t>(static_cast<std::uint64_t>(likeness) >> 32);
    if (memory.times == 0 || memory.check != check) {
        memory = {check, 1, gain, first_spread};
        return;
    }
    memory.times = std::min(longest_memory, memory.times + 1);
    memory.spread += (std::abs(gain - memory.mean) - memory.spread) / memory.times;
    memory.mean += (gain - memory.mean) / memory.times;
}

}  // namespace bastide::ai
