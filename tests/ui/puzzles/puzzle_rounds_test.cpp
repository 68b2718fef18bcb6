#include <set>

#include "rules/survey.hpp"
#include "support/sweep.hpp"
#include "ui/puzzles/solving.hpp"

namespace bastide::ui::test {
namespace {

// Starts a round, and keeps its latest exercise.
struct InRound {
    void start(RoundPlan plan) {
        plan.next = [this, next = plan.next](std::span<const Trial> so_far) { return current = next(so_far); };
        start_round(driver.app(), std::move(plan));
        driver.wait(0.1);
    }
    void solve() {
        const Problem problem = *problem_of(*current);
        make_turn(driver, problem.game.state(), problem.solutions.front());
    }

    Driver driver;
    std::optional<Exercise> current;
};

}  // namespace

TEST_CASE("A disguised puzzle has the same solutions, turned with it", "[puzzles]") {
    const std::size_t stride = std::max<std::size_t>(1, ai::puzzles().size() / sweep(10, 4));
    for (std::size_t at = 0; at < ai::puzzles().size(); at += stride) {
        Exercise exercise = exercise_of(ai::puzzles()[at]);
        const Problem plain = *problem_of(exercise);
        exercise.disguise = {1 + static_cast<int>(at % 3), 2};
        const Problem other = *problem_of(exercise);
        CHECK(other.game.players()[0].name == "Yellow");
        CHECK(other.game.position().tiles != plain.game.position().tiles);
        const auto scores_after = [](const Problem& problem) {
            Game game = problem.game;
            for (Move move : problem.solutions.back().moves()) REQUIRE_FALSE(game.play(move));
            return scores_if_ended(game.state());
        };
        CHECK(scores_after(other) == scores_after(plain));
        const auto lit = [](const Problem& problem) {
            return problem.idea->feature ? appraise(problem.game.state(), *problem.idea->feature).feature.tiles.size()
                                         : 0;
        };
        CHECK(lit(other) == lit(plain));
    }
    CHECK_FALSE(problem_of({Exercise::Kind::puzzle, "gone"}));
}

TEST_CASE("The daily puzzle is of the middle third, and does not come again until the others have", "[puzzles]") {
    const std::span<const ai::Puzzle> all = ai::puzzles();
    std::set<std::string> seen;
    for (int day = 0; day < std::ssize(all) / 3; ++day) {
        const ai::Puzzle& puzzle = daily_puzzle(day_of({2027, 1, 1}) + day);
        CHECK(seen.insert(puzzle.id).second);
        CHECK(puzzle.rating >= all[all.size() / 3].rating);
        CHECK(puzzle.rating <= all[all.size() - all.size() / 3].rating);
    }
}

TEST_CASE("The Puzzles screen says when the daily puzzle is done, until the next day", "[puzzles]") {
    Driver driver;
    driver.open(puzzles_screen());
    CHECK(driver.shows("Still to do"));
    driver.press("daily");
    const Problem problem = *problem_of(exercise_of(daily_puzzle(day_of(driver.today))));
    make_turn(driver, problem.game.state(), problem.solutions.front());
    CHECK(driver.shows("Your rating: "));
    driver.key(Key::enter);
    driver.key(Key::escape);
    CHECK(driver.shows("Done today"));
    check_layout(driver);
    ++driver.today.day;
    driver.wait(31);
    CHECK(driver.shows("Still to do"));
}

TEST_CASE_METHOD(InRound, "A round by theme keeps to it, and brings untried puzzles first", "[puzzles]") {
    const ai::Theme theme = ai::Theme::last_tiles;
    start(rated_round(driver.app(), theme));
    const Exercise first = *current;
    CHECK(first.subject == Subject(theme));
    solve();
    CHECK(Learner(driver.app()).has_solved(first.code));
    Dice dice(1);
    for (int draw = 0; draw < 10; ++draw)
        CHECK(puzzle_near(Learner(driver.app()), first.rating, {}, {}, dice)->code != first.code);
}

TEST_CASE_METHOD(InRound, "A run has no hints, never grows easier, and ends at the third miss", "[puzzles]") {
    start(run_round(driver.app()));
    int rating = 0;
    for (bool solves : {true, false, true, false, false}) {
        REQUIRE(driver.has("give up"));
        CHECK_FALSE(driver.has("skip"));
        driver.key('h');
        CHECK_FALSE(driver.shows("Theme"));
        CHECK(current->rating >= rating);
        rating = current->rating;
        solves ? solve() : driver.key('s');
        driver.key(Key::enter);
    }
    CHECK_FALSE(driver.has("give up"));
    CHECK(Learner(driver.app()).best_run() == 2);
    CHECK(driver.shows("A new personal best: 2!"));
}

}  // namespace bastide::ui::test
