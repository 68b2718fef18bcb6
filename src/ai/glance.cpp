#include "ai/glance.hpp"

#include <cmath>
#include <map>
#include <memory>
#include <tuple>

#include "ai/advice/grounds.hpp"
#include "ai/evaluation/judge.hpp"
#include "record/deal.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/placement.hpp"
#include "rules/survey.hpp"
#include "rules/worth.hpp"

namespace bastide::ai {
namespace {

constexpr int prize_points = 5;    // once finished: a monastery, a city of three tiles or a long road
constexpr int points_a_look = 4;   // more points than this get more than one chance of being seen
constexpr int closing_tiles = 12;  // with no more than this to come, a meeple need not come home
// With farmers, any space seems to do something. This keeps the beginner as far below `greedy` as it is without them.
constexpr float pull_of_fields = 2;

int points_once_finished(const State& state, FeatureId feature) {
    return worth(state.rules, tally(state.board, feature), true).total();
}

// How much a figure move tempts someone who has just laid the tile. Nobody overlooks a prize.
enum class Lure : std::uint8_t { none, small_claim, prize };

Lure lure_of(const State& placed, const Move& move) {
    if (move.kind != MoveKind::figure || !is_follower(move.figure) || move.segment.kind == SegmentKind::field)
        return Lure::none;
    const FeatureId feature = placed.board.feature_of(*placed.board.find(cell_of(placed, move), move.segment));
    return placed.board.is_just_finished(feature) || points_once_finished(placed, feature) >= prize_points
               ? Lure::prize
               : Lure::small_claim;
}

bool offers_prize(const State& placed) {
    return std::ranges::any_of(moves_open(placed), [&](const Move& move) {
        return !move.through_portal && lure_of(placed, move) == Lure::prize;
    });
}

int points_scored(const State& placed) {
    const Seat player = placed.turn.to_move;
    int points = 0;
    for (FeatureId finished : placed.board.just_finished())
        if (placed.board.features().is_occupied(finished) ? leaders_in(placed, finished).has(player)
                                                          : placed.meeples_in_hand(player) > 0)
            points += points_once_finished(placed, finished);
    return points;
}

// Whether the tile goes on with a road or city that the player leads, or with a large one that is there for the taking.
bool builds(const State& placed) {
    const Seat player = placed.turn.to_move;
    const Features& features = placed.board.features();
    for (std::size_t node = index(placed.board.last().first_node); node < index(features.next_node()); ++node) {
        const FeatureId feature = features.of(static_cast<NodeId>(node));
        if (features.kind(feature) != SegmentKind::road && features.kind(feature) != SegmentKind::city) continue;
        if (features.is_occupied(feature)
                ? leaders_in(placed, feature).has(player)
                : placed.meeples_in_hand(player) > 0 && points_once_finished(placed, feature) >= 2 * prize_points)
            return true;
    }
    return false;
}

bool has_one_neighbour(const Board& board, Cell cell) {
    return std::ranges::count_if(all_sides, [&](Side side) { return board.at(beside(cell, side)) != nullptr; }) <= 1;
}

struct Space {
    float luck = 0;  // it is noticed if this is less than its plainness
    float plainness = 0;
    std::vector<Tile> tiles;

    float obscurity() const { return std::max(1.F, luck / plainness); }
};

bool has_any(const std::vector<Ground>& grounds, std::initializer_list<Ground::Kind> kinds) {
    return std::ranges::find_first_of(grounds, kinds, {}, &Ground::kind) != grounds.end();
}

// What would look wrong in a choice, from the least to the worst.
enum class Fault : std::uint8_t { none, careless, hinders, blocks, steals };

// A block is let pass only where it comes of scoring, and a lesser hindrance where it comes of building.
Fault unkindness_in(const std::vector<Ground>& grounds) {
    using enum Ground::Kind;
    if (has_any(grounds, {takes_over, shares, prepares_join, princess})) return Fault::steals;
    if (has_any(grounds, {finishes})) return Fault::none;
    if (has_any(grounds, {traps, hinders})) return Fault::blocks;
    const bool is_in_the_way = has_any(grounds, {widens, delays, hampers});
    return is_in_the_way && !has_any(grounds, {extends, surrounds, claims}) ? Fault::hinders : Fault::none;
}

// It does harm that anyone would see, and no good.
bool is_absurd(const std::vector<Ground>& grounds) {
    using enum Ground::Kind;
    return grounds.front().kind >= gives_nothing &&
           has_any(grounds, {outnumbered, traps_own, loses, finishes_for_rivals});
}

bool wastes_meeple(const std::vector<Ground>& grounds) {
    return std::ranges::any_of(grounds, [](const Ground& ground) {
        return ground.kind == Ground::Kind::claims_for_end && ground.points < prize_points;
    });
}

class Glance {
public:
    Glance(const Tuning& tuning, const State& state, std::uint64_t seed)
        : tuning_(tuning), state_(state), dice_(seed), judge_(std::make_unique<Judge>(*tuning.weights)) {}

    Choice choose(DesignId drawn) {
        const std::vector<Space> spaces = state_.turn.step == Step::tile ? spaces_for(drawn) : std::vector<Space>{};
        if (spaces.empty()) return judge_->best(state_, drawn).choice;

        const auto as_seen = std::make_unique<State>(state_);
        if (dice_.fraction() >= tuning_.farming) as_seen->rules.farmers = false;

        // It looks on only if it will play nothing that it has seen.
        std::optional<std::pair<Fault, Choice>> least_bad;
        for (auto space = spaces.begin(); space != spaces.end();) {
            std::vector<Tile> seen;
            for (const float obscurity = space->obscurity(); space != spaces.end() && space->obscurity() == obscurity;
                 ++space)
                seen.insert(seen.end(), space->tiles.begin(), space->tiles.end());
            for (const Option& option : ranked(judge_->options_among(*as_seen, seen))) {
                const Fault fault = fault_in(option.choice);
                if (fault == Fault::none) return option.choice;
                if (!least_bad || fault < least_bad->first) least_bad = {fault, option.choice};
            }
        }
        return least_bad->second;
    }

private:
    // The table with a tile laid, until the next call.
    const State& with(Tile tile) {
        placed_->assign(state_);
        play(*placed_, Move::place(tile));
        return *placed_;
    }

    // The chance of noticing a space, for what the tile does there. On impulse, it forgets the cells round its
    // monasteries, and lays a tile that it has no use for where only one side must match.
    float plainness_of(const State& placed) const {
        if (const auto points = static_cast<float>(points_scored(placed)); points > 0)
            return 1 - std::pow(1 - tuning_.sees_points, std::max(1.F, points / points_a_look));
        if (builds(placed)) return tuning_.sees_own;
        if (thinks_ahead_)
            return scores_if_ended(placed)[state_.turn.to_move] > held_ ? tuning_.sees_own : tuning_.sees_rest;
        if (!has_one_neighbour(placed.board, placed.board.last().cell)) return tuning_.sees_rest / 100;
        return tuning_.sees_rest * (state_.rules.farmers ? pull_of_fields : 1);
    }

    // The spaces that the tile fits: those noticed first, and then the rest as they would be found by looking on.
    std::vector<Space> spaces_for(DesignId drawn) {
        std::map<Cell, Space> by_cell;
        Placements(state_, drawn).for_each([&](Tile tile) {
            Space& space = by_cell[tile.cell];
            space.plainness = std::max(space.plainness, plainness_of(with(tile)));
            space.tiles.push_back(tile);
        });
        std::vector<Space> spaces;
        for (auto& [cell, space] : by_cell) {
            space.luck = dice_.fraction();
            spaces.push_back(std::move(space));
        }
        std::ranges::stable_sort(spaces, {}, &Space::obscurity);
        return spaces;
    }

    // On impulse, it lays the tile where that does the plainest good, by whim among equals, and then claims what it
    // can. The evaluation is left to choose only between figure moves that tempt it alike.
    std::vector<Option> ranked(std::vector<Option> options) {
        const std::uint64_t whims = dice_.next();
        const auto liking = [&](const Option& option) {
            const float lead = lead_of(state_, option.outlook, state_.turn.to_move);
            if (thinks_ahead_) return std::tuple(0.F, 0.F, Lure::none, lead);
            const Tile tile = option.choice.move.laid();
            const State& placed = with(tile);
            const float whim = Dice(whims + 4 * CellKey(tile.cell).hash() + index(tile.rotation)).fraction();
            return std::tuple(plainness_of(placed), whim, lure_of(placed, *option.choice.then), lead);
        };
        std::ranges::stable_sort(options, std::greater{}, liking);
        return options;
    }

    Fault fault_in(const Choice& choice) {
        const bool overlooks_nothing =
            thinks_of_claiming_ && thinks_of_rivals_ && thinks_ahead_ && tuning_.sees_rest == 1;
        if (state_.rules.solo || overlooks_nothing) return Fault::none;
        const std::vector<Ground> grounds = grounds_for(state_, choice);
        const Fault unkindness = thinks_of_rivals_ ? Fault::none : unkindness_in(grounds);
        if (unkindness != Fault::none) return unkindness;
        return is_absurd(grounds) || misuses_meeple(choice, grounds) ? Fault::careless : Fault::none;
    }

    bool misuses_meeple(const Choice& choice, const std::vector<Ground>& grounds) {
        const State& placed = with(choice.move.laid());
        const Lure lure = lure_of(placed, *choice.then);
        if (lure == Lure::small_claim && !thinks_of_claiming_) return true;
        const bool has_a_reason = thinks_ahead_ && choice.then->kind != MoveKind::pass;
        if (lure != Lure::prize && !has_a_reason && offers_prize(placed)) return true;
        return !thinks_ahead_ && tiles_to_come(state_) > closing_tiles && wastes_meeple(grounds);
    }

    const Tuning& tuning_;
    const State& state_;
    int held_ = scores_if_ended(state_)[state_.turn.to_move];
    Dice dice_;
    bool thinks_of_claiming_ = dice_.fraction() < tuning_.claiming;
    bool thinks_of_rivals_ = dice_.fraction() < tuning_.rivalry;
    bool thinks_ahead_ = dice_.fraction() < tuning_.foresight || state_.rules.solo;
    std::unique_ptr<State> placed_ = std::make_unique<State>();
    std::unique_ptr<Judge> judge_;
};

}  // namespace

Choice choose_at_a_glance(const Tuning& tuning, const State& state, DesignId drawn, std::uint64_t seed) {
    return Glance(tuning, state, seed).choose(drawn);
}

}  // namespace bastide::ai
