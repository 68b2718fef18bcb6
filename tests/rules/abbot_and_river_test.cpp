#include "support/table.hpp"

namespace bastide::test {

TEST_CASE("With the Abbot, a garden replaces one copy of its tile", "[abbot]") {
    const Table table{{.with = {Expansion::abbot}}};
    CHECK(table.state().bag.size() == 71);
    CHECK(table.state().bag.count(*find_design("U")) == 7);
    CHECK(table.state().bag.count(*find_design("Ug")) == 1);
}

TEST_CASE("A recalled abbot scores at once what he would at the end", "[abbot]") {
    Table table{{.with = {Expansion::abbot}}};
    table.play("place Ug 1,0 0", "abbot garden", "place U 2,0 0", "pass", "place B 1,1 0", "recall");
    CHECK(table.scores() == Points{4, 0});
    CHECK(table.in_supply(red, FigureKind::abbot) == 1);
    CHECK(table.events().awards.at(0).source == Source::garden);
}

TEST_CASE("An abbot whose monastery has just been surrounded can't be recalled", "[abbot]") {
    Table table{{.with = {Expansion::abbot}, .tiles = monastery_all_but_one(), .figures = {"red abbot monastery 0,0"}}};
    CHECK(table.play("place B 1,1 0").objection("recall") == Objection::abbot_surrounded);
    CHECK(table.play("pass").scores() == Points{9, 0});
}

TEST_CASE("The spring takes the place of one tile D", "[river]") {
    const auto [river, spring] = GENERATE(std::pair(Expansion::river, "RA1"), std::pair(Expansion::river_2, "RB1"));
    const Table table{{.with = {river}}};
    CHECK(table.game.position().tiles.at(0).design == find_design(spring));
    CHECK(table.state().bag.size() == 71 + 11);
}

TEST_CASE("A river tile joins exactly one open end", "[river]") {
    CHECK(Table{{.with = {Expansion::river}}}.objection("place RA6 0,1 0") == Objection::river_not_continued);
    const Table gap{{.with = {Expansion::river}, .tiles = Lines{"RA1 0,0 0", "RA6 2,0 0"}}};
    CHECK(gap.objection("place RA6 1,0 0") == Objection::river_joins_twice);
}

TEST_CASE("A river tile leaves room in front of each open end", "[river]") {
    SECTION("from other tiles") {
        const Table table{{.with = {Expansion::river}, .tiles = Lines{"RA1 0,0 0", "B 2,1 0"}}};
        CHECK(table.objection("place RA6 1,0 0") == Objection::river_no_room);
        CHECK(table.refusal("place RA6 1,0 0")->cell == Cell{2, 0});
    }
    SECTION("from the other arm") {
        Table table{{.with = {Expansion::river_2}}};
        table.play("place RB2 1,0 0", "pass");
        CHECK(table.objection("place RB8 1,-1 270") == Objection::river_no_room);
    }
}

TEST_CASE("The river does not bend the same way twice running", "[river]") {
    Table table{{.with = {Expansion::river}}};
    table.play("place RA9 1,0 0", "pass");
    CHECK(table.objection("place RA7 1,1 180") == Objection::river_u_turn);
    CHECK(table.allows("place RA7 1,1 270"));
    CHECK(table.play("place RA6 1,1 90", "pass").allows("place RA7 1,2 180"));
}

TEST_CASE("The fork is no bend", "[river]") {
    Table table{{.with = {Expansion::river_2}}};
    table.play("place RB2 1,0 270", "pass");
    CHECK(table.allows("place RB8 1,-1 270"));
}

TEST_CASE("A river tile that fits nowhere is discarded, whatever the table's choice", "[river]") {
    const Table table{
        {.unplaceable = Unplaceable::put_back, .with = {Expansion::river}, .tiles = Lines{"RA1 0,0 0", "C 2,0 0"}}};
    CHECK(table.objection("return RA6") == Objection::must_discard);
    CHECK(table.allows("discard RA6"));
}

TEST_CASE("A river divides fields, but a field runs round the spring", "[river]") {
    Table table{{.with = {Expansion::river}}};
    table.play("place RA6 1,0 0", "meeple field NNW", "place RA6 2,0 0");
    CHECK(table.objection("meeple field SSE") == Objection::occupied);
    CHECK(table.play("pass", "place RA5 3,0 90").allows("meeple field ENE"));
}

TEST_CASE("The volcano lake takes no figure, and its player takes the next turn too", "[river]") {
    Setup setup{.with = {Expansion::river_2}, .tiles = Lines{"RB1 0,0 0"}, .bag = "RB12 B B"};
    SECTION("alone, it brings no dragon") {
        Table table{setup};
        CHECK(table.play("place RB12 1,0 0").objection("meeple field NNW") == Objection::volcano_turn);
        CHECK(table.play("pass").game.to_move() == red);
        CHECK_FALSE(table.state().dragon);
        CHECK(table.play("place B 0,1 0", "pass").game.to_move() == blue);
    }
    SECTION("with the Princess and the Dragon it does, and the new turn earns the fairy's point") {
        setup.with.add(Expansion::princess_dragon);
        setup.figures = {"red meeple field NNW 0,0 fairy"};
        Table table{setup};
        CHECK(table.play("place RB12 1,0 0", "pass", "place B 0,1 0").scores() == Points{2, 0});
        CHECK(table.state().dragon == Cell{1, 0});
    }
}

TEST_CASE("River II's inn counts only with Inns & Cathedrals", "[river]") {
    Setup setup{.with = {Expansion::river_2}, .tiles = Lines{"RB6 0,0 0", "A 1,0 90"}, .bag = "A U"};
    CHECK(Table{setup}.play("place A -1,0 270", "meeple road E").scores() == Points{3, 0});
    setup.with.add(Expansion::inns_cathedrals);
    CHECK(Table{setup}.play("place A -1,0 270", "meeple road E").scores() == Points{6, 0});
}

TEST_CASE("River II's pigsty counts only with Traders & Builders, on top of a pig", "[river]") {
    Setup setup{.with = {Expansion::river_2},
                .tiles = Lines{"RB10 0,0 0", "E 0,1 180", "E 0,2 0"},
                .figures = {"red meeple field SSE 0,0"}};
    CHECK(Table{setup}.final_scores() == Points{3, 0});
    setup.with.add(Expansion::traders_builders);
    CHECK(Table{setup}.final_scores() == Points{4, 0});
    setup.figures.emplace_back("red pig field NNW 0,1");
    CHECK(Table{setup}.final_scores() == Points{5, 0});
}

}  // namespace bastide::test
