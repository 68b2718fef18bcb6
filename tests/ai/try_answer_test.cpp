// Each fact in the answer to a wrong try is checked against the game itself, played on.
#include "ai/puzzles/try_answer.hpp"

#include <catch2/catch.hpp>
#include <map>

#include "ai/puzzles/puzzle.hpp"
#include "record/deal.hpp"
#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "support/sweep.hpp"

namespace bastide::ai {
namespace {

Game with_turn(Game game, const Choice& choice) {
    for (Move move : choice.moves()) REQUIRE_FALSE(game.play(move));
    return game;
}

Choice any_turn(Game game, Dice& dice, std::optional<Cell> cell) {
    std::vector<Move> placements = game.legal_moves();
    std::erase_if(placements, [&](Move move) { return cell && move.cell != cell; });
    const Move placement = placements[dice.below(placements.size())];
    game.play(placement);
    const std::vector<Move> figures = game.legal_moves();
    return {placement, figures[dice.below(figures.size())]};
}

// `laid` has the rival's tile, and waits for their figure.
bool carries_out(const Threat& threat, const Feature& was, const State& laid, Seat player) {
    const Seat rival = laid.turn.to_move;
    const Feature now = survey(laid, laid.board.feature_at(threat.spot));
    switch (threat.kind) {
        case Threat::Kind::shares:
            return was.leaders == Set{player} && now.leaders.has(player) && now.leaders.has(rival);
        case Threat::Kind::takes_over: return was.leaders.has(player) && now.leaders == Set{rival};
        case Threat::Kind::finishes: return now.finished && was.leaders == Set{rival} && now.leaders == Set{rival};
        case Threat::Kind::traps:
            return was.strength[player] > 0 && std::ranges::any_of(now.empty_cells, [&](Cell cell) {
                       return laid.board.sites().find(cell) != SiteId::none && is_hole(laid, cell);
                   });
        case Threat::Kind::claims: break;
    }
    return now.figures.empty() && laid.meeples_in_hand(rival) > 0 &&
           std::ranges::count(now.segments, laid.board.last().cell, &Spot::cell) > 0;
}

void check_threat(const Threat& threat, const Game& tried, Seat player) {
    const State& state = tried.state();
    const Feature was = survey(state, state.board.feature_at(threat.spot));
    CHECK(was.kind == threat.feature);
    const auto laid = std::make_unique<State>(state);
    const auto does_it = [&](Move move) {
        if (move.kind != MoveKind::place) return false;
        laid->assign(state);
        bastide::play(*laid, move);
        return carries_out(threat, was, *laid, player);
    };
    int copies = 0;
    const auto moves = std::make_unique<MoveList>();
    for (DesignId design : all_designs) {
        if (state.bag.count(design) == 0) continue;
        legal_moves(state, design, *moves);
        if (std::ranges::any_of(*moves, does_it)) copies += state.bag.count(design);
    }
    CHECK(threat.copies == copies);
    REQUIRE(does_it(threat.reply.move));
    const Appraisal appraisal = appraise(*laid, threat.spot);
    CHECK(threat.points == (appraisal.feature.finished ? *appraisal.if_finished : appraisal.if_unfinished).total());
    const Game replied = with_turn(tried, threat.reply);
    if (appraisal.feature.finished)
        CHECK(replied.scores()[tried.to_move()] >= tried.scores()[tried.to_move()] + threat.points);
    if (threat.kind == Threat::Kind::claims)
        CHECK(laid->board.feature_at(*spot_of(*laid, *threat.reply.then)) == laid->board.feature_at(threat.spot));
}

void check_gaps(const TryAnswer& answer, const Game& game, const Game& tried, const Game& best) {
    const Seat player = game.to_move();
    const auto check = [&](const std::optional<TryAnswer::Gap>& gap, auto measure) {
        if (!gap) return;
        CHECK(gap->tried == measure(tried));
        CHECK(gap->best == measure(best));
        CHECK(gap->tried < gap->best);
    };
    const auto lead = [&](const Scores& scores) { return scores[player] - scores[1 - index(player)]; };
    check(answer.margin, [&](const Game& later) { return lead(later.scores()); });
    check(answer.standing, [&](const Game& later) { return lead(scores_if_ended(later.state())); });
    check(answer.points, [&](const Game& later) { return later.scores()[player] - game.scores()[player]; });
    check(answer.meeples, [&](const Game& later) { return later.state().meeples_in_hand(player); });
}

}  // namespace

TEST_CASE("The answer to a wrong try is true of the game played on", "[try]") {
    Dice dice(5);
    std::map<Threat::Kind, int> threats;
    const std::size_t stride = std::max<std::size_t>(1, puzzles().size() / sweep(24, 6));
    for (std::size_t at = 0; at < puzzles().size(); at += stride) {
        const Puzzle& puzzle = puzzles()[at];
        const Game game = game_of(puzzle);
        const std::vector<Choice> solutions = solutions_of(puzzle);
        const Game best = with_turn(game, solutions.front());
        const Idea idea = idea_of(puzzle);
        for (const Choice& choice :
             {runner_up_of(puzzle), any_turn(game, dice, {}), any_turn(game, dice, solutions.front().move.cell)}) {
            if (is_among(game.state(), choice, solutions)) continue;
            INFO("puzzle " << puzzle.id << ", " << write_move(choice.move) << ", " << write_move(*choice.then));
            const TryAnswer answer = answer_to(game.state(), choice, solutions, idea.grounds);
            const Game tried = with_turn(game, choice);
            const auto has_tile = [&](const Choice& one) { return one.move == choice.move; };
            const auto has_space = [&](const Choice& one) { return one.move.cell == choice.move.cell; };
            CHECK(answer.nearness == (std::ranges::any_of(solutions, has_tile)    ? TryAnswer::Nearness::right_tile
                                      : std::ranges::any_of(solutions, has_space) ? TryAnswer::Nearness::right_space
                                                                                  : TryAnswer::Nearness::elsewhere));
            CHECK(answer.margin.has_value() == puzzle.is_exact);
            check_gaps(answer, game, tried, best);
            if (answer.missed) {
                CHECK(answer.missed->kind == idea.grounds.front().kind);
                CHECK(std::ranges::none_of(grounds_for(game.state(), choice), [&](const Ground& ground) {
                    return ground.kind == answer.missed->kind && ground.feature == answer.missed->feature;
                }));
            }
            if (!answer.threat) continue;
            ++threats[answer.threat->kind];
            check_threat(*answer.threat, tried, game.to_move());
        }
    }
    CHECK(threats.size() >= sweep(3U, 0U));
}

}  // namespace bastide::ai
