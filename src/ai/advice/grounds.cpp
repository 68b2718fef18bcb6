#include "ai/advice/grounds.hpp"

#include "ai/advice/count_grounds.hpp"
#include "ai/advice/dragon_grounds.hpp"
#include "ai/advice/lookout.hpp"
#include "ai/advice/prize_grounds.hpp"
#include "ai/advice/solo_grounds.hpp"
#include "rules/farmers.hpp"
#include "rules/figure_moves.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/fairy.hpp"
#include "rules/placement.hpp"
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

// Finds the grounds for a tile or a figure move by comparing the table before it with the table after. Nodes keep
// their ids, so figures link the two.
class MoveComparison {
public:
    MoveComparison(const State& state, const Choice& choice)
        : before_(state),
          choice_(choice),
          player_(state.turn.to_move),
          figure_move_(choice.then.value_or(choice.move)),
          unscored_(before_scoring(state, choice)),
          old_table_(state),
          after_(state),
          sequel_(sequel_of(state, choice)) {
        old_table_.bag = unscored_.bag;
        play(after_, choice, &events_);
    }

    std::vector<Ground> grounds() {
        note_challenges();
        note_features();
        note_city();
        add_all(grounds_of_titles(before_, sequel_));
        note_figure_move();
        note_fairy();
        note_tile();
        const Scores gains = gains_in(after_);
        if (std::ranges::none_of(grounds_, [](const Ground& ground) { return ground.kind < Kind::gives_nothing; })) {
            if (before_.players > 1) note_idle_tile(gains);
            add(why_no_meeple());
        } else if (figure_move_.kind == MoveKind::pass &&
                   after_.meeples_in_hand(player_) == before_.meeples_in_hand(player_)) {
            if (const Ground why = why_no_meeple(); why.kind == Kind::keeps_followers) add(why);
        }
        note_drawbacks(gains);
        return grounds_;
    }

private:
    using Kind = Ground::Kind;

    bool is_placement() const { return choice_.move.kind == MoveKind::place; }
    bool is_last_tile() const { return !will_draw(unscored_); }
    bool is_just_finished(FeatureId id) const { return std::ranges::count(unscored_.board.just_finished(), id) > 0; }
    void add(Ground ground) { grounds_.push_back(ground); }
    void add_all(const std::vector<Ground>& more) { grounds_.insert(grounds_.end(), more.begin(), more.end()); }
    bool is_shrine(FeatureId id) const { return unscored_.board.segment_of(static_cast<NodeId>(id)).name.is_shrine; }

    ClaimedFeatures held_features() const {
        ClaimedFeatures held;
        for (const PlacedFigure& figure : unscored_.figures)
            if (const FeatureId id = unscored_.board.feature_of(figure.node); !lost_.contains(id)) held.add_once(id);
        return held;
    }

    // The held features that went into this one.
    ClaimedFeatures parts_of(FeatureId id) const {
        ClaimedFeatures parts;
        for (const PlacedFigure& figure : before_.figures)
            if (stands_in(unscored_, figure, id)) parts.add_once(before_.board.feature_of(figure.node));
        return parts;
    }

    bool has_grown(FeatureId id) const {
        const ClaimedFeatures parts = parts_of(id);
        const int tiles = tally(unscored_.board, id).tiles;
        return !parts.empty() &&
               std::ranges::all_of(parts, [&](FeatureId part) { return tally(before_.board, part).tiles < tiles; });
    }

    // A tile changes what fits mostly on the cells beside it.
    bool has_gap_beside_tile(const Feature& feature) const {
        return is_placement() && std::ranges::any_of(feature.empty_cells, [&](Cell cell) {
                   return steps_between(cell, choice_.move.cell) == 1;
               });
    }

    void note_challenges() {
        const std::set<Cell> reach = dragon_reach(after_);
        for (const Homecoming& home : sequel_.events.homecomings) {
            if (home.cause != Homecoming::Cause::challenge) continue;
            const FeatureId id = unscored_.board.feature_at(home.figure.spot);
            if (reach.contains(home.figure.spot.cell) || reach.contains(survey(unscored_, id).rival->cell)) continue;
            lost_.add_once(id);
            add(ground_of_loser(home.figure, player_));
        }
        add_all(grounds_of_challenges(before_, after_, player_));
    }

    void note_city() {
        if (after_.turn.step == Step::send) add({Kind::may_send});
        if (after_.turn.step != Step::deploy) return;
        Set<Seat> contenders;
        for (const Sequel::Offer& offer : sequel_.offers) {
            const Scores strength = strength_in(unscored_, offer.feature);
            if (leaders_of(strength) != Set{offer.player} &&
                strength_if_deployed(unscored_, sequel_, offer.feature)[offer.player] >= std::ranges::max(strength))
                contenders.add(offer.player);
        }
        for (std::size_t number = 0; number < before_.players; ++number)
            if (const Seat one = seat(number); contenders.has(one))
                add({.kind = one == player_ ? Kind::may_deploy : Kind::rivals_may_deploy,
                     .rivals = without({one}, player_)});
    }

    void note_features() {
        for (FeatureId id : held_features()) {
            const std::size_t known = grounds_.size();
            note_feature(id);
            for (Ground& ground : std::span(grounds_).subspan(known)) ground.is_shrine = is_shrine(id);
        }
    }

    void note_feature(FeatureId id) {
        const Feature feature = survey(unscored_, id);
        const bool leads = feature.leaders.has(player_);
        leads ? note_contest(id, feature) : note_lost_lead(id, feature);
        if (is_just_finished(id)) note_finished(id, feature);
        if (feature.finished) return;
        if (!is_enclosure(feature.kind)) leads ? note_ways_into_own(id, feature) : note_way_in(id, feature);
        if (feature.kind != SegmentKind::field) leads ? note_own(id, feature) : note_rivals(id, feature);
    }

    void note_contest(FeatureId id, const Feature& feature) {
        Set<Seat> led_by;
        for (FeatureId part : parts_of(id))
            if (const Set<Seat> leaders = leaders_in(before_, part); !leaders.has(player_)) led_by.add(leaders);
        if (led_by.empty()) return;
        add({feature.leaders.size() == 1 ? Kind::takes_over : Kind::shares, feature.kind, led_by});
    }

    void note_lost_lead(FeatureId id, const Feature& feature) {
        const auto was_led = [&](FeatureId part) { return leaders_in(before_, part).has(player_); };
        if (feature.strength[player_] > 0 && !is_enclosure(feature.kind) && std::ranges::any_of(parts_of(id), was_led))
            add({Kind::outnumbered, feature.kind});
    }

    void note_finished(FeatureId id, const Feature& feature) {
        const auto meeples = static_cast<int>(std::ranges::count_if(
            feature.figures, [&](Figure figure) { return figure.owner == player_ && is_meeple(figure.kind); }));
        const int points = worth(unscored_.rules, tally(unscored_.board, id), true).total();
        if (feature.leaders.has(player_)) {
            Scores rivals = strength_if_deployed(unscored_, sequel_, id);
            rivals[player_] = 0;
            const Kind kind = is_in_dragons_reach(id, {player_})                     ? Kind::finishes_for_dragon
                              : std::ranges::max(rivals) > feature.strength[player_] ? Kind::finishes_contested
                                                                                     : Kind::finishes;
            return add({kind, feature.kind, {}, points, meeples});
        }
        if (meeples > 0) add({Kind::frees, feature.kind, {}, 0, meeples});
        if (!is_in_dragons_reach(id, feature.leaders))
            add({Kind::finishes_for_rivals, feature.kind, feature.leaders, points});
    }

    bool is_in_dragons_reach(FeatureId id, Set<Seat> owners) const {
        for (std::size_t owner = 0; owner < after_.players; ++owner) {
            if (!owners.has(seat(owner))) continue;
            for (const PlacedFigure& figure : followers_in_reach(after_, seat(owner)))
                if (stands_in(after_, figure, id)) return true;
        }
        return false;
    }

    void note_way_in(FeatureId id, const Feature& feature) {
        const int copies = copies_breaking_in(unscored_, player_, id);
        const auto was_shut = [&](FeatureId part) {
            return !leaders_in(before_, part).has(player_) && copies_breaking_in(old_table_, player_, part) == 0;
        };
        if (copies > 0 && std::ranges::all_of(parts_of(id), was_shut))
            add({Kind::prepares_join, feature.kind, feature.leaders, 0, copies});
    }

    void note_ways_into_own(FeatureId id, const Feature& feature) {
        const ClaimedFeatures parts = parts_of(id);
        if (parts.size() != 1 || !leaders_in(before_, parts[0]).has(player_)) return;
        for (std::size_t number = 0; number < unscored_.players; ++number) {
            const Seat rival = seat(number);
            const int earlier = feature.leaders.has(rival) ? 0 : copies_breaking_in(old_table_, rival, parts[0]);
            if (earlier == 0) continue;
            if (const int copies = copies_breaking_in(unscored_, rival, id); copies < earlier)
                add({Kind::defends, feature.kind, {rival}, 0, copies, earlier});
        }
    }

    // Finishing takes at least one more tile in each gap.
    int least_worth(FeatureId id, const Gaps& gaps) const {
        Tally counted = tally(unscored_.board, id);
        if (gaps.can_fill) counted.tiles += gaps.count;
        return worth(unscored_.rules, counted, gaps.can_fill).total();
    }

    bool could_be_finished(FeatureId id) const {
        return std::ranges::all_of(parts_of(id), [&](FeatureId part) { return gaps_of(old_table_, part).can_fill; });
    }

    void note_own(FeatureId id, const Feature& feature) {
        const bool is_new = parts_of(id).empty();
        const bool grew = has_grown(id);
        if (!is_new && !grew && !has_gap_beside_tile(feature)) return;

        const Gaps gaps = gaps_of(unscored_, id);
        const int points = least_worth(id, gaps);
        if (is_new)
            add({gaps.can_fill ? Kind::claims : Kind::claims_for_end, feature.kind, {}, points});
        else if (grew && gaps.can_fill && is_enclosure(feature.kind))
            add({Kind::surrounds, feature.kind, {}, 0, tally(unscored_.board, id).tiles});
        else if (grew)
            add({gaps.can_fill ? Kind::extends : Kind::extends_for_end, feature.kind, {}, points});
        else if (gaps.has_hole && could_be_finished(id))
            add({Kind::traps_own, feature.kind});
        if (is_enclosure(feature.kind) || !(is_new || grew)) return;
        if (const int copies = copies_finishing(unscored_, id); copies > 0)
            add({Kind::nears_finish, feature.kind, {}, 0, copies});
    }

    void note_rivals(FeatureId id, const Feature& feature) {
        if (is_last_tile() || !has_gap_beside_tile(feature) || !could_be_finished(id)) return;
        const auto tell = [&](Kind kind, int count, int earlier) {
            add({kind, feature.kind, feature.leaders, 0, count, earlier});
        };
        const Gaps gaps = gaps_of(unscored_, id);
        if (gaps.has_hole) return tell(Kind::traps, 0, 0);

        const ClaimedFeatures parts = parts_of(id);
        if (parts.size() != 1) return;
        const Gaps earlier = gaps_of(old_table_, parts[0]);
        const bool is_tighter = gaps.fewest_fitting > 0 && gaps.fewest_fitting < earlier.fewest_fitting;
        if (is_tighter && gaps.fewest_fitting <= few_tiles) return tell(Kind::hinders, gaps.fewest_fitting, 0);
        if (!is_enclosure(feature.kind)) {
            if (gaps.count > earlier.count) return tell(Kind::widens, gaps.count, earlier.count);
            const int finished_it = copies_finishing(old_table_, parts[0]);
            const int finishing = copies_finishing(unscored_, id);
            if (finishing < finished_it) return tell(Kind::delays, finishing, finished_it);
            if (finishing > finished_it || gaps.count < earlier.count) return;  // on the whole, it helps them
        }
        if (is_tighter) tell(Kind::hampers, gaps.fewest_fitting, earlier.fewest_fitting);
    }

    void note_figure_move() {
        if (figure_move_.kind == MoveKind::figure) note_new_figure(unscored_.figures.back());
        if (figure_move_.kind == MoveKind::princess)
            add({.kind = Kind::princess, .rivals = without({events_.homecomings.front().figure.owner}, player_)});
        for (const Award& award : events_.awards)
            if (award.occasion == Occasion::recalled)
                add({.kind = Kind::recalls, .points = award.payments.front().sum.total()});
    }

    // A follower anywhere but in a field is told of with his feature.
    void note_new_figure(const PlacedFigure& figure) {
        const FeatureId id = unscored_.board.feature_of(figure.node);
        const Feature feature = survey(unscored_, id);
        // One tile must extend the feature, and another be left to be the second.
        if (figure.kind == FigureKind::builder && tiles_to_come(unscored_) >= 2 &&
            gaps_of(unscored_, id).most_fitting > 0)
            add({Kind::builder, feature.kind});
        if (feature.kind != SegmentKind::field) return;

        const int points = points_from_fields(unscored_, player_) - points_from_fields(with_tile_alone(), player_);
        if (figure.kind == FigureKind::pig) return add({.kind = Kind::pig, .points = points});
        const auto open = static_cast<int>(std::ranges::count(feature.cities, false, &Feature::City::finished));
        add({.kind = Kind::claims_field, .points = points, .count = is_last_tile() ? 0 : open});
    }

    State with_tile_alone() const { return is_placement() ? before_scoring(before_, {choice_.move}) : before_; }

    // The dragon can't enter her tile, so what she pays is certain even while it walks.
    void note_fairy() {
        const PlacedFigure* host = find_figure(unscored_, [](const PlacedFigure& figure) { return figure.with_fairy; });
        if (host == nullptr || host->owner != player_) return;
        const bool has_moved = figure_move_.kind == MoveKind::fairy;
        if (is_just_finished(unscored_.board.feature_of(host->node)) || (has_moved && is_last_tile()))
            add({.kind = Kind::fairy_scores, .points = fairy::scoring_points});
        else if (has_moved)
            add({Kind::fairy});
    }

    void note_tile() {
        int goods = 0;
        if (unscored_.rules.has(Expansion::traders_builders))
            for (FeatureId id : unscored_.board.just_finished())
                for (int of_a_kind : tally(unscored_.board, id).goods) goods += of_a_kind;
        if (goods > 0) add({.kind = Kind::goods, .count = goods});
        if (unscored_.turn.earned_second && !is_last_tile()) add({Kind::second_tile});
        if (const int gain = points_from_fields(with_tile_alone(), player_) - points_from_fields(before_, player_);
            gain != 0)
            add({.kind = gain > 0 ? Kind::feeds_fields : Kind::starves_fields, .points = std::abs(gain)});
        if (const auto threatened = static_cast<int>(followers_in_reach(after_, player_).size()); threatened > 0)
            add({.kind = Kind::dragon_threatens, .count = threatened});
    }

    // In each player's score if the game ended, less the fairy's point for the turn, which any choice would bring.
    Scores gains_in(const State& later) const {
        Scores gains = scores_if_ended(later);
        const Scores earlier = scores_if_ended(before_);
        for (std::size_t number = 0; number < before_.players; ++number) gains[number] -= earlier[number];
        for (const Award& award : events_.awards)
            if (award.occasion == Occasion::turn_began) gains[player_] -= award.payments.front().sum.total();
        return gains;
    }

    Ground greatest_gift(const Scores& gains) const {
        Ground gift{Kind::helps_rivals};
        for (std::size_t number = 0; number < before_.players; ++number) {
            if (seat(number) == player_ || gains[number] <= gift.points) continue;
            gift.rivals = {seat(number)};
            gift.points = gains[number];
        }
        return gift;
    }

    bool another_place_gives_less(int points) const {
        bool found = false;
        State trial = before_;
        Placements(before_, choice_.move.tile).for_each([&](Tile tile) {
            if (found) return;
            trial.assign(before_);
            play(trial, Choice{Move::place(tile), Move::pass()});
            found = greatest_gift(gains_in(trial)).points < points;
        });
        return found;
    }

    void note_idle_tile(const Scores& gains) {
        const int gift = greatest_gift(gains).points;
        if (gift == 0) return add({Kind::gives_nothing});
        if (is_placement() && !another_place_gives_less(gift)) return add({Kind::gives_least});
        if (is_last_tile()) return;
        for (FeatureId id : held_features()) {
            const Feature feature = survey(unscored_, id);
            if (feature.kind == SegmentKind::field || feature.finished || feature.leaders.has(player_)) continue;
            const auto is_leaders_meeple = [&](Figure one) {
                return is_meeple(one.kind) && feature.leaders.has(one.owner);
            };
            if (has_grown(id) && std::ranges::any_of(feature.figures, is_leaders_meeple))
                return add({.kind = Kind::ties_up,
                            .feature = feature.kind,
                            .rivals = feature.leaders,
                            .is_shrine = is_shrine(id)});
        }
    }

    // Never asked of a choice that places one, which always has a claim, a finished feature or a lost challenge to
    // show.
    Ground why_no_meeple() const {
        if (before_.meeples_in_hand(player_) == 0) return {Kind::no_meeple};
        MoveList moves;
        figure_moves(with_tile_alone(), moves);
        const auto places_meeple = [](Move move) { return move.kind == MoveKind::figure && is_meeple(move.figure); };
        if (std::ranges::none_of(moves, places_meeple)) return {Kind::no_room};
        if (is_last_tile()) return {Kind::last_tile};
        return {.kind = Kind::keeps_followers, .count = after_.meeples_in_hand(player_)};
    }

    void note_drawbacks(const Scores& gains) {
        if (gains[player_] < 0 && std::ranges::count(grounds_, Kind::starves_fields, &Ground::kind) == 0)
            add({.kind = Kind::loses, .points = -gains[player_]});
        const Ground gift = greatest_gift(gains);
        const auto tells_of_it = [&](const Ground& ground) {
            Set<Seat> all = ground.rivals;
            all.add(gift.rivals);
            return ground.kind == Kind::finishes_for_rivals && all == ground.rivals;
        };
        if (gift.points > 0 && std::ranges::none_of(grounds_, tells_of_it)) add(gift);
    }

    const State& before_;
    const Choice& choice_;
    Seat player_;
    Move figure_move_;
    State unscored_;   // with the tile and the figure move
    State old_table_;  // the table before, with the bag after, so that counts of tiles compare like with like
    State after_;
    Events events_;
    Sequel sequel_;
    ClaimedFeatures lost_;  // in a challenge, so that there is no more to say of them
    std::vector<Ground> grounds_;
};

std::vector<Ground> unsorted_grounds(const State& state, const Choice& choice) {
    if (choice.move.draws() && choice.move.kind != MoveKind::place) return {{Ground::Kind::fits_nowhere}};
    switch (state.turn.step) {
        case Step::tile:
        case Step::figure:
            return state.rules.solo ? solo_grounds(state, choice) : MoveComparison(state, choice).grounds();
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
