// The City, the titles, shrines and solo on the workbench.
#include <catch2/catch.hpp>
#include <set>

#include "rules/survey.hpp"
#include "ui/board/quarters.hpp"
#include "ui/learn/course.hpp"
#include "ui/workbench/arrangement.hpp"
#include "ui/workbench/at_bench.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::test {
namespace {

void press_all(AtBench& bench, std::initializer_list<const char*> ids) {
    for (const char* id : ids) bench.press(id);
}

void click_quarter(AtBench& bench, Quarter quarter) {
    const Game game = bench.saved();
    for (const Shape& shape : view(bench.app()).shapes)
        if (const auto* tiles = std::get_if<Tiles>(&shape))
            return bench.click(quarter_rect(tiles->grid, game.state().board, quarter).centre());
    FAIL("no board is shown");
}

}  // namespace

TEST_CASE("The Count lays the City whole, and it goes whole with all who wait in it", "[workbench]") {
    AtBench bench;
    press_all(bench, {"players", "count", "done"});
    CHECK(bench.position().tiles.size() == 12);
    bench.wait(1);
    click_quarter(bench, Quarter::blacksmith);
    press_all(bench, {"put meeple 1", "count"});
    CHECK(bench.position().waiting == std::vector{Waiting{seat(1), FigureKind::meeple, Quarter::blacksmith}});
    CHECK(bench.position().count == Quarter::blacksmith);
    check_layout(bench);

    SECTION("by its button") { bench.press("take city"); }
    SECTION("by the rules") { press_all(bench, {"players", "count", "done"}); }
    SECTION("by Delete on one of its tiles") { bench.keys({Key::up, Key::erase}); }
    CHECK(bench.saved().record() == workbench::empty_table());
}

TEST_CASE("The City is refused where tiles are in its way", "[workbench]") {
    // The second touches it with a city; the third is clear of it.
    AtBench bench(game_from(R"("tiles": ["B 0,0 0", "E 2,0 270", "B 5,0 0"])"));
    press_all(bench, {"players", "count"});
    CHECK(bench.shows("2 tiles are in its way"));
    bench.press("done");
    CHECK(bench.library.empty());
}

TEST_CASE("The keyboard alone fills and empties quarters, and moves the Count", "[workbench]") {
    AtBench bench(game_of(2, {.farmers = false, .expansions = {Expansion::count}}));
    bench.key(Key::enter);
    bench.key('1');
    bench.keys({Key::space, Key::space});
    for (char letter : {'2', '2', 'c'}) bench.key(letter);
    bench.keys({Key::erase, Key::space});
    for (char letter : {'1', 'c'}) bench.key(letter);  // without farmers, the market takes no one
    CHECK(bench.position().waiting == std::vector<Waiting>{{seat(0), FigureKind::meeple, Quarter::castle},
                                                           {seat(1), FigureKind::meeple, Quarter::cathedral}});
    CHECK(bench.position().count == Quarter::cathedral);
}

TEST_CASE("The market empties when the farmers go, and a player takes their followers and titles along",
          "[workbench]") {
    Record record = shipped("A field beside the City").record();
    record.position->count = Quarter::market;
    record.position->waiting.push_back({seat(1), FigureKind::meeple, Quarter::castle});
    record.position->titles = {{{seat(0), 2}, {seat(1), 3}}};
    record.rules = {.farmers = false, .expansions = {Expansion::count, Expansion::king_robber}};
    const Position left = workbench::tidied(workbench::without_player(record, seat(0))).position.value();
    CHECK(left.waiting == std::vector{Waiting{seat(0), FigureKind::meeple, Quarter::castle}});
    CHECK(left.count == Quarter::castle);
    CHECK(left.titles == Titles{{{std::nullopt, 2}, {seat(0), 3}}});
}

TEST_CASE("A title is given, and its size to beat is never less than the table's largest", "[workbench]") {
    AtBench bench(shipped("Two farmers, one field"));
    press_all(bench, {"players", "king-robber", "title 0 1"});
    CHECK(bench.shows("Size to beat: 2"));
    CHECK_FALSE(bench.has("title 0 −1"));
    press_all(bench, {"title 0 +1", "done"});
    CHECK(bench.position().titles[index(Title::king)] == TitleHolder{seat(1), 3});
    CHECK(scores_if_ended(bench.saved().state()) == Scores{{9, 9 + 3}});
    press_all(bench, {"players", "king-robber", "done"});
    CHECK(bench.saved().record() == shipped("Two farmers, one field").record());
}

TEST_CASE("No monastery is offered where it would be a shrine's second", "[workbench]") {
    AtBench bench(game_from(R"("tiles": ["B 0,0 0", "CU1 1,0 0"])", "", R"("cult")"));
    bench.click_cell({2, 0});
    CHECK(bench.has("tile CU2 2,0 0"));
    CHECK_FALSE(bench.has("tile B 2,0 0"));
}

TEST_CASE("Solo has three seats and a result, and no expansion", "[workbench]") {
    AtBench bench(shipped("A road and a city"));
    press_all(bench, {"players", "solo", "done", "final scoring"});
    for (int step = 0; step < 8 && !bench.has("done"); ++step) bench.key(Key::enter);
    CHECK(bench.shows("the lowest total: 3 points"));
    press_all(bench, {"done", "players"});
    for (const char* id : {"abbot", "add player", "remove 0"}) CHECK_FALSE(bench.has(id));
    press_all(bench, {"solo", "abbot", "done"});
    CHECK(bench.saved().rules() == Rules{.farmers = false, .expansions = {Expansion::abbot}});
}

TEST_CASE("A game comes to the workbench whole at every step, in solo too", "[workbench]") {
    std::set<Step> met;
    const auto taught = [](const char* name) {
        return std::ranges::find(course(), name, &CourseLesson::name)->lesson().tables.back();
    };
    const std::vector<Player> players = game_of(3, {}).players();
    for (const Game& game : {taught("solo"), taught("count"), random_game(players, {.solo = true}, 1),
                             random_game(players, every_box(), 2)}) {
        for (std::size_t moment = 0; moment <= game.now(); ++moment) {
            const State& then = game.state(moment);
            if (then.turn.step <= Step::dragon && moment % 23 != 0) continue;
            CAPTURE(game.now(), moment);
            met.insert(then.turn.step);
            const auto held = workbench::Arrangement::of(workbench::position_in(game.up_to(moment)));
            REQUIRE(held);
            if (then.turn.step != Step::score) CHECK(scores_if_ended(held->state()) == scores_if_ended(then));
            CHECK(held->state().figures.size() == then.figures.size());
            CHECK(std::ranges::equal(held->state().waiting, then.waiting));
            CHECK(held->state().count == then.count);
        }
    }
    for (Step step : {Step::deploy, Step::send, Step::count, Step::score, Step::over}) CHECK(met.contains(step));
}

TEST_CASE("The positions of the titles, the shrine and the City score as the teacher's notes say", "[workbench]") {
    CHECK(scores_if_ended(shipped("The King and the Robber").state()) == Scores{{3, 4}});
    for (const auto& [cell, scores] : {std::pair{Cell{2, 1}, Scores{{9, 0}}}, std::pair{Cell{-1, 1}, Scores{{0, 9}}}}) {
        Game race = shipped("A shrine’s challenge");
        REQUIRE_FALSE(race.play(Move::place({race.tile_in_hand().value(), cell})));
        REQUIRE_FALSE(race.play(Move::pass()));
        CHECK(scores_if_ended(race.state()) == scores);
    }
    Game city = shipped("A field beside the City");
    CHECK(scores_if_ended(city.state()) == Scores{{9, 0}});
    for (const char* move : {"end", "deploy meeple field NNW 2,0"}) REQUIRE_FALSE(city.play(*read_move(move)));
    CHECK(city.scores() == Scores{{9, 9}});
}

TEST_CASE("At a projector the titles are explained before the totals", "[workbench]") {
    AtBench bench(shipped("The King and the Robber"));
    bench.press("present");
    for (const char* words : {"3 finished cities", "4 finished roads", "4 points"}) {
        CHECK_FALSE(bench.shows(words));
        for (int step = 0; step < 8 && !bench.shows(words); ++step) bench.key(Key::page_down);
        CHECK(bench.shows(words));
    }
}

TEST_CASE("With the whole box, the dialogs fit, the position is exported, and play goes on", "[workbench][layout]") {
    Record record = workbench::position_in(random_game(six_long_names(), every_box(), 5, 200));
    record.rules.edition = Edition::first;
    record.position->tiles.push_back(*read_tile("RB1 -60,0 0"));
    std::erase(record.position->tiles, *read_tile("RB1 2,-1 0"));  // a wide gap, which a picture closes
    AtBench bench(*Game::open(workbench::tidied(record)));
    check_layout(bench);
    for (const char* id : {"players", "editions"}) {
        bench.press(id);
        check_layout(bench);
        bench.press("close");
    }
    press_all(bench, {"export", "pdf"});
    CHECK_THAT(words_in(bench.exported().pages), Catch::Contains("finished roads"));
    press_all(bench, {"play on", "play"});
    CHECK_FALSE(bench.has("play on"));
}

}  // namespace bastide::ui::test
