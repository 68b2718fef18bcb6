#include <catch2/catch.hpp>

#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

const std::string closing_tile = "place E 5,4 180";

// Far from the City, Blue's knight is in a city that `closing_tile` finishes. The Count is out of the way.
Setup blues_city(const Lines& waiting = {}) {
    return {.players = 3,
            .with = {Expansion::count, Expansion::abbot, Expansion::inns_cathedrals, Expansion::traders_builders,
                     Expansion::princess_dragon},
            .tiles = city_and({"E 5,5 0"}),
            .figures = {"blue meeple city N 5,5"},
            .waiting = waiting,
            .count = Quarter::blacksmith};
}

Lines choices_at(const Table& table) {
    Lines written;
    for (Move move : table.game.legal_moves()) written.push_back(write_move(move));
    return written;
}

bool asks(const Table& table, Step step, Seat player) {
    return table.game.step() == step && table.game.to_move() == player;
}

int copies_left(const Setup& setup, std::string_view id) { return Table{setup}.state().bag.count(*find_design(id)); }

}  // namespace

TEST_CASE("A game starts from the City, a spring or both, and one D stays in the box unless it is spared", "[count]") {
    const Table table{{.with = {Expansion::count, Expansion::river}}};
    CHECK(table.game.position().tiles.size() == 13);
    CHECK(write_tile(table.game.position().tiles.front()) == "CO1 -2,-1 0");
    CHECK(write_tile(table.game.position().tiles.back()) == "RA1 2,-1 0");
    CHECK(table.game.position().count == Quarter::castle);

    CHECK(copies_left({.with = {Expansion::count}}, "D") == 3);
    CHECK(copies_left({.with = {Expansion::count, Expansion::river}}, "D") == 3);
    CHECK(copies_left({.with = {Expansion::count}, .spare_start_tile = true}, "D") == 4);
    CHECK(copies_left({.with = {Expansion::river}, .spare_start_tile = true}, "D") == 4);
    CHECK(copies_left({.spare_start_tile = true}, "D") == 3);
}

TEST_CASE("Both rivers make one of 22 tiles, played as River II", "[river]") {
    Table table{{.with = {Expansion::river, Expansion::river_2}}};
    CHECK(write_tile(table.game.position().tiles.at(0)) == "RB1 0,0 0");
    CHECK(table.objection("place RA6 1,0 0") == Objection::fork_comes_first);
    table.play("place RB2 1,0 0", "pass");
    CHECK(table.state().bag.drawable().size() == 19);
    CHECK(table.objection("place RA10 2,0 0") == Objection::tile_not_in_game);
    CHECK(table.objection("place RB12 2,0 0") == Objection::lake_comes_last);
}

TEST_CASE("To farmers the City is one finished city, paid as the edition says", "[count]") {
    const auto [edition, points] = GENERATE(table<int, int>({{1, 4}, {2, 3}, {3, 6}}));
    const Table game{{.edition = edition,
                      .with = {Expansion::count},
                      .tiles = city_and(),
                      .figures = {"red meeple field NNW -1,-1", "red meeple field NNE 1,0"}}};
    CHECK(game.final_scores() == Points{points, 0});
    const Appraisal field = appraise(game.state(), game.spot("field NNW 0,-1"));
    CHECK(field.feature.tiles.size() == 4);
    CHECK(field.feature.cities.at(0).is_carcassonne);
    CHECK(field.awards.at(0).feature.is_carcassonne == (edition == 1));
}

TEST_CASE("Whoever pays another player and gets nothing may send a follower, and then move the Count", "[count]") {
    Table table{blues_city()};
    table.play(closing_tile, "pass");
    CHECK(table.scores() == Points{0, 4, 0});
    REQUIRE(asks(table, Step::send, red));
    CHECK(choices_at(table).size() == 1 + 4 + 4 + 1);

    SECTION("into any quarter, the Count's too") {
        table.play("send meeple blacksmith");
        CHECK(table.in_supply(red) == 6);
        CHECK(choices_at(table) == Lines{"pass", "count castle", "count cathedral", "count market"});
        CHECK(Table(table).play("pass").state().count == Quarter::blacksmith);
        CHECK(table.play("count market").state().count == Quarter::market);
    }
    SECTION("declining skips the Count") { table.play("pass"); }
    CHECK(asks(table, Step::tile, blue));
}

TEST_CASE("Only the features' own points decide who may send", "[count]") {
    Setup setup = blues_city();
    SECTION("not after sharing in them") {
        setup.figures.emplace_back("red meeple city N 5,5");
        CHECK(asks(Table{setup}.play(closing_tile, "pass"), Step::tile, blue));
    }
    SECTION("not after finishing what nobody holds") {
        setup.figures.clear();
        CHECK(asks(Table{setup}.play(closing_tile, "pass"), Step::tile, blue));
    }
    SECTION("the fairy's points do not count, and a follower that is just back may go") {
        setup.figures = {"blue big city N 5,5", "red abbot monastery 9,9", "red big field ESE 5,5",
                         "red meeple city N 5,5 fairy"};
        setup.figures.insert(setup.figures.end(), 6, "red meeple field ESE 5,5");
        setup.tiles->emplace_back("B 9,9 0");
        Table table{setup};
        CHECK(table.play(closing_tile, "pass").scores() == Points{1 + 3, 4, 0});
        CHECK(table.allows("send meeple castle"));
    }
    SECTION("nor do a recall's") {
        setup.figures.emplace_back("red abbot monastery 9,9");
        setup.tiles->emplace_back("B 9,9 0");
        CHECK(Table{setup}.play(closing_tile, "recall").allows("send abbot cathedral"));
    }
    SECTION("and nobody is asked who has no follower to send") {
        setup.waiting = {"red abbot cathedral", "red big market"};
        setup.waiting.insert(setup.waiting.end(), 7, "red meeple market");
        CHECK(asks(Table{setup}.play(closing_tile, "pass"), Step::tile, blue));
    }
}

TEST_CASE("Without farmers, neither a follower nor the Count enters the market", "[count]") {
    Setup setup = blues_city();
    setup.farmers = false;
    Table table{setup};
    CHECK(table.play(closing_tile, "pass").objection("send meeple market") == Objection::farmers_off);
    CHECK(table.play("send meeple castle").objection("count market") == Objection::farmers_off);
}

TEST_CASE("Players deploy in turn, the tile's own last, each for as long as they like and can", "[count]") {
    Table table{blues_city({"red big castle", "yellow meeple castle", "yellow meeple castle", "blue meeple market"})};
    table.play(closing_tile, "pass");
    REQUIRE(asks(table, Step::deploy, yellow));
    CHECK(choices_at(table) == Lines{"pass", "deploy meeple city S 5,4"});
    table.play("deploy meeple city N 5,5");
    REQUIRE(asks(table, Step::deploy, yellow));

    SECTION("a deployed follower counts like any other, and goes home") {
        table.play("deploy meeple city N 5,5");
        const std::array last{sound(read_move("deploy big city S 5,4"))};
        CHECK(before_scoring(table.state(), last).figures.size() == 4);
        CHECK(table.play("deploy big city S 5,4").scores() == Points{4, 0, 4});
        CHECK(table.in_supply(yellow) == 7);
        CHECK(asks(table, Step::tile, blue));
    }
    SECTION("there is one round") {
        CHECK(table.play("pass", "pass").scores() == Points{0, 4, 4});
        CHECK(asks(table, Step::send, red));
    }
}

TEST_CASE("No follower leaves the Count's quarter", "[count]") {
    Setup setup = blues_city({"yellow meeple castle"});
    setup.count = Quarter::castle;
    CHECK(asks(Table{setup}.play(closing_tile, "pass"), Step::send, red));
}

TEST_CASE("The cathedral's followers may take an empty monastery, unless the dragon is on it", "[count]") {
    Setup setup = blues_city({"blue abbot cathedral"});
    setup.figures.clear();
    setup.tiles =
        city_and({"B 10,0 0", "E 9,-1 0", "E 10,-1 0", "E 11,-1 0", "B 9,0 0", "B 11,0 0", "A 9,1 0", "A 10,1 0"});
    CHECK(Table{setup}.play("place B 11,1 0", "pass", "deploy abbot monastery 10,0").scores() == Points{0, 9, 0});

    Record record = record_of(setup);
    record.position->dragon = Cell{10, 0};
    record.moves = {sound(read_move("place B 11,1 0")), Move::pass()};
    CHECK(sound(Game::open(record)).step() == Step::tile);
}

TEST_CASE("The City's steps follow a volcano, each of a builder's tiles, and the last tile", "[count]") {
    Setup setup = blues_city();
    SECTION("a volcano") { CHECK(asks(Table{setup}.play("place PD5 5,4 180", "pass"), Step::send, red)); }
    SECTION("a builder's two") {
        setup.tiles = city_and({"E 5,5 0", "E 8,5 0"});
        setup.figures = {"blue big city N 5,5", "red meeple city N 5,5", "red builder city N 5,5",
                         "blue meeple city N 8,5"};
        Table table{setup};
        table.play(closing_tile, "pass", "send meeple market", "pass");
        CHECK(table.events().builder_tile);
        CHECK(asks(table.play("place E 8,4 180", "pass"), Step::send, red));
    }
    SECTION("the last, whose follower can still reach a field") {
        setup.bag = "E";
        Table table{setup};
        table.play(closing_tile, "pass", "send meeple market", "pass", "deploy meeple field ESE 5,5");
        CHECK(table.game.step() == Step::over);
        CHECK(table.scores() == Points{3, 4, 0});
    }
}

TEST_CASE("At the end the market opens, round and round from after the last tile's player", "[count]") {
    Setup setup = blues_city({"red meeple market", "blue meeple market", "blue meeple market", "blue big market",
                              "yellow meeple market", "yellow meeple castle"});
    SECTION("one follower at a time, and whoever passes is not asked again") {
        Table table{setup};
        table.play("place B 5,6 0", "pass");
        CHECK(scores_if_ended(table.state()) == Scores{{0, 1, 0}});
        table.play("end");
        CHECK(table.state().turn.at_end);
        CHECK(asks(table, Step::deploy, blue));
        CHECK(asks(table.play("deploy meeple field NNW 0,-1"), Step::deploy, yellow));
        CHECK(asks(table.play("pass"), Step::deploy, red));
        CHECK(asks(table.play("deploy meeple field NNW -1,-1"), Step::deploy, blue));
        CHECK(asks(table.play("deploy big field NNW 0,-1"), Step::deploy, blue));
        CHECK(table.scores() == Points{0, 0, 0});
        CHECK(table.play("pass").scores() == Points{0, 1 + 3, 0});
        CHECK(table.game.step() == Step::over);
    }
    SECTION("unless the Count stands there") {
        setup.count = Quarter::market;
        CHECK(Table{setup}.play("end").game.step() == Step::over);
    }
}

TEST_CASE("A leaver's followers go home from the City, and nobody asks for them", "[count]") {
    Table table{blues_city({"yellow meeple castle", "red meeple market", "yellow abbot cathedral"})};
    table.play("leave 2");
    CHECK(table.game.position().waiting == std::vector<Waiting>{{red, FigureKind::meeple, Quarter::market}});
    CHECK(table.in_supply(yellow) == 7);
    CHECK(asks(table.play(closing_tile, "pass"), Step::send, red));
}

TEST_CASE("The City's outer tiles are open to a portal", "[count]") {
    Table table{blues_city()};
    table.play("place PD8 5,6 0");
    CHECK(table.allows("meeple city E 1,1"));
    CHECK(table.objection("meeple field NNW 0,0") == Objection::no_such_segment);
}

TEST_CASE("A position holds the whole City in its place, and only those who may wait in it", "[count]") {
    const auto objection_to = [](const Setup& setup) {
        return Game::open(record_of(setup)).error().refusal.value().objection;
    };
    Setup setup = blues_city();
    Objection expected = Objection::city_is_fixed;
    SECTION("a tile missing") { setup.tiles->pop_back(); }
    SECTION("a tile turned") { setup.tiles->back() = "CO12 1,1 90"; }
    SECTION("a tile in its way") {
        setup.tiles->insert(setup.tiles->begin(), "B 0,0 0");
        expected = Objection::cell_taken;
    }
    SECTION("the fairy inside the walls") {
        setup.fairy = Cell{0, 0};
        expected = Objection::inside_walls;
    }
    SECTION("too many followers") {
        setup.waiting.assign(7, "blue meeple castle");
        expected = Objection::none_in_supply;
    }
    SECTION("no Count") {
        setup = {.tiles = Lines{}, .waiting = {"red meeple castle"}};
        expected = Objection::expansion_off;
    }
    CHECK(objection_to(setup) == expected);
}

}  // namespace bastide::test
