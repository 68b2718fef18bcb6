// Positions with one clear answer. Seeds and simulation counts are fixed, so each search repeats exactly.
#include <cmath>

#include "ai/opponent.hpp"
#include "ai/search/search.hpp"
#include "ai/thinking.hpp"
#include "rules/setup.hpp"

namespace bastide::test {
namespace {

ai::Choice masters_choice(const Table& table, const char* drawn = "D") {
    return ai::choose(Level::master, table.state(), tile(drawn), {.simulations = 150, .seed = 1});
}

Table after_master(Table table, const char* drawn = "D") {
    for (const std::string& move : written(masters_choice(table, drawn))) table.play(move);
    return table;
}

}  // namespace

TEST_CASE("The master takes four points for a city of two tiles", "[master]") {
    CHECK(written(masters_choice(Table(), "E")) == Lines{"place E 0,-1 180", "meeple city S"});
}

TEST_CASE("The master finishes its own city", "[master]") {
    Table table;
    table.play("place F 0,-1 90", "meeple city N", "place U 1,0 0", "pass");
    CHECK(written(masters_choice(table, "E")).front() == "place E 0,-2 180");
}

TEST_CASE("The master finishes its monastery", "[master]") {
    const Table table({.tiles = monastery_all_but_one(), .figures = {"red meeple monastery 0,0"}});
    CHECK(after_master(table, "V").scores() == Points{9, 0});
}

TEST_CASE("The master finishes a road to get a meeple back when it has none", "[master]") {
    Lines figures(6, "red meeple field NNW 0,0");
    figures.emplace_back("red meeple road E 1,0");
    const Table table({.tiles = Lines{"A 0,0 270", "U 1,0 0"}, .figures = figures});
    CHECK(after_master(table, "W").in_supply(red) == 1);
}

TEST_CASE("The master does not finish a rival's city", "[master]") {
    CHECK(after_master(Table(city_to_block("E U U V V V B B")), "E").scores()[1] == 0);
}

TEST_CASE("The master breaks into a rival's large city", "[master]") {
    CHECK(written(masters_choice(Table(city_to_break_into("G U U U V V")), "G")).front() == "place G 1,0 0");
}

TEST_CASE("The master steals a city with two knights against one", "[master]") {
    Setup setup = city_to_break_into("R U U V V");
    setup.tiles->emplace_back("E 1,1 0");
    setup.tiles->erase(setup.tiles->begin() + 2);
    setup.figures.emplace_back("red meeple city N 1,1");
    const Table table = after_master(Table(setup), "R");
    CHECK(table.state().board.last().cell == Cell{1, 0});
    CHECK(table.final_scores()[1] == 0);
}

TEST_CASE("The master blocks a city, so that no tile left can close it", "[master]") {
    CHECK(written(masters_choice(Table(city_to_block("U E E H H H")), "U")).front() == "place U 1,-1 0");
}

TEST_CASE("The master blocks with one tile to come", "[master]") {
    CHECK(written(masters_choice(Table(city_to_block("U E")), "U")).front() == "place U 1,-1 0");
}

TEST_CASE("The master puts a farmer beside three cities with the last tile", "[master]") {
    CHECK(after_master(Table({.tiles = three_cities(), .bag = "U"}), "U").scores() == Points{9, 0});
}

TEST_CASE("The master knows the last tile of a short game, however full the bag", "[master]") {
    State state = Table({.tiles = three_cities(), .bag = "U U U U V V V V"}).state();
    agree_terms(state, {.tile_limit = 1});
    const std::vector<ai::Ranked> ranked = ai::search(state, tile("U"), {.simulations = 150}, {.win_bonus = 0});
    // Nothing is forecast: every cost is a whole number of points.
    for (const ai::Ranked& each : ranked) CHECK(each.cost == std::round(each.cost));
    ai::play(state, ranked.front().choice);
    CHECK(state.turn.step == Step::over);
    CHECK(state.scores[red] == 9);
}

TEST_CASE("The master finishes a partner's city", "[master]") {
    Setup setup = city_to_block("E U U V V V B B");
    setup.players = 4;
    for (const bool are_partners : {true, false}) {
        State state = Table(setup).state();
        agree_terms(state, {.teams = are_partners ? std::vector{0, 0, 1, 1} : std::vector{0, 1, 0, 1}});
        ai::play(state, ai::choose(Level::master, state, tile("E"), {.simulations = 50}));
        CHECK((state.scores[blue] > 0) == are_partners);
    }
}

TEST_CASE("The master joins a rival's field with the last tile", "[master]") {
    Lines tiles = three_cities();
    tiles.emplace_back("B 1,2 0");
    const Table table({.tiles = tiles,
                       .figures = {"blue meeple field SSE 0,0", "red meeple field NNW 1,2", "red meeple field NNW 1,2"},
                       .bag = "B"});
    const Table ended = after_master(table, "B");
    CHECK(ended.state().board.last().cell == Cell{1, 1});
    CHECK(ended.scores()[1] == 0);
}

TEST_CASE("The master uses its builder for a second tile", "[master]") {
    Table table({.with = {Expansion::traders_builders},
                 .tiles = Lines{"E 0,1 0", "F 0,0 90"},
                 .figures = {"red meeple city N 0,1", "red builder city N 0,0"},
                 .bag = "G E E U U V V"});
    // The builder could as well be used next turn, so it takes some thought to see why not.
    for (const std::string& move : written(ai::choose(Level::master, table.state(), tile("G"), {.simulations = 1000})))
        table.play(move);
    CHECK(table.game.to_move() == red);
}

TEST_CASE("The master sends the dragon at a rival's monk and not at its own", "[master]") {
    Table table({.with = {Expansion::princess_dragon},
                 .tiles = Lines{"PD1 0,0 0", "B 1,0 0", "B -1,0 0"},
                 .figures = {"blue meeple monastery 1,0", "red meeple monastery -1,0"},
                 .bag = "PD16"});
    table.play("place PD16 2,0 90", "pass");
    CHECK(written(masters_choice(table)) == Lines{"dragon 1,0"});
}

TEST_CASE("The master answers in the middle of a turn", "[master]") {
    Table table;
    table.play("place E 0,-1 180");
    CHECK(written(masters_choice(table)) == Lines{"meeple city S"});
}

}  // namespace bastide::test
