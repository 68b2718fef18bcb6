#include "ai/advice/grounds.hpp"

#include <limits>

#include "ai/advice/lookout.hpp"
#include "rules/farmers.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/scoring.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

constexpr int few_tiles = 4;

Set<Seat> without(Set<Seat> seats, Seat player) {
    seats.remove(player);
    return seats;
}

int points_from_fields(const State& state, Seat player) {
    int points = 0;
    for (const Award& award : awards_if_ended(state))
        for (const Payment& payment : award.payments)
            if (award.source == Source::field && payment.seat == player) points += payment.sum.total();
    return points;
}

// Compares the table before a choice with the table after it. Nodes keep their ids, so figures link the two.
class Witness {
public:
    Witness(const State& state, const Choice& choice)
        : before_(state),
          choice_(choice),
          player_(state.turn.to_move),
          figure_move_(choice.then.value_or(choice.move)),
          shown_(before_scoring(state, choice)),
          after_(state) {
        play(after_, choice, &events_);
    }

    std::vector<Ground> grounds() {
        if (choice_.move.kind == MoveKind::dragon) {
            watch_dragon();
        } else if (choice_.move.draws() && !is_placement()) {
            add({Kind::fits_nowhere});
        } else {
            watch_features();
            watch_figure_move();
            watch_tile();
        }
        std::ranges::stable_sort(grounds_, {}, &Ground::kind);
        if (grounds_.empty() || grounds_.front().kind == Kind::keeps_followers) sum_up();
        return grounds_;
    }

private:
    using Kind = Ground::Kind;

    bool is_placement() const { return choice_.move.kind == MoveKind::place; }
    void add(Ground ground) { grounds_.push_back(ground); }

    void watch_features() {
        ClaimedFeatures seen;
        for (const Standing& figure : shown_.figures) {
            const FeatureId id = shown_.board.feature_of(figure.node);
            if (!is_follower(figure.kind) || !seen.add_once(id)) continue;
            const Feature feature = survey(shown_, id);
            if (feature.leaders.has(player_)) watch_contest(id, feature);
            if (std::ranges::count(shown_.board.just_finished(), id) > 0)
                watch_finished(id, feature);
            else if (feature.kind != SegmentKind::field && !feature.finished && is_placement())
                feature.leaders.has(player_) ? watch_own(id, feature) : watch_rivals(id, feature);
        }
    }

    // The held features that went into this one.
    ClaimedFeatures parts_of(FeatureId id) const {
        ClaimedFeatures parts;
        for (const Standing& figure : before_.figures)
            if (stands_in(shown_, figure, id)) parts.add_once(before_.board.feature_of(figure.node));
        return parts;
    }

    void watch_contest(FeatureId id, const Feature& feature) {
        Set<Seat> led_by;
        for (FeatureId part : parts_of(id))
            if (const Set<Seat> leaders = leaders_in(before_, part); !leaders.has(player_)) led_by.add(leaders);
        if (led_by.empty()) return;
        add({feature.leaders.size() == 1 ? Kind::takes_over : Kind::shares, feature.kind, led_by});
    }

    void watch_finished(FeatureId id, const Feature& feature) {
        const auto own = static_cast<int>(std::ranges::count_if(
            feature.figures, [&](Figure figure) { return figure.owner == player_ && is_follower(figure.kind); }));
        const int points = worth(shown_.rules, tally(shown_.board, id), true).total();
        if (feature.leaders.has(player_))
            add({after_.turn.step == Step::dragon ? Kind::finishes_for_dragon : Kind::finishes,
                 feature.kind,
                 {},
                 points,
                 own});
        else if (own > 0)
            add({Kind::frees, feature.kind});
    }

    // Finishing takes at least one more tile in each gap.
    int least_worth(FeatureId id, const Feature& feature, bool finished) const {
        Tally counted = tally(shown_.board, id);
        if (finished) counted.tiles += static_cast<int>(feature.empty_cells.size());
        return worth(shown_.rules, counted, finished).total();
    }

    void watch_own(FeatureId id, const Feature& feature) {
        const ClaimedFeatures parts = parts_of(id);
        const Tally counted = tally(shown_.board, id);
        const auto is_smaller = [&](FeatureId part) { return tally(before_.board, part).tiles < counted.tiles; };
        if (!std::ranges::all_of(parts, is_smaller)) return;

        const bool can_finish = fewest_fitting(shown_, id) > 0;
        const int points = least_worth(id, feature, can_finish);
        if (!parts.empty() && can_finish && is_enclosure(feature.kind))
            add({Kind::surrounds, feature.kind, {}, points, counted.tiles});
        else if (!parts.empty())
            add({can_finish ? Kind::extends : Kind::extends_for_end, feature.kind, {}, points});
        if (const int copies = is_enclosure(feature.kind) ? 0 : copies_finishing(shown_, id); copies > 0)
            add({Kind::nears_finish, feature.kind, {}, 0, copies});
    }

    void watch_rivals(FeatureId id, const Feature& feature) {
        if (shown_.bag.size() == 0) return;
        int earlier = std::numeric_limits<int>::max();
        for (FeatureId part : parts_of(id))
            earlier = std::min(earlier, fewest_fitting(before_, part, choice_.move.tile));
        const int copies = fewest_fitting(shown_, id);
        if (copies < earlier && copies <= few_tiles)
            add({copies == 0 ? Kind::traps : Kind::hinders, feature.kind, feature.leaders, 0, copies});
    }

    void watch_figure_move() {
        switch (figure_move_.kind) {
            case MoveKind::figure: return watch_new_figure(shown_.figures.back());
            case MoveKind::fairy: return add({Kind::fairy});
            case MoveKind::recall:
                for (const Award& award : events_.awards)
                    if (award.occasion == Occasion::recalled)
                        add({Kind::recalls, award.feature.kind, {}, award.payments.front().sum.total()});
                return;
            case MoveKind::princess:
                return add(
                    {Kind::princess, SegmentKind::city, without({events_.homecomings.front().figure.owner}, player_)});
            default: return watch_pass();
        }
    }

    void watch_new_figure(const Standing& figure) {
        const FeatureId id = shown_.board.feature_of(figure.node);
        const Feature feature = survey(shown_, id);
        if (figure.kind == FigureKind::builder) return add({Kind::builder, feature.kind});
        if (figure.kind == FigureKind::pig) return add({Kind::pig});
        if (feature.kind == SegmentKind::field) {
            const State bare = before_scoring(before_, is_placement() ? Choice{choice_.move} : Choice{Move::pass()});
            const auto open = std::ranges::count(feature.cities, false, &Feature::City::finished);
            return add({Kind::claims_field,
                        feature.kind,
                        {},
                        points_from_fields(shown_, player_) - points_from_fields(bare, player_),
                        shown_.bag.size() > 0 ? static_cast<int>(open) : 0});
        }
        if (feature.finished) return;
        const bool can_finish = fewest_fitting(shown_, id) > 0;
        add({can_finish ? Kind::claims : Kind::claims_for_end, feature.kind, {}, least_worth(id, feature, can_finish)});
    }

    void watch_pass() {
        MoveList moves;
        figure_moves(shown_, moves);
        const auto places_meeple = [](Move move) { return move.kind == MoveKind::figure && is_meeple(move.figure); };
        if (shown_.bag.size() == 0 || std::ranges::none_of(moves, places_meeple)) return;
        add({.kind = Kind::keeps_followers, .count = shown_.meeples_in_hand(player_)});
    }

    void watch_tile() {
        int goods = 0;
        for (const GoodsTaken& taken : events_.goods) goods += taken.count;
        if (goods > 0) add({.kind = Kind::goods, .count = goods});
        if (const auto way = way_in(shown_, player_))
            add({Kind::prepares_join, way->kind, way->leaders, 0, way->copies});
        if (!is_placement()) return;
        if (shown_.turn.earned_second && after_.turn.step != Step::over) add({Kind::second_tile});
        const int gain =
            points_from_fields(before_scoring(before_, {choice_.move}), player_) - points_from_fields(before_, player_);
        if (gain > 0) add({.kind = Kind::feeds_fields, .points = gain});
    }

    void watch_dragon() {
        for (const Standing& figure : before_.figures) {
            const bool is_eaten = before_.board.tile_of(figure.node).cell == choice_.move.cell;
            if (is_eaten && figure.owner != player_ && is_follower(figure.kind))
                add({Kind::eats, before_.board.segment_of(figure.node).kind, {figure.owner}});
        }
        if (after_.turn.step != Step::dragon) return;
        for (std::size_t number = 0; number < before_.players; ++number) {
            const int change =
                steps_to_follower(choice_.move.cell, seat(number)) - steps_to_follower(*before_.dragon, seat(number));
            if (seat(number) == player_ && change > 0) add({Kind::dragon_leaves});
            if (seat(number) != player_ && change < 0 && grounds_.empty())
                add({.kind = Kind::dragon_nears, .rivals = {seat(number)}});
        }
    }

    int steps_to_follower(Cell from, Seat owner) const {
        int steps = 4 * Position::reach;
        for (const Standing& figure : before_.figures) {
            const Cell cell = before_.board.tile_of(figure.node).cell;
            if (figure.owner == owner && is_follower(figure.kind)) steps = std::min(steps, steps_between(from, cell));
        }
        return steps;
    }

    // For a choice with nothing else to show for itself.
    void sum_up() {
        Scores earlier = scores_if_ended(before_);
        for (const Award& award : events_.awards)
            if (award.occasion == Occasion::turn_began) earlier[player_] += award.payments.front().sum.total();
        const Scores later = scores_if_ended(after_);
        Ground ground;
        for (std::size_t number = 0; number < before_.players; ++number) {
            const int gain = later[number] - earlier[number];
            if (seat(number) != player_ && gain > ground.points)
                ground = {Kind::helps_rivals, {}, {seat(number)}, gain};
        }
        if (const int gain = later[player_] - earlier[player_]; gain > 0 && ground.rivals.empty())
            ground = {.kind = Kind::gains, .points = gain};
        add(ground);
    }

    const State& before_;
    const Choice& choice_;
    Seat player_;
    Move figure_move_;
    State shown_;
    State after_;
    Events events_;
    std::vector<Ground> grounds_;
};

}  // namespace

std::vector<Ground> grounds_for(const State& state, const Choice& choice) { return Witness(state, choice).grounds(); }

State before_scoring(const State& state, const Choice& choice) {
    State shown = state;
    if (choice.move.kind == MoveKind::place || choice.move.kind == MoveKind::dragon) play(shown, choice.move);
    const Move move = choice.then.value_or(choice.move);
    const bool moves_figure = move.kind == MoveKind::figure || move.kind == MoveKind::recall ||
                              move.kind == MoveKind::princess || move.kind == MoveKind::fairy;
    if (moves_figure) move_figure(shown, move);
    return shown;
}

}  // namespace bastide::ai
