#include "ai/played_on.hpp"

#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "support/plain_table.hpp"

namespace bastide::test {
namespace {

bool is_before_scoring(const State& state) {
    return state.turn.step == Step::dragon || (state.turn.step == Step::deploy && !state.turn.at_end);
}

// One choice, and the rest of the game with everyone taking the first move offered, which is to decline.
class PlayedOn {
public:
    PlayedOn(const State& state, const ai::Choice& choice)
        : before_(state), after_(state), choice_(choice), me_(state.turn.to_move) {
        play(after_, choice, &at_once_);
        scored_ = after_;
        events_ = at_once_;
        while (is_before_scoring(scored_)) play(scored_, ai::moves_open(scored_).front(), &events_);
    }

    bool holds(const ai::Ground& claim) const {
        using enum ai::Ground::Kind;
        const Seat named = claim.rivals.empty() ? me_ : first_of(claim.rivals);
        const bool is_rival = named != me_ && claim.rivals.size() == 1;
        switch (claim.kind) {
            case deploy_wins: return claim.points > 0 && worth_of(choice_.move, me_) == claim.points;
            case deploy_denies: return is_rival && claim.points > 0 && worth_of(choice_.move, named) == -claim.points;
            case deploy_is_idle:
                return std::ranges::all_of(ai::moves_open(before_), [&](Move move) {
                    for (std::size_t player = 0; player < before_.players; ++player)
                        if (worth_of(move, seat(player)) != 0) return false;
                    return true;
                });
            case strength: return has_strength(claim.count, claim.earlier);
            case comes_home:
                if (before_.rules.solo)
                    return std::ssize(ai::before_scoring(before_, choice_).figures) - std::ssize(after_.figures) ==
                           claim.count;
                return std::ranges::any_of(events_.homecomings, [&](const Homecoming& home) {
                    return home.figure == Figure{me_, choice_.move.figure, *spot_of(before_, choice_.move)};
                });
            case keeps_waiting: return std::ranges::count(after_.waiting, me_, &Waiting::owner) == claim.count;
            case may_deploy:
            case rivals_may_deploy:
                return is_rival == (claim.kind == rivals_may_deploy) &&
                       std::ranges::any_of(after_.board.just_finished(), [&](FeatureId feature) {
                           return leaders_if_deploying(after_, named, feature).has(named);
                       });
            case may_send: return after_.turn.step == Step::send && after_.turn.to_move == me_;
            case sends: return quarter_for(claim.feature) == after_.waiting.back().quarter;
            case meets_count: return after_.count == after_.waiting.back().quarter;
            case keeps_followers:
                return before_.meeples_in_hand(me_) == claim.count &&
                       (claim.count > 0 || before_.in_supply(me_, FigureKind::abbot) > 0);
            case count_holds:
            case count_holds_own:
                return is_rival == (claim.kind == count_holds) && waiting(named, after_.count) == claim.count;
            case count_frees:
            case count_frees_own:
                return is_rival == (claim.kind == count_frees) && after_.count != before_.count &&
                       waiting(named, before_.count) == claim.count;
            case count_is_idle:
                return std::ranges::count(before_.waiting, after_.count, &Waiting::quarter) ==
                       waiting(me_, after_.count);
            case wins_challenge:
            case loses_challenge:
                return is_rival == (claim.kind == wins_challenge) &&
                       std::ranges::any_of(events_.homecomings, [&](const Homecoming& home) {
                           return home.cause == Homecoming::Cause::challenge && home.figure.owner == named;
                       });
            case challenges:
            case risks_challenge:
                return is_rival && has_challenge([&](const Feature& own, const Feature& other) {
                           return other.leaders == claim.rivals && is_shrine(other) == claim.is_shrine &&
                                  std::ssize(own.empty_cells) == claim.count &&
                                  std::ssize(other.empty_cells) == claim.earlier;
                       });
            case challenges_own:
                return has_challenge([&](const Feature&, const Feature& other) { return other.leaders.has(me_); });
            case takes_title:
            case keeps_title: return has_title(claim);
            case pays:
            case pays_nothing:
                return std::ranges::any_of(at_once_.awards, [&](const Award& award) {
                    const Sum& sum = award.payments.at(0).sum;
                    return award.feature.finished && award.feature.kind == claim.feature &&
                           award.feature.leaders == claim.rivals && sum.total() == claim.points &&
                           sum.remarks.has(Remark::not_last) == (claim.kind == pays_nothing);
                });
            case orders_scoring:
                return after_.turn.step == Step::score && std::ssize(ai::moves_open(after_)) == claim.count;
            case lifts:
                return claim.points > 0 && ended(after_)[named] - scores_if_ended(before_)[named] == claim.points;
            case fits_nowhere: return choice_.move.kind != MoveKind::place && !refusal_of(before_, choice_.move);
            case result: return solo_result(ended(after_)) == claim.points;
            case spares_meeple: return choice_.moves().back() == Move::pass() && !has_free_segment();
            case takes_meeple: return named == me_ && after_.meeples_in_hand(me_) == claim.count;
            case ends_game: return named == me_ && before_.meeples_in_hand(me_) == 0 && has_free_segment();
            case traps_own:
                return std::ranges::any_of(trapped_figures(after_, holes(after_)), [&](Figure one) {
                    return appraise(after_, one.spot).feature.kind == claim.feature;
                });
            case nears_finish:
                return std::ranges::any_of(after_.figures, [&](const PlacedFigure& one) {
                    const Feature feature = survey(after_, after_.board.feature_of(one.node));
                    const auto is_done = [&](const Board& board) {
                        return board.features().is_finished(board.feature_of(one.node));
                    };
                    return feature.kind == claim.feature &&
                           copies_passing(after_, after_.bag, {feature.empty_cells.begin(), feature.empty_cells.end()},
                                          is_done) == claim.count;
                });
            default: return false;
        }
    }

private:
    static Seat first_of(Set<Seat> seats) {
        std::size_t number = 0;
        while (!seats.has(seat(number))) ++number;
        return seat(number);
    }
    static Scores ended(State state, Events* events = nullptr) {
        while (state.turn.step != Step::over)
            play(state, state.turn.step == Step::tile ? Move::end() : ai::moves_open(state).front(), events);
        return state.scores;
    }
    bool is_shrine(const Feature& building) const {
        return after_.board.segment_of(after_.board.node_at(building.segments[0])).marks.has(Mark::shrine);
    }
    int waiting(Seat owner, Quarter quarter) const {
        return static_cast<int>(std::ranges::count_if(
            before_.waiting, [&](Waiting one) { return one.owner == owner && one.quarter == quarter; }));
    }

    // What the features pay a player after this move, beyond what they pay after declining.
    int worth_of(Move move, Seat player) const {
        const auto paid_after = [&](Move made) {
            State state = before_;
            Events events;
            play(state, made, &events);
            while (state.turn.step == Step::deploy && state.turn.at_end == before_.turn.at_end)
                play(state, Move::pass(), &events);
            int points = 0;
            for (const Award& award : events.awards)
                for (const Payment& payment : award.payments)
                    if (payment.seat == player && (before_.turn.at_end || award.occasion == Occasion::finished))
                        points += payment.sum.total();
            return points;
        };
        return paid_after(move) - paid_after(Move::pass());
    }
    bool has_strength(int own, int rivals) const {
        Scores strength = appraise(before_, *spot_of(before_, choice_.move)).feature.strength;
        const int mine = std::exchange(strength[me_], 0) + (choice_.move.figure == FigureKind::big_meeple ? 2 : 1);
        return mine == own && std::ranges::max(strength) == rivals;
    }
    template <class Test>
    bool has_challenge(Test test) const {
        return std::ranges::any_of(after_.figures, [&](const PlacedFigure& figure) {
            const Feature own = survey(after_, after_.board.feature_of(figure.node));
            return own.leaders.has(me_) && own.rival && test(own, appraise(after_, *own.rival).feature);
        });
    }
    bool has_title(const ai::Ground& claim) const {
        const Title title = *std::ranges::find(all_titles, claim.feature, kind_of);
        Events final = events_;
        ended(scored_, &final);
        const bool had_it = before_.titles[index(title)].holder == me_;
        return had_it == (claim.kind == ai::Ground::Kind::keeps_title) &&
               std::ranges::any_of(events_.titles,
                                   [&](const TitleTaken& taken) {
                                       return taken.seat == me_ && taken.title == title && taken.size == claim.count;
                                   }) &&
               std::ranges::any_of(final.awards, [&](const Award& award) {
                   return award.source == Source::title && award.title == title &&
                          award.payments.at(0).sum.total() == claim.points;
               });
    }
    bool has_free_segment() const {
        State laid = before_;
        if (choice_.then) play(laid, choice_.move);
        const Board::LaidTile& tile = laid.board.last();
        for (std::size_t number = 0; number < tile.layout->segments.size(); ++number) {
            const Feature feature = appraise(laid, {tile.cell, static_cast<SegmentIndex>(number)}).feature;
            if (feature.kind != SegmentKind::field && feature.figures.empty()) return true;
        }
        return false;
    }

    const State& before_;
    State after_;
    State scored_;
    Events at_once_;
    Events events_;
    const ai::Choice& choice_;
    Seat me_;
};

}  // namespace

bool holds_when_played_on(const State& state, const ai::Choice& choice, const ai::Ground& claim) {
    return PlayedOn(state, choice).holds(claim);
}

Set<Seat> leaders_if_deploying(State state, Seat player, FeatureId feature) {
    Events events;
    while (is_before_scoring(state)) {
        const std::vector<Move> moves = ai::moves_open(state);
        const auto there = std::ranges::find_if(moves, [&](Move move) {
            return move.kind == MoveKind::deploy && state.board.feature_at(*spot_of(state, move)) == feature;
        });
        play(state, state.turn.to_move == player && there != moves.end() ? *there : moves.front(), &events);
    }
    for (const Award& award : events.awards)
        if (award.feature.contains(state.board.spot_of(static_cast<NodeId>(feature)))) return award.feature.leaders;
    return {};
}

}  // namespace bastide::test
