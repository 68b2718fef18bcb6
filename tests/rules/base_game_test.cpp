#include "support/table.hpp"

namespace bastide::test {

TEST_CASE("A game starts with tile D, its city to the north, 71 tiles in the bag and 7 meeples each", "[base]") {
    const Table table;
    CHECK(table.game.position().tiles == std::vector{sound(read_tile("D 0,0 0"))});
    CHECK(table.state().bag.size() == 71);
    CHECK(table.in_supply(blue) == 7);
}

TEST_CASE("A finished road of 3 tiles is 3", "[road]") {
    Table table;
    table.play("place A 1,0 90", "meeple road W", "place A -1,0 270");
    CHECK(table.scores() == Points{0, 0});  // scoring waits for the figure move
    CHECK(table.play("pass").scores() == Points{3, 0});
    CHECK(table.in_supply(red) == 7);
}

TEST_CASE("A ring road is finished", "[road]") {
    Table table{{.tiles = Lines{"V 0,0 270", "V 1,0 0", "V 0,1 180"}}};
    CHECK(table.play("place V 1,1 90", "meeple road N").scores() == Points{4, 0});
}

TEST_CASE("A finished city scores 2 for each tile and each coat of arms", "[city]") {
    Table table;
    SECTION("a knight may join the city that his own tile finishes") {
        CHECK(table.play("place E 0,-1 180", "meeple city S").scores() == Points{4, 0});
    }
    SECTION("3 tiles with one coat of arms are 8, whoever lays the last") {
        table.play("place F 0,-1 90", "meeple city N", "place E 0,-2 180", "pass");
        CHECK(table.scores() == Points{8, 0});
        CHECK(table.events().awards.at(0).payments.at(0).sum.lines ==
              std::vector<ScoreLine>{{Reason::tiles, 3, 2}, {Reason::coats_of_arms, 1, 2}});
    }
}

TEST_CASE("A tile counts once, however many of its segments are in the city", "[city]") {
    Table table{{.tiles = Lines{"I 0,0 0", "N 0,-1 270", "N -1,-1 180"}}};
    CHECK(table.play("place N -1,0 90", "meeple city N").scores() == Points{8, 0});
}

TEST_CASE("A coat of arms belongs to its own segment, not to the tile", "[city]") {
    Table table{{.with = {Expansion::inns_cathedrals}, .tiles = Lines{"IC6 0,0 0"}}};
    CHECK(table.play("place E 0,1 0", "meeple city N").scores() == Points{4, 0});
}

TEST_CASE("Every leader gets the full points, and the outnumbered go home with none", "[city]") {
    Setup setup{.tiles = Lines{"E -1,0 90", "G 1,0 0", "E 2,0 270"},
                .figures = {"red meeple city E -1,0", "blue meeple city W 2,0"}};
    CHECK(Table{setup}.play("place F 0,0 0", "pass").scores() == Points{10, 10});

    setup.figures.emplace_back("blue meeple city W 1,0");
    Table table{setup};
    CHECK(table.play("place F 0,0 0", "pass").scores() == Points{0, 10});
    CHECK(table.in_supply(red) == 7);
}

TEST_CASE("A surrounded monastery is 9", "[monastery]") {
    Table table{{.tiles = monastery_all_but_one(), .figures = {"blue meeple monastery 0,0"}}};
    CHECK(table.play("place B 1,1 0", "pass").scores() == Points{0, 9});
}

TEST_CASE("At the end, what is unfinished scores at the lower rate", "[end]") {
    SECTION("a city of 5 tiles with 3 coats of arms is 8") {
        const Table table{{.tiles = Lines{"E -1,0 90", "F 0,0 0", "F 1,0 0", "G 2,0 0", "M 3,0 0"},
                           .figures = {"red meeple city E 0,0"}}};
        CHECK(table.final_scores() == Points{8, 0});
    }
    SECTION("a monastery with 3 neighbours is 4") {
        const Table table{
            {.tiles = Lines{"B 0,0 0", "B 1,0 0", "B 1,1 0", "B 0,1 0"}, .figures = {"red meeple monastery 0,0"}}};
        CHECK(table.final_scores() == Points{4, 0});
    }
    SECTION("a road is 1 a tile") {
        CHECK(Table{}.play("place U 1,0 0", "meeple road E").final_scores() == Points{2, 0});
    }
}

TEST_CASE("A field pays 3 for each finished city that it borders", "[field]") {
    Setup setup{.tiles = three_cities(), .figures = {"red meeple field SSE 0,0"}};
    SECTION("beside 3 finished cities it is 9") { CHECK(Table{setup}.final_scores() == Points{9, 0}); }
    SECTION("with one farmer each, two players both get the 9") {
        setup.figures.emplace_back("blue meeple field SSE 2,0");
        CHECK(Table{setup}.final_scores() == Points{9, 9});
    }
    SECTION("an unfinished city pays no farmer") {
        CHECK(Table{}.play("place U 1,0 0", "meeple field NNW").final_scores() == Points{0, 0});
    }
    SECTION("a road divides fields") {
        Table table;
        table.play("place E 0,-1 180", "pass", "place U 1,0 0", "meeple field NNW", "place U 2,0 0",
                   "meeple field SSE");
        CHECK(table.final_scores() == Points{0, 3});
    }
    SECTION("a city counts once, however long the border") {
        const Table table{
            {.tiles = Lines{"E 0,0 90", "E 1,0 270", "B 0,1 0", "B 1,1 0"}, .figures = {"red meeple field SSE 0,1"}}};
        CHECK(table.final_scores() == Points{3, 0});
    }
}

TEST_CASE("A tile that fits nowhere is set aside, and the same player draws again", "[draw]") {
    SECTION("discarded, it is out of the game") {
        Table table;
        table.play("place E 0,-1 180", "pass", "discard C");
        CHECK(table.game.to_move() == blue);
        CHECK(table.state().bag.size() == 69);
    }
    SECTION("returned, it can be drawn again once a tile has been placed") {
        Table table{{.unplaceable = Unplaceable::put_back}};
        table.play("place E 0,-1 180", "pass", "return C");
        CHECK(table.game.to_move() == blue);
        CHECK(table.play("place E 0,-2 0", "pass").allows("place C 0,-3 0"));
    }
}

TEST_CASE("The game ends when no tile can be drawn", "[end]") {
    Setup setup{.tiles = Lines{"U 0,0 0"}, .figures = {"red meeple road E 0,0"}, .bag = "U C"};
    const auto is_over_after = [&](const std::string& last) {
        Table table{setup};
        table.play("place U 1,0 0", "pass", last);
        return table.game.step() == Step::over && table.scores() == Points{2, 0};
    };
    CHECK(is_over_after("discard C"));
    setup.unplaceable = Unplaceable::put_back;
    CHECK(is_over_after("return C"));
}

TEST_CASE("A player who leaves takes their figures home and keeps their score", "[leaving]") {
    Table table{{.players = 3}};
    table.play("place U 1,0 0", "pass", "place E 0,-1 180", "meeple city S");
    table.play("place U 2,0 0", "meeple road E", "leave 2", "place U 3,0 0");
    CHECK(table.allows("meeple road E"));
    table.play("pass", "leave 1");
    CHECK(table.game.to_move() == red);
    CHECK(table.play("place U 4,0 0", "pass").game.to_move() == red);
    CHECK(table.final_scores() == Points{0, 4, 0});
}

TEST_CASE("Editions 1 and 2 pay 2 for a city of two tiles", "[edition]") {
    const int edition = GENERATE(1, 2, 3);
    Table table{{.edition = edition}};
    CHECK(table.play("place E 0,-1 180", "meeple city S").scores() == Points{edition == 3 ? 4 : 2, 0});
    CHECK(table.events().awards.at(0).payments.at(0).sum.remarks.has(Remark::two_tile_city) == (edition != 3));
}

TEST_CASE("Each edition pays farmers in its own way", "[edition]") {
    const auto paid = [](int edition, const Lines& farmers) {
        return Table{{.edition = edition, .tiles = three_cities(), .figures = farmers}}.final_scores();
    };
    SECTION("one player, two fields: paid once at 4, once at 3, or for each field") {
        const Lines farmers{"red meeple field SSE 0,0", "red meeple field NNW 0,-1"};
        CHECK(paid(1, farmers) == Points{12, 0});
        CHECK(paid(2, farmers) == Points{9, 0});
        CHECK(paid(3, farmers) == Points{18, 0});
    }
    SECTION("edition 1 counts the farmers of all the fields round a city together") {
        const Lines farmers{"red meeple field SSE 0,0", "blue meeple field NNW 0,-1", "blue meeple field NNW 1,-1"};
        CHECK(paid(1, farmers) == Points{0, 12});
        CHECK(paid(2, farmers) == Points{9, 9});
        CHECK(paid(3, farmers) == Points{9, 9});
    }
}

}  // namespace bastide::test
