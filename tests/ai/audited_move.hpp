// What a move does, worked out the plain way.
#pragma once

#include <numeric>

#include "ai/auditor.hpp"
#include "ai/played_on.hpp"
#include "ai/thinking.hpp"
#include "rules/figure_moves.hpp"
#include "rules/placement.hpp"

namespace bastide::test {

class AuditedMove {
public:
    AuditedMove(const Twin& before, const ai::Choice& choice)
        : before_(before), laid_(before), after_(before), choice_(choice), me_(before.state.turn.to_move) {
        if (choice.then) laid_.play({choice.move});
        after_.play(choice.moves());
        set_down_figure();
        held_ = all_held(table_);
        reach_ = cells_walked(after_.state);
    }

protected:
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
            if (!part.leaders.has(me_) || held.leaders.size() == 1) leaders.add(part.leaders);
        leaders.remove(me_);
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

}  // namespace bastide::test
