#include "support/table.hpp"

namespace bastide::test {
namespace {

constexpr Set<Expansion> dragon_box{Expansion::princess_dragon};

// Wakes the dragon, walks it down its lane, and gives those who chose each step and then the next to draw.
std::vector<Seat> movers_of_walk(Table& table) {
    std::vector<Seat> movers;
    table.play("place PD16 7,0 90", "pass");
    for (int x = 1; table.game.step() == Step::dragon; ++x) {
        movers.push_back(table.game.to_move());
        table.play("dragon " + std::to_string(x) + ",0");
    }
    movers.push_back(table.game.to_move());
    return movers;
}

}  // namespace

TEST_CASE("A volcano calls the dragon and takes no figure, but the fairy may move or the abbot go home", "[dragon]") {
    Table table{{.with = {Expansion::princess_dragon, Expansion::abbot},
                 .tiles = Lines{"B 0,0 0"},
                 .figures = {"red abbot monastery 0,0"}}};
    table.play("place PD1 1,0 0");
    CHECK(table.state().dragon == Cell{1, 0});
    CHECK(table.game.legal_moves().size() == 3);
    CHECK(table.allows("recall"));
    CHECK(table.allows("fairy monastery 0,0"));
    CHECK(table.play("pass").allows("place PD16 0,1 0"));
}

TEST_CASE("The right player is next after a dragon walk, a short one too", "[dragon]") {
    Setup setup{.players = 3, .with = dragon_box, .tiles = dragons_lane()};
    std::vector<Seat> expected{red, blue, yellow, red, blue, yellow, blue};
    SECTION("six steps") {}
    SECTION("two steps, and then the fairy bars the way") {
        setup.fairy = Cell{3, 0};
        expected = {red, blue, blue};
    }
    SECTION("no step at all") {
        setup.fairy = Cell{1, 0};
        expected = {blue};
    }
    Table table{setup};
    CHECK(movers_of_walk(table) == expected);
}

TEST_CASE("The dragon walks before scoring, and those it eats go home unscored", "[dragon]") {
    Table table{{.with = dragon_box, .tiles = Lines{"PD1 0,1 0", "E 0,0 0"}, .figures = {"blue meeple city N 0,0"}}};
    table.play("place PD4 0,-1 180", "pass", "dragon 0,0");
    CHECK(table.events().homecomings.at(0).cause == Homecoming::Cause::eaten);
    CHECK(table.play("dragon 0,-1").scores() == Points{0, 0});
    CHECK(table.in_supply(blue) == 7);
}

TEST_CASE("The fairy gives 1 at the first draw of each of her follower's owner's turns", "[fairy]") {
    Table table{{.with = dragon_box, .tiles = Lines{"U 0,0 0"}, .figures = {"red meeple road E 0,0"}}};
    CHECK(table.play("place U 1,0 0", "fairy road E 0,0", "place U 2,0 0", "pass").scores() == Points{0, 0});
    CHECK(table.final_scores() == Points{3 + 3, 0});  // ending draws nothing
    CHECK(table.play("discard C").scores() == Points{1, 0});
    CHECK(table.play("place U 3,0 0").scores() == Points{1, 0});
}

TEST_CASE("The fairy's 3 points go to an outnumbered follower", "[fairy]") {
    Table table{{.with = dragon_box,
                 .tiles = Lines{"E -1,0 90", "F 0,0 0", "G 1,0 0"},
                 .figures = {"red meeple city E -1,0 fairy", "blue meeple city E 0,0", "blue meeple city E 1,0"},
                 .to_move = blue}};
    CHECK(table.play("place E 2,0 270", "pass").scores() == Points{3, 10});
    SECTION("and she then stays on the tile, beside no one") {
        CHECK(table.state().fairy == Cell{-1, 0});
        CHECK(table.play("place B 0,1 0").scores() == Points{3, 10});
    }
}

TEST_CASE("The fairy pays for a worthless feature, but not for a recall", "[fairy]") {
    const Table farm{{.with = dragon_box, .tiles = Lines{"B 0,0 0"}, .figures = {"red meeple field NNW 0,0 fairy"}}};
    CHECK(farm.final_scores() == Points{3, 0});
    Table abbey{{.with = {Expansion::princess_dragon, Expansion::abbot},
                 .tiles = Lines{"B 0,0 0"},
                 .figures = {"red abbot monastery 0,0 fairy"}}};
    CHECK(abbey.play("place B 1,0 0", "recall").scores() == Points{1 + 2, 0});
}

TEST_CASE("A portal leads to any empty, unfinished feature", "[portal]") {
    Table table{{.with = {Expansion::princess_dragon, Expansion::abbot},
                 .tiles = Lines{"D 0,0 0", "E 0,-1 180", "B 0,1 0", "A -1,0 270"},
                 .figures = {"blue meeple field NNW 0,1"}}};
    table.play("place PD8 1,0 0");
    CHECK(table.allows("abbot monastery 0,1"));
    CHECK(table.objection("meeple field SSE 0,0") == Objection::occupied);
    CHECK(table.objection("meeple city N 0,0") == Objection::feature_finished);
    CHECK(table.objection("meeple road E 0,0") == Objection::feature_finished);
    SECTION("the portal tile itself is as usual, even when its cell is named") {
        CHECK(table.play("meeple road W 1,0").scores() == Points{3, 0});
    }
}

TEST_CASE("The princess sends home one follower of her city, in place of a figure", "[princess]") {
    Table table{{.with = dragon_box,
                 .tiles = Lines{"G -1,0 0", "F 0,0 0"},
                 .figures = {"blue meeple city E 0,0", "red meeple city E -1,0"}}};
    table.play("place PD11 1,0 0");
    CHECK(table.allows("pass"));
    CHECK(table.allows("princess city W -1,0"));
    CHECK(table.play("princess city E 0,0").in_supply(blue) == 7);
    CHECK(table.in_supply(red) == 6);
    CHECK(table.game.to_move() == blue);
}

}  // namespace bastide::test
