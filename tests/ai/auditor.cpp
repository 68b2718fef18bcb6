#include "ai/auditor.hpp"

#include "ai/audited_move.hpp"

namespace bastide::test {
namespace {

class Auditor : AuditedMove {
public:
    using AuditedMove::AuditedMove;

    bool holds(const ai::Ground& claim) const {
        const auto some = [&](auto test) {
            return std::ranges::any_of(held_, [&](const Held& one) { return is_named(one, claim) && test(one); });
        };
        const auto mine = [&](auto test) {
            return some([&](const Held& one) { return one.leaders.has(me_) && test(one); });
        };
        const auto theirs = [&](auto test) {
            return !claim.rivals.has(me_) &&
                   some([&](const Held& one) { return one.leaders == claim.rivals && test(one); });
        };
        const auto pays = [&](const Held& one, bool finished) {
            const int more = finished ? static_cast<int>(one.gaps.size()) : 0;
            return plain_worth(rules(), one.plain, finished, more) == claim.points;
        };
        const auto eats = [&](auto is_kind) {
            return !claim.rivals.has(me_) && std::ranges::any_of(eaten(), [&](Figure figure) {
                return claim.rivals == Set{figure.owner} && is_kind(figure);
            });
        };
        const auto as_before = [&](const Held& one) { return held_at(before_.plain, oldest_spot(one)); };

        switch (claim.kind) {
            case Claim::takes_over:
            case Claim::shares:
                return mine([&](const Held& one) {
                    return (one.leaders.size() == 1) == (claim.kind == Claim::takes_over) && !claim.rivals.empty() &&
                           led_by_others(one) == claim.rivals;
                });
            case Claim::finishes:
            case Claim::finishes_contested:
            case Claim::finishes_for_dragon:
                return mine([&](const Held& one) {
                    return one.plain.finished() && pays(one, true) && one.count(me_, is_meeple) == claim.count &&
                           is_at_risk(one, {me_}) == (claim.kind == Claim::finishes_for_dragon) &&
                           (claim.kind != Claim::finishes || !can_be_taken(one)) &&
                           (claim.kind != Claim::finishes_contested || after_.plain.step == Step::dragon ||
                            can_be_taken(one));
                });
            case Claim::finishes_for_rivals:
                return theirs([&](const Held& one) {
                    return one.plain.finished() && pays(one, true) && !is_at_risk(one, one.leaders);
                });
            case Claim::frees:
                return some([&](const Held& one) {
                    return one.plain.finished() && !one.leaders.has(me_) && claim.count > 0 &&
                           one.count(me_, is_meeple) == claim.count;
                });
            case Claim::fairy_scores: {
                const auto host = fairys_host(table_);
                return claim.points == 3 && host && (is_last() || held_at(table_, host->spot).plain.finished());
            }
            case Claim::fairy: {
                const auto host = fairys_host(after_.plain);
                return host && !is_last() && !reach_.contains(host->spot.cell) &&
                       !held_at(table_, host->spot).plain.finished();
            }
            case Claim::traps: return theirs([&](const Held& one) { return fewest(laid_, one) == 0; });
            case Claim::traps_own: return mine([&](const Held& one) { return fewest(laid_, one) == 0; });
            case Claim::hinders:
                return claim.count > 0 && theirs([&](const Held& one) { return fewest(laid_, one) == claim.count; });
            case Claim::hampers:
                return claim.count < claim.earlier && theirs([&](const Held& one) {
                           return fewest(laid_, one) == claim.count && fewest(before_, as_before(one)) == claim.earlier;
                       });
            case Claim::widens:
                return claim.count > claim.earlier && theirs([&](const Held& one) {
                           return std::ssize(one.gaps) == claim.count &&
                                  std::ssize(as_before(one).gaps) == claim.earlier;
                       });
            case Claim::delays:
                return claim.count < claim.earlier && theirs([&](const Held& one) {
                           return finishing(laid_, one) == claim.count &&
                                  finishing(before_, as_before(one)) == claim.earlier;
                       });
            case Claim::nears_finish:
                return claim.count > 0 && mine([&](const Held& one) { return finishing(laid_, one) == claim.count; });
            case Claim::prepares_join:
                return claim.count > 0 && theirs([&](const Held& one) {
                           return breaking_in(laid_, table_, one, {me_}) == claim.count &&
                                  std::ranges::all_of(parts_of(one), [&](const Held& part) {
                                      return breaking_in(before_, before_.plain, part, {me_}) == 0;
                                  });
                       });
            case Claim::defends:
                return claim.count < claim.earlier && mine([&](const Held& one) {
                           return !is_new(one) && breaking_in(laid_, table_, one, claim.rivals) == claim.count &&
                                  breaking_in(before_, before_.plain, as_before(one), claim.rivals) == claim.earlier;
                       });
            case Claim::claims:
                return mine([&](const Held& one) { return is_new(one) && can_finish(one) && pays(one, true); });
            case Claim::claims_for_end:
                return mine([&](const Held& one) { return is_new(one) && is_stuck(one) && pays(one, false); });
            case Claim::extends:
                return mine([&](const Held& one) { return grew(one) && can_finish(one) && pays(one, true); });
            case Claim::extends_for_end:
                return mine([&](const Held& one) { return grew(one) && is_stuck(one) && pays(one, false); });
            case Claim::surrounds:
                return mine(
                    [&](const Held& one) { return grew(one) && can_finish(one) && one.plain.tiles == claim.count; });
            case Claim::ties_up:
                return theirs([&](const Held& one) {
                    return !one.plain.finished() && !is_last() &&
                           std::ranges::any_of(one.figures, is_meeple, &Figure::kind);
                });
            case Claim::claims_field:
                return has_put(is_meeple) && held_at(table_, newcomer().spot).plain.kind == SegmentKind::field &&
                       earned_by_newcomer() == claim.points &&
                       claim.count == (is_last() ? 0 : open_cities_by(newcomer().spot));
            case Claim::pig:
                return has_put([](FigureKind kind) { return kind == FigureKind::pig; }) &&
                       earned_by_newcomer() == claim.points;
            case Claim::builder:
                return has_put([](FigureKind kind) { return kind == FigureKind::builder; }) && bag().size() >= 2 &&
                       held_at(table_, newcomer().spot).plain.kind == claim.feature &&
                       copies_passing(laid_.state, bag(), held_at(table_, newcomer().spot).gaps) > 0;
            case Claim::feeds_fields:
                return claim.points > 0 && from_fields(laid_.plain) - from_fields(before_.plain) == claim.points;
            case Claim::recalls:
                return last_move().kind == MoveKind::recall && earned_by(laid_.plain, me_, [&](const Figure& one) {
                                                                   return one.owner == me_ &&
                                                                          one.kind == FigureKind::abbot;
                                                               }) == claim.points;
            case Claim::princess:
                return last_move().kind == MoveKind::princess &&
                       std::ranges::any_of(laid_.plain.figures, [&](Figure one) {
                           return std::ranges::count(table_.figures, one) == 0 &&
                                  claim.rivals == (one.owner == me_ ? Set<Seat>{} : Set{one.owner});
                       });
            case Claim::second_tile: {
                const State next = turn_ended().state;
                return next.turn.step == Step::tile && next.turn.to_move == me_ && next.turn.is_second_tile;
            }
            case Claim::goods: return goods_of(turn_ended().plain) - goods_of(before_.plain) == claim.count;
            case Claim::eats:
                return eats([&](Figure one) {
                    return is_follower(one.kind) && is_named(held_at(before_.plain, one.spot), claim);
                });
            case Claim::eats_builder: return eats([](Figure one) { return one.kind == FigureKind::builder; });
            case Claim::eats_pig: return eats([](Figure one) { return one.kind == FigureKind::pig; });
            case Claim::eats_own: return std::ranges::count(eaten(), me_, &Figure::owner) == claim.count;
            case Claim::dragon_fasts: return eaten().empty();
            case Claim::dragon_threatens: return followers_on(after_.plain, reach_) == claim.count;
            case Claim::dragon_spares:
                return followers_on(before_.plain, cells_walked(before_.state)) > 0 &&
                       followers_on(after_.plain, reach_) == 0 && std::ranges::count(eaten(), me_, &Figure::owner) == 0;
            case Claim::dragon_nears:
                return !claim.rivals.has(me_) && std::ranges::any_of(after_.plain.figures, [&](Figure one) {
                    return claim.rivals == Set{one.owner} && is_follower(one.kind) && reach_.contains(one.spot.cell) &&
                           steps_between(choice_.move.cell, one.spot.cell) <
                               steps_between(*before_.state.dragon, one.spot.cell);
                });
            case Claim::dragon_leaves: return nearest_follower(after_) > nearest_follower(before_);
            case Claim::dragon_forced: return legal(before_.state).size() == 1;
            case Claim::fits_nowhere: return legal(before_.state).front().kind != MoveKind::place;
            case Claim::starves_fields:
                return claim.points > 0 && from_fields(before_.plain) - from_fields(laid_.plain) == claim.points;
            case Claim::outnumbered:
                return some([&](const Held& one) {
                    return !one.leaders.has(me_) && one.count(me_, is_follower) > 0 &&
                           std::ranges::any_of(parts_of(one), [&](const Held& part) { return part.leaders.has(me_); });
                });
            case Claim::loses: return claim.points > 0 && gain(after_.plain, me_) == -claim.points;
            case Claim::gives_nothing: return gift(after_.plain) == 0;
            case Claim::helps_rivals:
                return !claim.rivals.has(me_) && gain(after_.plain, only(claim.rivals)) == claim.points;
            case Claim::gives_least:
                return std::ranges::all_of(legal(before_.state), [&](Move placement) {
                    PlainGame other = before_.plain;
                    other.play(placement);
                    other.play(Move::pass());
                    return gift(other) >= gift(after_.plain);
                });
            case Claim::keeps_followers:
                return !has_put(is_meeple) && could_put_meeple() && !is_last() &&
                       after_.state.meeples_in_hand(me_) == claim.count &&
                       before_.state.meeples_in_hand(me_) == claim.count;
            case Claim::no_meeple: return before_.state.meeples_in_hand(me_) == 0;
            case Claim::no_room: return !could_put_meeple();
            case Claim::last_tile: return turn_ended().plain.step == Step::over;
            default: return holds_when_played_on(before_.state, choice_, claim);
        }
    }

    /// What the move adds to the player's score at once, if nothing but the move itself has a part in that.
    std::optional<int> points_paid() const {
        if (before_.state.turn.step == Step::dragon || after_.plain.step != Step::tile || !last_move_is_figures())
            return std::nullopt;
        return after_.plain.scores[me_] - laid_.plain.scores[me_];
    }
};

}  // namespace

void audit(const Twin& game, const ai::Choice& choice, std::set<Claim>& seen) {
    const Lines moves = written(choice);
    CAPTURE(game.state.draws, moves);
    const std::vector<ai::Ground> claims = ai::grounds_for(game.state, choice);
    REQUIRE_FALSE(claims.empty());
    CHECK_FALSE(ai::is_drawback(claims.front()));

    // The plain table has nothing to add on solo, or on the Count's own steps.
    const Step step = game.state.turn.step;
    std::optional<Auditor> auditor;
    if (!game.state.rules.solo && (step == Step::dragon || !ai::is_pending(game.state))) auditor.emplace(game, choice);
    int promised = 0;
    for (const ai::Ground& claim : claims) {
        CAPTURE(index(claim.kind), index(claim.feature), claim.points, claim.count, claim.earlier);
        CHECK(ai::features_of(claim.kind).has(claim.feature));
        CHECK((auditor ? auditor->holds(claim) : holds_when_played_on(game.state, choice, claim)));
        seen.insert(claim.kind);
        if (claim.kind == Claim::finishes || claim.kind == Claim::recalls || claim.kind == Claim::fairy_scores)
            promised += claim.points;
    }
    if (auditor) CHECK(auditor->points_paid().value_or(promised) == promised);
}

}  // namespace bastide::test
