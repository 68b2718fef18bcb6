#include "ai/glance.hpp"

#include <map>
#include <memory>

#include "ai/advice/grounds.hpp"
#include "ai/evaluation/judge.hpp"
#include "record/deal.hpp"
#include "rules/figures.hpp"
#include "rules/placement.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

struct Space {
    float luck = 0;  // it is noticed if this is less than its plainness
    float plainness = 0;
    std::vector<Tile> tiles;

    float obscurity() const { return std::max(1.F, luck / plainness); }
};

// The spaces that the tile fits: those noticed first, and then the rest as they would be found by looking on.
std::vector<Space> spaces_for(const Tuning& tuning, const State& state, DesignId drawn, Dice& dice) {
    const Seat player = state.turn.to_move;
    const int held = scores_if_ended(state)[player];
    const auto trial = std::make_unique<State>();
    const auto plainness_of = [&](Tile tile) {
        trial->assign(state);
        play(*trial, Move::place(tile));
        const Board& board = trial->board;
        for (FeatureId finished : board.just_finished())
            if (!board.features().is_occupied(finished) ? state.meeples_in_hand(player) > 0
                                                        : leaders_in(*trial, finished).has(player))
                return tuning.sees_points;
        return scores_if_ended(*trial)[player] > held ? tuning.sees_own : tuning.sees_rest;
    };
    std::map<Cell, Space> by_cell;
    Placements(state, drawn).for_each([&](Tile tile) {
        Space& space = by_cell[tile.cell];
        space.plainness = std::max(space.plainness, plainness_of(tile));
        space.tiles.push_back(tile);
    });
    std::vector<Space> spaces;
    for (auto& [cell, space] : by_cell) {
        space.luck = dice.fraction();
        spaces.push_back(std::move(space));
    }
    std::ranges::stable_sort(spaces, {}, &Space::obscurity);
    return spaces;
}

bool has_any(const std::vector<Ground>& grounds, std::initializer_list<Ground::Kind> kinds) {
    return std::ranges::find_first_of(grounds, kinds, {}, &Ground::kind) != grounds.end();
}

// A block is let pass only where it comes of scoring, and a lesser hindrance where it comes of building.
bool is_unkind(const std::vector<Ground>& grounds) {
    using enum Ground::Kind;
    return has_any(grounds, {takes_over, shares, prepares_join, princess}) ||
           (has_any(grounds, {traps, hinders}) && !has_any(grounds, {finishes})) ||
           (has_any(grounds, {widens, delays, hampers}) && !has_any(grounds, {finishes, extends, surrounds, claims}));
}

// It does harm that anyone would see, and no good. One who never plays against others is glad to finish for them.
bool is_absurd(const std::vector<Ground>& grounds, bool is_kindly) {
    using enum Ground::Kind;
    return grounds.front().kind >= gives_nothing && (has_any(grounds, {outnumbered, traps_own, loses}) ||
                                                     (!is_kindly && has_any(grounds, {finishes_for_rivals})));
}

class Glance {
public:
    Glance(const Tuning& tuning, const State& state, std::uint64_t seed)
        : tuning_(tuning), state_(state), dice_(seed), judge_(std::make_unique<Judge>(*tuning.weights)) {}

    Choice choose(DesignId drawn) {
        const std::vector<Space> spaces =
            state_.turn.step == Step::tile ? spaces_for(tuning_, state_, drawn, dice_) : std::vector<Space>{};
        if (spaces.empty()) return judge_->best(state_, drawn).choice;

        const auto as_seen = std::make_unique<State>(state_);
        if (dice_.fraction() >= tuning_.farming) as_seen->rules.farmers = false;

        // It looks on only if it will play nothing that it has seen.
        std::optional<Choice> first;
        for (auto space = spaces.begin(); space != spaces.end();) {
            std::vector<Tile> seen;
            for (const float obscurity = space->obscurity(); space != spaces.end() && space->obscurity() == obscurity;
                 ++space)
                seen.insert(seen.end(), space->tiles.begin(), space->tiles.end());
            for (const Option& option : ranked(judge_->options_among(*as_seen, seen))) {
                if (!first) first = option.choice;
                if (is_fit_to_play(option.choice)) return option.choice;
            }
        }
        return *first;
    }

private:
    std::vector<Option> ranked(std::vector<Option> options) const {
        std::ranges::stable_sort(options, std::greater{}, [&](const Option& option) {
            return lead_of(state_, option.outlook, state_.turn.to_move);
        });
        return options;
    }

    bool is_fit_to_play(const Choice& choice) const {
        if (state_.rules.solo) return true;
        if (!thinks_of(choice)) return false;
        if (thinks_of_rivals_ && tuning_.sees_rest == 1) return true;  // nothing better was overlooked
        const std::vector<Ground> grounds = grounds_for(state_, choice);
        return !is_absurd(grounds, tuning_.rivalry == 0) && (thinks_of_rivals_ || !is_unkind(grounds));
    }

    // Nobody overlooks a monastery, or the points of what the tile has just finished.
    bool thinks_of(const Choice& choice) const {
        if (choice.then->kind != MoveKind::figure || is_enclosure(choice.then->segment.kind)) return true;
        if (thinks_of_claiming_ || choice.then->segment.kind == SegmentKind::field) return true;
        const State placed = before_scoring(state_, choice);
        return placed.board.is_just_finished(placed.board.feature_of(placed.figures.back().node));
    }

    const Tuning& tuning_;
    const State& state_;
    Dice dice_;
    bool thinks_of_claiming_ = dice_.fraction() < tuning_.claiming;
    bool thinks_of_rivals_ = dice_.fraction() < tuning_.rivalry;
    std::unique_ptr<Judge> judge_;
};

}  // namespace

Choice choose_at_a_glance(const Tuning& tuning, const State& state, DesignId drawn, std::uint64_t seed) {
    return Glance(tuning, state, seed).choose(drawn);
}

}  // namespace bastide::ai
