#include "support/table.hpp"

namespace bastide::test {
namespace {

Setup builder_on_road() {
    return {.with = {Expansion::traders_builders},
            .tiles = Lines{"U -1,0 0", "U 0,0 0"},
            .figures = {"red meeple road E -1,0", "red builder road E 0,0"}};
}

}  // namespace

TEST_CASE("A big meeple counts as two", "[inns]") {
    Setup setup{.with = {Expansion::inns_cathedrals},
                .tiles = Lines{"U 0,0 0", "U 1,0 0", "U 2,0 0"},
                .figures = {"red big road E 0,0", "blue meeple road E 1,0"}};
    CHECK(Table{setup}.final_scores() == Points{3, 0});
    setup.figures.emplace_back("blue meeple road E 2,0");
    CHECK(Table{setup}.final_scores() == Points{3, 3});
}

TEST_CASE("A road with inns is 2 a tile when finished, and nothing at the end", "[inns]") {
    Table table{{.with = {Expansion::inns_cathedrals},
                 .tiles = Lines{"A -1,0 270", "IC15 0,0 0", "IC16 1,0 0"},
                 .figures = {"red meeple road E 0,0"}}};
    CHECK(table.final_scores() == Points{0, 0});
    CHECK(table.play("place A 1,1 180", "pass").scores() == Points{8, 0});
}

TEST_CASE("A cathedral's city is 3 a tile and a coat of arms when finished, and nothing at the end", "[inns]") {
    Table table{{.with = {Expansion::inns_cathedrals},
                 .tiles = Lines{"IC1 0,0 0", "F 0,-1 90", "E 0,-2 180", "E 1,0 270", "E 0,1 0"},
                 .figures = {"red meeple city N 0,0"}}};
    CHECK(table.final_scores() == Points{0, 0});
    CHECK(table.play("place E -1,0 90", "pass").scores() == Points{21, 0});
}

TEST_CASE("Extending the builder's feature earns a second tile, and never a third", "[builder]") {
    Table table{builder_on_road()};
    CHECK(table.play("place U 1,0 0", "pass").game.to_move() == red);
    CHECK(table.events().builder_tile);
    CHECK(table.play("place U 2,0 0", "pass").game.to_move() == blue);
    CHECK(table.play("place U 3,0 0", "pass").game.to_move() == red);  // it is not Blue's builder
    CHECK(table.play("place B 0,1 0", "pass").game.to_move() == blue);
}

TEST_CASE("The tile that a builder is placed on earns nothing", "[builder]") {
    Table table{
        {.with = {Expansion::traders_builders}, .tiles = Lines{"U 0,0 0"}, .figures = {"red meeple road E 0,0"}}};
    CHECK(table.play("place U 1,0 0", "builder road E").game.to_move() == blue);
}

TEST_CASE("The builder's second tile survives its city being finished", "[builder]") {
    Table table{{.with = {Expansion::traders_builders},
                 .tiles = Lines{"E -1,0 90", "G 0,0 0"},
                 .figures = {"red meeple city E -1,0", "red builder city E 0,0"}}};
    CHECK(table.play("place E 1,0 270", "pass").scores() == Points{6, 0});
    CHECK(table.in_supply(red, FigureKind::builder) == 1);
    CHECK(table.game.to_move() == red);
}

TEST_CASE("The builder's second tile survives the builder being eaten", "[builder][dragon]") {
    Setup setup = builder_on_road();
    setup.with.add(Expansion::princess_dragon);
    setup.tiles->emplace_back("PD1 0,-1 0");
    Table table{setup};
    table.play("place PD16 1,0 0", "pass", "dragon 0,0", "dragon 1,0");
    CHECK(table.in_supply(red, FigureKind::builder) == 1);
    CHECK(table.game.step() == Step::tile);
    CHECK(table.game.to_move() == red);
}

TEST_CASE("A builder goes home with its owner's last follower there", "[builder][dragon]") {
    Setup setup = builder_on_road();
    setup.with.add(Expansion::princess_dragon);
    setup.tiles->emplace_back("PD1 -1,-1 0");
    Table table{setup};
    table.play("place PD16 0,1 0", "pass", "dragon -1,0");
    CHECK(table.game.position().figures.empty());
    CHECK(table.events().homecomings.at(1).cause == Homecoming::Cause::left_alone);
}

TEST_CASE("A portal works on the second tile", "[builder][portal]") {
    Setup setup = builder_on_road();
    setup.with.add(Expansion::princess_dragon);
    setup.tiles->emplace_back("B 0,1 0");
    Table table{setup};
    table.play("place U 1,0 0", "pass", "place PD8 2,0 0", "meeple monastery 0,1");
    CHECK(table.in_supply(red) == 5);
    CHECK(table.game.to_move() == blue);
}

TEST_CASE("The second tile brings no second point from the fairy", "[builder][fairy]") {
    Setup setup = builder_on_road();
    setup.with.add(Expansion::princess_dragon);
    setup.figures.front() += " fairy";
    CHECK(Table{setup}.play("place U 1,0 0", "pass", "place U 2,0 0", "pass").scores() == Points{1, 0});
}

TEST_CASE("A last tile that earns a builder's turn ends the game", "[builder]") {
    Setup setup = builder_on_road();
    setup.bag = "U";
    Table table{setup};
    CHECK(table.play("place U 1,0 0", "pass").game.step() == Step::over);
    CHECK(table.scores() == Points{3, 0});
}

TEST_CASE("A pig pays its owner 1 more a city, if the owner leads", "[pig]") {
    Setup setup{.with = {Expansion::traders_builders},
                .tiles = three_cities(),
                .figures = {"red meeple field SSE 0,0", "red pig field SSE 1,0", "blue meeple field SSE 2,0"}};
    SECTION("a rival who shares the field gets the usual") { CHECK(Table{setup}.final_scores() == Points{12, 9}); }
    SECTION("a pig has no strength") {
        setup.figures.emplace_back("blue meeple field SSE 1,0");
        CHECK(Table{setup}.final_scores() == Points{0, 9});
    }
    SECTION("edition 2 pays a city once, at the better rate; edition 1 counts the pig once") {
        setup.figures.insert(setup.figures.begin(), "red meeple field NNW 0,-1");
        setup.edition = 2;
        CHECK(Table{setup}.final_scores() == Points{12, 9});
        setup.edition = 1;
        CHECK(Table{setup}.final_scores() == Points{15, 0});
    }
}

TEST_CASE("Whoever finishes a city takes its goods, and the most of each kind earns 10", "[goods]") {
    Table table{{.with = {Expansion::traders_builders},
                 .tiles = Lines{"E -1,0 90", "TB15 0,0 0", "E -1,5 90", "TB18 0,5 0", "TB17 1,5 0"},
                 .figures = {"blue meeple city E 0,0"}}};
    table.play("place E 1,0 270", "pass");
    CHECK(table.state().goods[red] == Goods{1, 0, 0});
    CHECK(table.final_scores() == Points{10, 6});

    table.play("place E 2,5 270", "pass");
    CHECK(table.final_scores() == Points{10, 6 + 10 + 10});  // tied in wine, alone in grain, and no one has cloth
    CHECK(table.play("leave 1").final_scores() == Points{10, 6});
}

}  // namespace bastide::test
