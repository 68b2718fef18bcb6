#include <map>
#include <set>

#include "ai/puzzles/puzzle.hpp"
#include "ai/puzzles/turn_code.hpp"
#include "ai/search/search.hpp"
#include "rules/odds.hpp"
#include "support/sweep.hpp"
#include "thinking.hpp"

namespace bastide::test {
namespace {

template <class Check>
void for_every_nth_puzzle(std::size_t stride, bool exact, Check check) {
    std::size_t seen = 0;
    for (const ai::Puzzle& puzzle : ai::puzzles()) {
        if (puzzle.is_exact != exact || seen++ % stride != 0) continue;
        INFO("puzzle " << puzzle.id);
        check(puzzle, ai::game_of(puzzle));
    }
}

// Every turn that the rules don't refuse, in all four rotations, by the final margin that it gives.
std::map<int, std::set<Lines>> last_turns_by_margin(const State& state, DesignId drawn) {
    std::map<int, std::set<Lines>> turns;
    for (Cell cell : open_cells(state.board)) {
        for (Rotation rotation : all_rotations) {
            const Move placement = Move::place({drawn, cell, rotation});
            if (refusal_of(state, placement)) continue;
            State placed = state;
            play(placed, placement);
            for (Move move : ai::moves_open(placed)) {
                State ended = placed;
                play(ended, move);
                turns[ended.scores[red] - ended.scores[blue]].insert(written({placement, move}));
            }
        }
    }
    return turns;
}

}  // namespace

TEST_CASE("There are puzzles of every theme for two, from very easy to hard", "[puzzles]") {
    const std::span<const ai::Puzzle> all = ai::puzzles();
    REQUIRE(all.size() >= 300);
    CHECK(std::ranges::count(all, true, &ai::Puzzle::is_exact) >= 60);
    for (ai::Theme theme : ai::all_themes) {
        INFO(ai::word_for(theme));
        const auto count = std::ranges::count(all, theme, &ai::Puzzle::theme);
        CHECK((theme == ai::Theme::several_rivals ? count == 0 : count >= 8));
        if (count > 0) CHECK(std::ranges::find(all, theme, &ai::Puzzle::theme)->rating <= 1250);
    }
    CHECK(std::ranges::is_sorted(all, {}, &ai::Puzzle::rating));
    CHECK((all.front().rating >= 600 && all.back().rating <= 2400));
    for (int band = 600; band < 1800; band += 300) {
        INFO("from " << band);
        const auto is_in_band = [&](const ai::Puzzle& each) { return each.rating >= band && each.rating < band + 300; };
        CHECK(std::ranges::count_if(all, is_in_band) >= 40);
    }
    for (const ai::Puzzle& puzzle : all) CHECK(ai::puzzle_called(puzzle.id) == &puzzle);
    CHECK(ai::puzzle_called("no such") == nullptr);
}

TEST_CASE("Every puzzle replays, and each of its solutions has its theme", "[puzzles]") {
    const auto check = [](const ai::Puzzle& puzzle, const Game& game) {
        REQUIRE(game.tile_in_hand() == puzzle.tile);
        const std::vector<ai::Choice> solutions = ai::solutions_of(puzzle);
        const ai::Choice runner_up = ai::runner_up_of(puzzle);
        REQUIRE(!solutions.empty());
        CHECK(ai::write_turns(solutions) == puzzle.solutions);
        for (const ai::Choice& solution : solutions) {
            Game solved = game;
            REQUIRE(solution.move.tile == puzzle.tile);
            for (Move move : solution.moves()) REQUIRE(!solved.play(move));
            CHECK((solved.step() == Step::over) == puzzle.is_exact);
            const std::optional<ai::Idea> idea = ai::idea_of(game.state(), solution, runner_up);
            REQUIRE(idea);
            CHECK(idea->theme == puzzle.theme);
            const ai::Ground& point = idea->grounds.front();
            if (puzzle.theme == ai::Theme::blocking) CHECK(point.kind == ai::Ground::Kind::hinders);
            if (puzzle.theme == ai::Theme::sneaking_in || puzzle.theme == ai::Theme::defending)
                CHECK(point.feature == SegmentKind::city);
            if (idea->feature) CHECK(game.state().board.at(idea->feature->cell) != nullptr);
        }
        CHECK(!ai::is_among(game.state(), runner_up, solutions));
    };
    for (const bool exact : {false, true}) for_every_nth_puzzle(sweep(1, 16), exact, check);
}

TEST_CASE("An endgame's solutions are all the turns with the best final margin, and no other", "[puzzles]") {
    for_every_nth_puzzle(sweep(1, 16), true, [](const ai::Puzzle& puzzle, const Game& game) {
        REQUIRE(game.state().board.tiles().size() == 71);
        std::set<Lines> solutions;
        for (const ai::Choice& solution : ai::solutions_of(puzzle)) solutions.insert(written(solution));
        const auto turns = last_turns_by_margin(game.state(), puzzle.tile);
        REQUIRE(turns.size() > 1);
        const auto best = turns.rbegin();
        const auto next = std::next(best);
        CHECK(best->second == solutions);
        CHECK(next->second.contains(written(ai::runner_up_of(puzzle))));
        CHECK(best->first - next->first >= 3);
        CHECK(best->first >= 0);
    });
}

TEST_CASE("A search with fresh dice finds the solutions, and puts the runner-up well behind", "[puzzles]") {
    for_every_nth_puzzle(sweep(25, 150), false, [](const ai::Puzzle& puzzle, const Game& game) {
        const ai::Choice runner_up = ai::runner_up_of(puzzle);
        const std::vector<ai::Ranked> ranked =
            ai::search(game.state(), puzzle.tile, {.simulations = 600, .seed = 18}, {.win_bonus = 0}, runner_up);
        CHECK(ai::is_among(game.state(), ranked.front().choice, ai::solutions_of(puzzle)));
        CHECK(std::ranges::find(ranked, runner_up, &ai::Ranked::choice)->cost > 2);
    });
}

TEST_CASE("A try counts as a solution in a like rotation, and on any segment of the feature", "[puzzles]") {
    const Table start;
    const std::array on_the_road{choice_of("place U 1,0 0", "meeple road E")};
    CHECK(ai::is_among(start.state(), choice_of("place U 1,0 180", "meeple road W"), on_the_road));
    CHECK(!ai::is_among(start.state(), choice_of("place U -1,0 0", "meeple road E"), on_the_road));
    CHECK(!ai::is_among(start.state(), choice_of("place U 1,0 0", "pass"), on_the_road));

    const std::array north_of_it{choice_of("place U 1,0 0", "meeple field NNW")};
    const ai::Choice south_of_it = choice_of("place U 1,0 180", "meeple field SSE");
    CHECK(ai::is_among(start.state(), choice_of("place U 1,0 180", "meeple field NNE"), north_of_it));
    CHECK(!ai::is_among(start.state(), south_of_it, north_of_it));
    const Table round_a_monastery({.tiles = Lines{"A 0,0 270"}});
    CHECK(ai::is_among(round_a_monastery.state(), south_of_it, north_of_it));
}

}  // namespace bastide::test
