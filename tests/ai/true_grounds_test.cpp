// Every claim of a hint or a review, held against what the move really does.
#include <numeric>

#include "ai/advice/grounds.hpp"
#include "ai/opponent.hpp"
#include "ai/played_on.hpp"
#include "ai/random_play.hpp"
#include "ai/thinking.hpp"
#include "rules/placement.hpp"
#include "rules/setup.hpp"
#include "support/plain_table.hpp"
#include "support/sweep.hpp"

namespace bastide::test {
namespace {

using Claim = ai::Ground::Kind;

// One game, kept both ways.
struct Twin {
    State state;
    PlainGame plain;

    void play(const std::vector<Move>& moves) {
        for (Move move : moves) {
            bastide::play(state, move);
            plain.play(move);
        }
    }
};

class Auditor {
public:
    Auditor(const Twin& before, const ai::Choice& choice)
        : before_(before), laid_(before), after_(before), choice_(choice), me_(before.state.turn.to_move) {
        if (choice.then) laid_.play({choice.move});
        after_.play(choice.moves());
        set_down_figure();
        held_ = all_held(table_);
        reach_ = cells_walked(after_.state);
    }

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

private:
    const Rules& rules() const { return before_.state.rules; }
    const Bag& bag() const { return after_.state.bag; }
    Move last_move() const { return choice_.moves().back(); }
    bool last_move_is_figures() const { return laid_.plain.step == Step::figure; }
    bool is_last() const { return laid_.plain.drawable().empty(); }
    static Seat only(Set<Seat> seats) {
        REQUIRE(seats.size() == 1);
        std::size_t number = 0;
        while (!seats.has(seat(number))) ++number;
        return seat(number);
    }

    // The plain game scores as soon as the figure move is made, so the table just before that is made by hand.
    void set_down_figure() {
        table_ = laid_.plain;
        const Move move = last_move();
        if (move.kind == MoveKind::recall)
            std::erase_if(table_.figures,
                          [&](Figure one) { return one.owner == me_ && one.kind == FigureKind::abbot; });
        if (move.kind != MoveKind::figure && move.kind != MoveKind::fairy && move.kind != MoveKind::princess) return;
        const Spot spot = table_.board.spot(cell_of(laid_.state, move), move.segment);
        const auto is_named = [&](Figure one) { return one.spot == spot && is_follower(one.kind); };
        if (move.kind == MoveKind::figure) table_.figures.push_back({me_, move.figure, spot});
        if (move.kind == MoveKind::princess) std::erase_if(table_.figures, is_named);
        if (move.kind == MoveKind::fairy)
            for (Figure& one : table_.figures) one.with_fairy = is_named(one);
    }

    std::vector<Move> legal(const State& state) const {
        const auto moves = std::make_unique<MoveList>();
        legal_moves(state, choice_.move.tile, *moves);
        return {moves->begin(), moves->end()};
    }
    Twin turn_ended() const {
        Twin ended = after_;
        while (ai::is_pending(ended.state)) ended.play({legal(ended.state).front()});
        return ended;
    }

    // Figures.
    bool has_put(bool (*is_kind)(FigureKind)) const {
        return last_move().kind == MoveKind::figure && is_kind(last_move().figure);
    }
    Figure newcomer() const { return table_.figures.back(); }
    int earned_by_newcomer() const {
        return earned_by(table_, me_, [&](const Figure& one) { return one == newcomer(); });
    }
    bool could_put_meeple() const {
        return std::ranges::any_of(legal(laid_.state),
                                   [](Move move) { return move.kind == MoveKind::figure && is_meeple(move.figure); });
    }
    std::optional<Figure> fairys_host(const PlainGame& game) const {
        const auto host = std::ranges::find(game.figures, true, &Figure::with_fairy);
        return host != game.figures.end() && host->owner == me_ ? std::optional(*host) : std::nullopt;
    }

    // Features.
    static bool is_named(const Held& held, const ai::Ground& claim) {
        return held.plain.kind == claim.feature && (held.plain.count(Mark::shrine) > 0) == claim.is_shrine;
    }
    bool can_be_taken(const Held& held) const {
        if (!ai::is_pending(after_.state) || after_.state.turn.at_end) return false;
        for (std::size_t rival = 0; rival < after_.state.players; ++rival) {
            const Set<Seat> paid =
                leaders_if_deploying(after_.state, seat(rival), after_.state.board.feature_at(held.spot));
            if (!paid.empty() && !paid.has(me_)) return true;
        }
        return false;
    }
    Spot oldest_spot(const Held& held) const {
        const auto is_in_it = [&](Figure one) {
            return table_.board.feature_at(one.spot) == table_.board.feature_at(held.spot);
        };
        const auto oldest = std::ranges::find_if(before_.plain.figures, is_in_it);
        REQUIRE(oldest != before_.plain.figures.end());
        return oldest->spot;
    }
    std::vector<Held> parts_of(const Held& held) const {
        std::vector<Held> parts = all_held(before_.plain);
        std::erase_if(parts, [&](const Held& part) {
            return table_.board.feature_at(part.spot) != table_.board.feature_at(held.spot);
        });
        return parts;
    }
    Set<Seat> led_by_others(const Held& held) const {
        Set<Seat> leaders;
        for (const Held& part : parts_of(held))
            if (!part.leaders.has(me_)) leaders.add(part.leaders);
        return leaders;
    }
    bool is_new(const Held& held) const { return parts_of(held).empty(); }
    bool grew(const Held& held) const { return !is_new(held) && parts_of(held).front().plain.tiles < held.plain.tiles; }
    bool is_stuck(const Held& held) const {
        return !held.plain.finished() &&
               (is_last() || std::ssize(held.gaps) > bag().size() || fewest(laid_, held) == 0);
    }
    bool can_finish(const Held& held) const { return !held.plain.finished() && !is_stuck(held); }
    int open_cities_by(Spot field) const {
        std::set<std::size_t> cities;
        const PlainBoard& board = table_.board;
        for (std::size_t number = 0; number < board.tiles().size(); ++number) {
            const auto& segments = upright_segments(board.tiles()[number]);
            for (std::size_t own = 0; own < segments.size(); ++own)
                for (std::size_t city = 0; city < segments.size(); ++city)
                    if (board.feature_of(number, own) == board.feature_at(field) &&
                        segments[own].borders.has(static_cast<SegmentIndex>(city)))
                        cities.insert(board.feature_of(number, city));
        }
        for (std::size_t finished : board.finished_cities(board.feature_at(field))) cities.erase(finished);
        return static_cast<int>(cities.size());
    }

    // The tiles left, tried on the board of one moment or another.
    int fewest(const Twin& when, const Held& held) const {
        int copies = bag().size();
        for (Cell gap : held.gaps)
            if (std::ranges::any_of(all_sides, [&](Side side) { return when.plain.board.has_tile(beside(gap, side)); }))
                copies = std::min(copies, copies_passing(when.state, bag(), {gap}));
        return copies;
    }
    int finishing(const Twin& when, const Held& held) const {
        return copies_passing(when.state, bag(), held.gaps, [&](const Board& board) {
            return board.features().is_finished(board.feature_at(held.spot));
        });
    }
    int breaking_in(const Twin& when, const PlainGame& game, const Held& held, Set<Seat> player) const {
        return copies_passing(when.state, bag(), held.nearby, [&, who = only(player)](const Board& board) {
            Scores strength{};
            for (Figure one : game.figures)
                if (is_follower(one.kind) && board.feature_at(one.spot) == board.feature_at(held.spot))
                    strength[one.owner] += one.kind == FigureKind::big_meeple ? 2 : 1;
            return strength[who] == std::ranges::max(strength);
        });
    }

    // Points.
    int gain(const PlainGame& later, Seat player) const {
        const int for_the_turn = laid_.plain.scores[player] - before_.plain.scores[player];
        return plain_scores_if_ended(later)[player] - plain_scores_if_ended(before_.plain)[player] - for_the_turn;
    }
    int gift(const PlainGame& later) const {
        int most = 0;
        for (std::size_t rival = 0; rival < before_.state.players; ++rival)
            if (seat(rival) != me_) most = std::max(most, gain(later, seat(rival)));
        return most;
    }
    int from_fields(const PlainGame& game) const {
        return earned_by(game, me_, [&](const Figure& one) {
            return game.board.features()[game.board.feature_at(one.spot)].kind == SegmentKind::field;
        });
    }
    int goods_of(const PlainGame& game) const {
        return std::accumulate(game.goods[me_].begin(), game.goods[me_].end(), 0);
    }

    // The dragon.
    std::vector<Figure> eaten() const {
        std::vector<Figure> figures = before_.plain.figures;
        std::erase_if(figures, [&](Figure one) { return choice_.move != Move::dragon(one.spot.cell); });
        return figures;
    }
    int followers_on(const PlainGame& game, const std::set<Cell>& cells) const {
        return static_cast<int>(std::ranges::count_if(game.figures, [&](Figure one) {
            return one.owner == me_ && is_follower(one.kind) && cells.contains(one.spot.cell);
        }));
    }
    bool is_at_risk(const Held& held, Set<Seat> owners) const {
        return std::ranges::any_of(held.figures, [&](Figure one) {
            return owners.has(one.owner) && is_follower(one.kind) && reach_.contains(one.spot.cell);
        });
    }
    int nearest_follower(const Twin& when) const {
        int steps = 1000;
        for (Figure one : when.plain.figures)
            if (one.owner == me_ && is_follower(one.kind))
                steps = std::min(steps, steps_between(*when.state.dragon, one.spot.cell));
        return steps;
    }

    const Twin& before_;
    Twin laid_;  // with the tile, but not yet the figure move
    Twin after_;
    PlainGame table_ = before_.plain;  // with both, and nothing scored
    const ai::Choice& choice_;
    Seat me_;
    std::vector<Held> held_;
    std::set<Cell> reach_;
};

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

ai::Choice any_choice(State state, DesignId drawn, ai::QuickDice& dice) {
    std::vector<Move> made;
    ai::play_randomly(state, drawn, dice, *std::make_unique<MoveList>(),
                      [&](const Move& move) { made.push_back(move); });
    return {made[0], made.size() > 1 ? std::optional(made[1]) : std::nullopt};
}

// Good play avoids the rarest claims, and random play seldom meets them. They come of the dragon's steps, and of the
// placement that finishes the most.
void audit_drastic(const Twin& game, DesignId drawn, std::set<Claim>& seen) {
    if (game.state.turn.step == Step::dragon)
        for (Move step : ai::moves_open(game.state)) audit(game, {step}, seen);
    if (game.state.turn.step != Step::tile) return;
    const auto placed = std::make_unique<State>();
    std::optional<ai::Choice> chosen;
    int most = 0;
    Placements(game.state, drawn).for_each([&](Tile tile) {
        placed->assign(game.state);
        play(*placed, Move::place(tile));
        int figures = 0;
        for (FeatureId feature : placed->board.just_finished()) figures += placed->board.features().figures(feature);
        if (figures <= most) return;
        most = figures;
        chosen = {Move::place(tile), ai::moves_open(*placed).front()};
    });
    if (chosen) audit(game, *chosen, seen);
}

// A good choice and a random one at every decision; and the random one again, from a record that stops in mid-turn.
void audit_play(const Rules& rules, std::size_t players, std::uint32_t seed, std::set<Claim>& seen) {
    Twin game{new_game(rules, players), PlainGame(rules, players)};
    ai::QuickDice dice(seed);
    while (game.state.turn.step != Step::over) {
        const DesignId drawn = ai::random_draw(game.state, dice);
        const ai::Choice good = ai::choose(ai::Tuning{.turns = 0}, game.state, drawn, {.seed = seed});
        const ai::Choice any = any_choice(game.state, drawn, dice);
        audit(game, good, seen);
        audit(game, any, seen);
        audit_drastic(game, drawn, seen);
        if (any.then && dice.below(4) == 0) {
            Twin halfway = game;
            halfway.play({any.move});
            audit(halfway, {*any.then}, seen);
        }
        game.play((dice.below(4) == 0 ? any : good).moves());
    }
}

void audit_game(std::uint32_t seed, std::set<Claim>& seen) {
    CAPTURE(seed);
    Rules rules = seed % 4 == 3 ? Rules{.expansions = {Expansion::river, Expansion::abbot}} : whole_box();
    rules.edition = static_cast<Edition>(1 + seed % 3);
    rules.unplaceable = seed % 2 == 0 ? Unplaceable::discard : Unplaceable::put_back;
    const std::size_t players = 2 + seed % 5 / 2;
    audit_play(rules, players, seed, seen);
    audit_play({.farmers = false, .expansions = {Expansion::king_robber, Expansion::cult, Expansion::count}}, players,
               seed, seen);
    audit_play(solo_rules(), solo_seats, seed, seen);
}

}  // namespace

TEST_CASE("A hint tells truly of an order of scoring, and of a challenge won", "[hint]") {
    const auto is_told = [](Claim kind, const Setup& setup, const ai::Choice& choice) {
        const Table table(setup);
        const std::vector<ai::Ground> grounds = ai::grounds_for(table.state(), choice);
        const auto claim = std::ranges::find(grounds, kind, &ai::Ground::kind);
        return claim != grounds.end() && holds_when_played_on(table.state(), choice, *claim);
    };
    CHECK(is_told(Claim::orders_scoring,
                  {.players = solo_seats,
                   .tiles = Lines{"A 1,0 90", "E 0,-1 180"},
                   .figures = {"red meeple road W 1,0", "blue meeple city S 0,-1"},
                   .bag = "L U V V",
                   .scores = {{5, 6, 9}},
                   .solo = true},
                  choice_of("place L 0,0 0", "meeple road S")));
    CHECK(is_told(Claim::wins_challenge,
                  {.with = {Expansion::cult},
                   .tiles = Lines{"CU1 0,0 0", "D -1,-1 0", "D 0,-1 0", "D 1,-1 0", "E -1,0 270", "E 1,0 90",
                                  "E -1,1 180", "B 1,1 0"},
                   .figures = {"red meeple shrine 0,0", "blue meeple monastery 1,1"}},
                  choice_of("place E 0,1 180", "pass")));
}

TEST_CASE("Every choice has a reason, every reason is true, and no point paid goes untold", "[hint]") {
    const char* asked = std::getenv("BASTIDE_RANDOM_SEEDS");
    const std::uint32_t games = asked != nullptr ? std::stoul(asked) : sweep(6U, 2U);
    // These are too rare to count on, and have tests of their own.
    std::set<Claim> seen{Claim::fits_nowhere,   Claim::last_tile,          Claim::loses_challenge,
                         Claim::challenges_own, Claim::finishes_contested, Claim::orders_scoring,
                         Claim::wins_challenge};
    for (std::uint32_t seed = 0; seed < games; ++seed) audit_game(seed, seen);
    if (is_sanitized) return;  // A sample need not meet every kind.
    // Which kinds come up depends on the evaluation's weights.
    for (std::uint32_t seed = games; seed < 12 && seen.size() <= index(ai::Ground::last_kind); ++seed)
        audit_game(seed, seen);
    for (std::size_t kind = 0; kind <= index(ai::Ground::last_kind); ++kind) {
        CAPTURE(kind);
        CHECK(seen.contains(static_cast<Claim>(kind)));
    }
}

}  // namespace bastide::test
