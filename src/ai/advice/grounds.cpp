#include "ai/advice/grounds.hpp"

#include "ai/advice/count_grounds.hpp"
#include "ai/advice/dragon_grounds.hpp"
#include "ai/advice/feature_grounds.hpp"
#include "ai/advice/prize_grounds.hpp"
#include "ai/advice/solo_grounds.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/fairy.hpp"
#include "rules/placement.hpp"
#include "rules/scoring.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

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

// The grounds for a tile or a figure move: those of its features, and then all else that it does.
class TurnGrounds {
public:
    TurnGrounds(const State& state, const Choice& choice) : made_(state, choice) {}

    std::vector<Ground> grounds() {
        note_challenges();
        add_all(grounds_of_features(made_, held_features()));
        note_city();
        add_all(grounds_of_titles(made_.before, made_.sequel));
        note_figure_move();
        note_fairy();
        note_tile();
        const Scores gains = gains_in(made_.after);
        if (std::ranges::none_of(grounds_, [](const Ground& ground) { return ground.kind < Kind::gives_nothing; })) {
            if (made_.before.players > 1) note_idle_tile(gains);
            add(why_no_meeple());
        } else if (made_.figure_move.kind == MoveKind::pass &&
                   made_.after.meeples_in_hand(made_.player) == made_.before.meeples_in_hand(made_.player)) {
            if (const Ground why = why_no_meeple(); why.kind == Kind::keeps_followers) add(why);
        }
        note_drawbacks(gains);
        return grounds_;
    }

private:
    using Kind = Ground::Kind;

    void add(Ground ground) { grounds_.push_back(ground); }
    void add_all(const std::vector<Ground>& more) { grounds_.insert(grounds_.end(), more.begin(), more.end()); }

    ClaimedFeatures held_features() const {
        ClaimedFeatures held;
        for (const PlacedFigure& figure : made_.unscored.figures)
            if (const FeatureId id = made_.unscored.board.feature_of(figure.node); !lost_.contains(id))
                held.add_once(id);
        return held;
    }

    void note_challenges() {
        const std::set<Cell> reach = dragon_reach(made_.after);
        for (const Homecoming& home : made_.sequel.events.homecomings) {
            if (home.cause != Homecoming::Cause::challenge) continue;
            const FeatureId id = made_.unscored.board.feature_at(home.figure.spot);
            if (reach.contains(home.figure.spot.cell) || reach.contains(survey(made_.unscored, id).rival->cell))
                continue;
            lost_.add_once(id);
            add(ground_of_loser(home.figure, made_.player));
        }
        add_all(grounds_of_challenges(made_.before, made_.after, made_.player));
    }

    void note_city() {
        if (made_.after.turn.step == Step::send) add({Kind::may_send});
        if (made_.after.turn.step != Step::deploy) return;
        Set<Seat> contenders;
        for (const Sequel::Offer& offer : made_.sequel.offers) {
            const Scores strength = strength_in(made_.unscored, offer.feature);
            if (leaders_of(strength) != Set{offer.player} &&
                strength_if_deployed(made_.unscored, made_.sequel, offer.feature)[offer.player] >=
                    std::ranges::max(strength))
                contenders.add(offer.player);
        }
        for (std::size_t number = 0; number < made_.before.players; ++number)
            if (const Seat one = seat(number); contenders.has(one))
                add({.kind = one == made_.player ? Kind::may_deploy : Kind::rivals_may_deploy,
                     .rivals = without({one}, made_.player)});
    }

    void note_figure_move() {
        if (made_.figure_move.kind == MoveKind::figure) note_new_figure(made_.unscored.figures.back());
        if (made_.figure_move.kind == MoveKind::princess)
            add({.kind = Kind::princess,
                 .rivals = without({made_.events.homecomings.front().figure.owner}, made_.player)});
        for (const Award& award : made_.events.awards)
            if (award.occasion == Occasion::recalled)
                add({.kind = Kind::recalls, .points = award.payments.front().sum.total()});
    }

    // A follower anywhere but in a field is told of with his feature.
    void note_new_figure(const PlacedFigure& figure) {
        const FeatureId id = made_.unscored.board.feature_of(figure.node);
        const Feature feature = survey(made_.unscored, id);
        // One tile must extend the feature, and another be left to be the second.
        if (figure.kind == FigureKind::builder && tiles_to_come(made_.unscored) >= 2 &&
            gaps_of(made_.unscored, id).most_fitting > 0)
            add({Kind::builder, feature.kind});
        if (feature.kind != SegmentKind::field) return;

        const int points =
            points_from_fields(made_.unscored, made_.player) - points_from_fields(with_tile_alone(), made_.player);
        if (figure.kind == FigureKind::pig) return add({.kind = Kind::pig, .points = points});
        const auto open = static_cast<int>(std::ranges::count(feature.cities, false, &Feature::City::finished));
        add({.kind = Kind::claims_field, .points = points, .count = made_.is_last_tile() ? 0 : open});
    }

    State with_tile_alone() const {
        return made_.is_placement() ? before_scoring(made_.before, {made_.choice.move}) : made_.before;
    }

    // The dragon can't enter her tile, so what she pays is certain even while it walks.
    void note_fairy() {
        const PlacedFigure* host =
            find_figure(made_.unscored, [](const PlacedFigure& figure) { return figure.with_fairy; });
        if (host == nullptr || host->owner != made_.player) return;
        const bool has_moved = made_.figure_move.kind == MoveKind::fairy;
        if (made_.is_just_finished(made_.unscored.board.feature_of(host->node)) || (has_moved && made_.is_last_tile()))
            add({.kind = Kind::fairy_scores, .points = fairy::scoring_points});
        else if (has_moved)
            add({Kind::fairy});
    }

    void note_tile() {
        int goods = 0;
        if (made_.unscored.rules.has(Expansion::traders_builders))
            for (FeatureId id : made_.unscored.board.just_finished())
                for (int of_a_kind : tally(made_.unscored.board, id).goods) goods += of_a_kind;
        if (goods > 0) add({.kind = Kind::goods, .count = goods});
        if (made_.unscored.turn.earned_second && !made_.is_last_tile()) add({Kind::second_tile});
        if (const int gain =
                points_from_fields(with_tile_alone(), made_.player) - points_from_fields(made_.before, made_.player);
            gain != 0)
            add({.kind = gain > 0 ? Kind::feeds_fields : Kind::starves_fields, .points = std::abs(gain)});
        if (const auto threatened = static_cast<int>(followers_in_reach(made_.after, made_.player).size());
            threatened > 0)
            add({.kind = Kind::dragon_threatens, .count = threatened});
    }

    // In each player's score if the game ended, less the fairy's point for the turn, which any choice would bring.
    Scores gains_in(const State& later) const {
        Scores gains = scores_if_ended(later);
        const Scores earlier = scores_if_ended(made_.before);
        for (std::size_t number = 0; number < made_.before.players; ++number) gains[number] -= earlier[number];
        for (const Award& award : made_.events.awards)
            if (award.occasion == Occasion::turn_began) gains[made_.player] -= award.payments.front().sum.total();
        return gains;
    }

    Ground greatest_gift(const Scores& gains) const {
        Ground gift{Kind::helps_rivals};
        for (std::size_t number = 0; number < made_.before.players; ++number) {
            if (seat(number) == made_.player || gains[number] <= gift.points) continue;
            gift.rivals = {seat(number)};
            gift.points = gains[number];
        }
        return gift;
    }

    bool another_place_gives_less(int points) const {
        bool found = false;
        State trial = made_.before;
        Placements(made_.before, made_.choice.move.tile).for_each([&](Tile tile) {
            if (found) return;
            trial.assign(made_.before);
            play(trial, Choice{Move::place(tile), Move::pass()});
            found = greatest_gift(gains_in(trial)).points < points;
        });
        return found;
    }

    void note_idle_tile(const Scores& gains) {
        const int gift = greatest_gift(gains).points;
        if (gift == 0) return add({Kind::gives_nothing});
        if (made_.is_placement() && !another_place_gives_less(gift)) return add({Kind::gives_least});
        if (made_.is_last_tile()) return;
        for (FeatureId id : held_features()) {
            const Feature feature = survey(made_.unscored, id);
            if (feature.kind == SegmentKind::field || feature.finished || feature.leaders.has(made_.player)) continue;
            const auto is_leaders_meeple = [&](Figure one) {
                return is_meeple(one.kind) && feature.leaders.has(one.owner);
            };
            if (made_.has_grown(id) && std::ranges::any_of(feature.figures, is_leaders_meeple))
                return add({.kind = Kind::ties_up,
                            .feature = feature.kind,
                            .rivals = feature.leaders,
                            .is_shrine = made_.is_shrine(id)});
        }
    }

    // Never asked of a choice that places one, which always has a claim, a finished feature or a lost challenge to
    // show.
    Ground why_no_meeple() const {
        if (made_.before.meeples_in_hand(made_.player) == 0) return {Kind::no_meeple};
        MoveList moves;
        figure_moves(with_tile_alone(), moves);
        const auto places_meeple = [](Move move) { return move.kind == MoveKind::figure && is_meeple(move.figure); };
        if (std::ranges::none_of(moves, places_meeple)) return {Kind::no_room};
        if (made_.is_last_tile()) return {Kind::last_tile};
        return {.kind = Kind::keeps_followers, .count = made_.after.meeples_in_hand(made_.player)};
    }

    void note_drawbacks(const Scores& gains) {
        if (gains[made_.player] < 0 && std::ranges::count(grounds_, Kind::starves_fields, &Ground::kind) == 0)
            add({.kind = Kind::loses, .points = -gains[made_.player]});
        const Ground gift = greatest_gift(gains);
        const auto tells_of_it = [&](const Ground& ground) {
            Set<Seat> all = ground.rivals;
            all.add(gift.rivals);
            return ground.kind == Kind::finishes_for_rivals && all == ground.rivals;
        };
        if (gift.points > 0 && std::ranges::none_of(grounds_, tells_of_it)) add(gift);
    }

    MadeMove made_;
    ClaimedFeatures lost_;  // in a challenge, so that there is no more to say of them
    std::vector<Ground> grounds_;
};

std::vector<Ground> unsorted_grounds(const State& state, const Choice& choice) {
    if (choice.move.draws() && choice.move.kind != MoveKind::place) return {{Ground::Kind::fits_nowhere}};
    switch (state.turn.step) {
        case Step::tile:
        case Step::figure: return state.rules.solo ? solo_grounds(state, choice) : TurnGrounds(state, choice).grounds();
        case Step::score: return solo_grounds(state, choice);
        case Step::deploy: return grounds_for_deploying(state, choice.move);
        case Step::send: return grounds_for_sending(state, choice.move);
        case Step::count: return grounds_for_count(state, choice.move);
        case Step::dragon: return grounds_for_step(state, choice.move);
        case Step::over: break;
    }
    return {};
}

}  // namespace

std::vector<Ground> grounds_for(const State& state, const Choice& choice) {
    std::vector<Ground> grounds = unsorted_grounds(state, choice);
    std::ranges::stable_sort(grounds, {}, &Ground::kind);
    return grounds;
}

}  // namespace bastide::ai
