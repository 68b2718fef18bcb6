#include "ai/puzzles/try_answer.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/puzzles/solving.hpp"

namespace bastide::ui::test {
namespace {

ai::TryAnswer answer_to_runner_up(const ai::Puzzle& puzzle) {
    return ai::answer_to(ai::game_of(puzzle).state(), ai::runner_up_of(puzzle), ai::solutions_of(puzzle),
                         ai::idea_of(puzzle).grounds);
}

struct AtProblem {
    explicit AtProblem(const ai::Puzzle& puzzle, Launch launch = {}, bool is_own = false)
        : driver(std::move(launch)),
          problem{ai::game_of(puzzle), ai::solutions_of(puzzle), puzzle.is_exact, "Puzzle", "", ai::idea_of(puzzle)},
          wrong(ai::runner_up_of(puzzle)) {
        if (is_own) problem.played = wrong;
        problem.marked = [this](App&, Grade grade) { grades.push_back(grade); };
        driver.open(problem_screen(problem));
    }

    void make(const ai::Choice& choice) { make_turn(driver, problem.game.state(), choice); }
    void solve() { make(problem.solutions.back()); }
    std::size_t tiles_added() const {
        return board_of(driver).tiles.size() - problem.game.state().board.tiles().size();
    }
    // With no meeple, on a space that neither a solution nor the runner-up takes.
    ai::Choice stray() const {
        const std::vector<Move> moves = problem.game.legal_moves();
        return {*std::ranges::find_if(moves,
                                      [&](Move move) {
                                          const auto is_there = [&](const ai::Choice& one) {
                                              return one.move.cell == move.cell;
                                          };
                                          return !is_there(wrong) && std::ranges::none_of(problem.solutions, is_there);
                                      }),
                Move::pass()};
    }

    Driver driver;
    Problem problem;
    ai::Choice wrong;
    std::vector<Grade> grades;
};

const ai::Puzzle& one_with_a_threat() {
    static const ai::Puzzle& found = first_puzzle([](const ai::Puzzle& puzzle) {
        if (puzzle.is_exact || !ai::idea_of(puzzle).feature) return false;
        const ai::TryAnswer answer = answer_to_runner_up(puzzle);
        return answer.threat && answer.nearness == ai::TryAnswer::Nearness::elsewhere;
    });
    return found;
}

}  // namespace

TEST_CASE("A solution is graded right once, has its feature lit, and is not saved as a game", "[problem]") {
    AtProblem at(one_with_a_threat());
    CHECK(at.driver.shows("Farmers are on."));
    CHECK_FALSE(at.driver.shows("if it ended now"));
    CHECK_FALSE(at.driver.shows("Theme"));
    at.driver.key('b');
    CHECK(at.driver.shows("tiles in the bag"));
    at.driver.key('b');
    at.driver.wait(1);
    at.solve();
    CHECK(at.grades == std::vector{Grade::right});
    CHECK(at.driver.shows("Best move!"));
    at.driver.wait(20);
    CHECK(count_shapes<Outline>(at.driver) > 0);
    CHECK(at.driver.library.empty());
    CHECK_FALSE(next_frame(at.driver.app()));
    check_layout(at.driver);
    at.driver.key(Key::enter);
    CHECK(at.driver.has("new game"));
}

TEST_CASE("A wrong try is answered by the rival's tile, and may be made again", "[problem]") {
    AtProblem at(one_with_a_threat());
    at.make(at.wrong);
    CHECK(at.driver.shows("can then"));
    CHECK(at.tiles_added() == 1);
    at.driver.wait(3);
    CHECK(at.tiles_added() == 2);
    CHECK(board_of(at.driver).tiles.back().cell == answer_to_runner_up(one_with_a_threat()).threat->reply.move.cell);
    check_layout(at.driver);
    at.driver.key(Key::enter);
    CHECK(at.tiles_added() == 0);
    at.solve();
    CHECK(at.driver.shows("Yes, that is it."));
    CHECK(at.grades == std::vector{Grade::missed});
}

TEST_CASE("Going on before the rival has answered leaves the answer unplayed", "[problem]") {
    AtProblem at(one_with_a_threat());
    at.make(at.wrong);
    const bool shows_solution = GENERATE(false, true);
    shows_solution ? at.driver.key('s') : at.driver.key(Key::backspace);
    at.driver.wait(3);
    CHECK(at.tiles_added() == (shows_solution ? 1 : 0));
    if (shows_solution) CHECK(board_of(at.driver).tiles.back().cell == at.problem.solutions.front().move.cell);
}

TEST_CASE("Hints give the theme, the feature and the space, and then the solution is offered", "[problem]") {
    AtProblem at(one_with_a_threat(), Launch{.in_browser = true});
    at.driver.press("hint");
    CHECK(at.driver.shows("Theme: "));
    CHECK(count_shapes<Outline>(at.driver) == 0);
    check_layout(at.driver);
    at.driver.key('h');
    CHECK(count_shapes<Outline>(at.driver) > 0);
    at.driver.key('h');
    CHECK(at.driver.shows("starred space"));
    CHECK(std::ranges::any_of(at.driver.effects, [](const Effect& effect) {
        return is_any<Announce>(effect) && std::get<Announce>(effect).text.find("A star") != std::string::npos;
    }));
    CHECK(at.grades.empty());
    const bool gives_up = GENERATE(false, true);
    gives_up ? at.driver.press("give up") : at.solve();
    CHECK(at.grades == std::vector{gives_up ? Grade::missed : Grade::helped});
}

TEST_CASE("A try with the right tile is told so, and the tile stays for the next", "[problem]") {
    AtProblem at(first_puzzle([](const ai::Puzzle& puzzle) {
        return answer_to_runner_up(puzzle).nearness == ai::TryAnswer::Nearness::right_tile;
    }));
    at.make(at.wrong);
    CHECK(at.driver.shows("Right tile."));
    at.driver.press("try again");
    CHECK(at.tiles_added() == 1);
    CHECK(at.driver.has("@end turn"));
    for (int hint = 0; hint < 2; ++hint) at.driver.key('h');
    check_layout(at.driver);
}

TEST_CASE("At the last tile, a try gets its final scores and how much better is possible", "[problem]") {
    const ai::Puzzle& puzzle = first_puzzle([](const ai::Puzzle& one) { return one.is_exact; });
    AtProblem at(puzzle);
    CHECK(at.driver.shows("This is the last tile."));
    at.make(at.wrong);
    Game ended = at.problem.game;
    for (Move move : at.wrong.moves()) ended.play(move);
    const ai::TryAnswer::Gap margin = *answer_to_runner_up(puzzle).margin;
    CHECK(at.driver.shows("Final scores: Red " + std::to_string(ended.scores()[0]) + ", Blue " +
                          std::to_string(ended.scores()[1])));
    CHECK(at.driver.shows("ends " + std::to_string(margin.best - margin.tried) + " point"));
    at.driver.wait(10);
    CHECK(at.driver.has("try again"));
}

TEST_CASE("In one's own game the master weighs a try that is neither the solution nor the move played", "[problem]") {
    AtProblem at(one_with_a_threat(), {}, true);
    at.make(at.wrong);
    CHECK(at.driver.shows("that was played"));
    at.driver.key(Key::enter);
    at.make(at.stray());
    const auto asked = std::ranges::find_if(at.driver.effects, [](const Effect& one) { return is_any<WeighTry>(one); });
    REQUIRE(asked != at.driver.effects.end());
    const auto [cost, words] = GENERATE(table<float, std::string>(
        {{1.5F, "about as good"}, {5.F, "Better than in the game"}, {9.F, "No better than in the game"}}));
    at.driver.send(TryWeighed{std::get<WeighTry>(*asked).ticket, cost, 8});
    CHECK(at.driver.shows(words));
}

TEST_CASE("A problem may come from a game of any rules, terms and players", "[problem]") {
    const auto [rules, seats, kind] = GENERATE(table<Rules, std::size_t, GameKind>(
        {{every_box(), 6, GameKind::match}, {Rules{}, 3, GameKind::beside_the_box}, {Rules{}, 1, GameKind::friendly}}));
    std::vector<Player> players = six_long_names();
    players.resize(seats);
    players.back().computer = Level::master;
    Game game = random_game(players, rules, 3, 70);
    const DesignId tile = *game.tile_in_hand();
    game = on_terms(game, {.kind = kind});
    game.name_tile(tile);
    const std::vector<Move> moves = game.legal_moves();
    REQUIRE(moves.front().cell != moves.back().cell);
    const ai::Choice played{moves.front(), Move::pass()};
    Driver driver;
    driver.open(problem_screen({.game = game, .solutions = {{moves.back(), Move::pass()}}, .played = played}));
    CHECK(driver.shows("marked space"));
    check_layout_in(driver, Language::german, {1024, 640});
    check_layout_in(driver, Language::english, {1280, 720});
    driver.wait(1);
    make_turn(driver, game.state(), played);
    driver.wait(3);
    CHECK(driver.shows("that was played"));
    driver.press("solution");
    CHECK(board_of(driver).tiles.back().cell == moves.back().cell);
    CHECK(std::ranges::none_of(driver.effects, [](const Effect& one) { return is_any<ChooseMove, SaveGame>(one); }));
}

TEST_CASE("Page Down takes a class through the hints to the solution", "[problem]") {
    AtProblem at(one_with_a_threat());
    at.driver.key('p');
    for (Language language : all_languages) check_layout_in(at.driver, language, {1024, 768});
    check_layout_in(at.driver, Language::english, {1280, 720});
    for (int press = 0; press < 4; ++press) at.driver.key(Key::page_down);
    CHECK(at.driver.shows("The solution"));
    for (Language language : all_languages) check_layout_in(at.driver, language, {1024, 768});
}

TEST_CASE("Every wrong try gets words beyond its headline, unless only the meeple is wrong", "[problem]") {
    const std::size_t stride = std::max<std::size_t>(1, ai::puzzles().size() / 10);
    const std::vector<Player> players = ai::game_of(ai::puzzles().front()).players();
    for (std::size_t at = 0; at < ai::puzzles().size(); at += stride) {
        const ai::TryAnswer answer = answer_to_runner_up(ai::puzzles()[at]);
        if (!answer.threat && answer.nearness != ai::TryAnswer::Nearness::right_tile)
            CHECK_FALSE(shortcoming_of(answer, players).empty());
    }
}

}  // namespace bastide::ui::test
