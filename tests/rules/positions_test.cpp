#include "rules/odds.hpp"
#include "rules/placement.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "support/table.hpp"

namespace bastide::test {

TEST_CASE("On an empty table the first tile goes at 0,0", "[position]") {
    Table table{{.tiles = Lines{}}};
    CHECK(table.state().bag.size() == 72);
    CHECK(table.objection("place B 1,0 0") == Objection::cell_apart);
    CHECK(table.play("place B 0,0 0", "meeple monastery").final_scores() == Points{1, 0});
}

TEST_CASE("Tiles may lie apart, and play can join them", "[position]") {
    Table table{
        {.tiles = Lines{"A -1,0 270", "A 1,0 90"}, .figures = {"red meeple road E -1,0", "blue meeple road W 1,0"}}};
    CHECK(table.play("place U 0,0 0", "pass").scores() == Points{3, 3});
}

TEST_CASE("A table has room for every tile of the largest game, each lying apart", "[position]") {
    Rules rules{.expansions = {Expansion::abbot, Expansion::inns_cathedrals, Expansion::traders_builders,
                               Expansion::princess_dragon}};
    rules.expansions.add(GENERATE(Expansion::river, Expansion::river_2));
    Position position;
    for (DesignId design : all_designs) {
        for (int copy = 0; copy < copies_in_game(design, rules); ++copy)
            position.tiles.push_back({design, shifted({}, 3 * static_cast<int>(position.tiles.size()), 0)});
    }
    const auto state = from_position(rules, 6, position);
    REQUIRE(state);
    CHECK(state->board.tiles().size() == 155);
    CHECK(open_cells(state->board).size() == 4 * position.tiles.size());
}

TEST_CASE("Figures in a finished feature wait for the end, and are paid in full", "[position]") {
    Table table{{.tiles = three_cities(), .figures = {"red meeple city N 0,0", "blue meeple city N 0,0"}}};
    CHECK(table.play("place B 0,1 0", "pass").scores() == Points{0, 0});
    CHECK(table.final_scores() == Points{4, 4});
}

TEST_CASE("A position with an empty bag is a finished game", "[position]") {
    const Table table{{.tiles = Lines{"B 0,0 0"}, .figures = {"red meeple monastery 0,0"}, .bag = ""}};
    CHECK(table.game.step() == Step::over);
    CHECK(table.scores() == Points{1, 0});
}

TEST_CASE("A position that no box could lay out is refused", "[position]") {
    const auto objection = [](const Setup& setup) { return Game::open(record_of(setup)).error().refusal->objection; };
    const Lines road{"U 0,0 0"};
    CHECK(objection({.tiles = Lines{"U 0,0 0", "B 1,0 0"}}) == Objection::sides_differ);
    CHECK(objection({.tiles = Lines{"U 0,0 0", "U 0,0 0"}}) == Objection::cell_taken);
    CHECK(objection({.tiles = Lines{"C 0,0 0", "C 1,0 0"}}) == Objection::no_copy_left);
    CHECK(objection({.tiles = Lines{"IC1 0,0 0"}}) == Objection::tile_not_in_game);
    CHECK(objection({.tiles = Lines{"U 1001,0 0"}}) == Objection::cell_apart);
    CHECK(objection({.tiles = road, .figures = Lines(8, "red meeple road E 0,0")}) == Objection::none_in_supply);
    CHECK(objection({.tiles = road, .figures = {"red big road E 0,0"}}) == Objection::expansion_off);
    CHECK(objection({.tiles = road, .to_move = yellow}) == Objection::not_playing);
    CHECK(objection({.tiles = road, .bag = "C C"}) == Objection::no_copy_left);
}

TEST_CASE("Any moment of a game makes a position that gives the same table", "[position]") {
    Table table{{.with = {Expansion::princess_dragon}}};
    table.play("place U 1,0 0", "meeple road E", "place PD1 0,1 0", "pass", "place E 0,-1 180", "fairy road E 1,0");
    const auto rebuilt = from_position(table.game.rules(), 2, table.game.position());
    REQUIRE(rebuilt);
    CHECK(position_of(*rebuilt) == table.game.position());
    CHECK(rebuilt->turn.to_move == blue);
}

TEST_CASE("The odds for a cell count the tiles left that fit it", "[odds]") {
    const Table table{{.tiles = Lines{"D 0,0 0"}, .bag = "B B E U C"}};
    const Odds north = odds_for(table.state(), {0, -1});
    CHECK(north.designs == designs_in("C E"));
    CHECK(north.copies == 2);
    CHECK(north.drawable == 5);
    CHECK(odds_for(table.state(), {0, -1}, find_design("E")).copies == 1);
}

TEST_CASE("A tile that can't be drawn yet still keeps a cell from being a hole", "[odds]") {
    const Table table{{.with = {Expansion::princess_dragon}, .tiles = Lines{"D 0,0 0"}, .bag = "PD4 U"}};
    CHECK(odds_for(table.state(), {0, -1}).drawable_copies == 0);
    CHECK(holes(table.state()).empty());
}

TEST_CASE("A hole traps the figures that need it filled, but no farmer and no abbot", "[odds]") {
    const Table table{{.with = {Expansion::abbot},
                       .tiles = Lines{"E 0,0 90", "B 0,1 0", "B 0,-1 0"},
                       .figures = {"red meeple city E 0,0", "red meeple field NNW 0,0", "blue meeple monastery 0,1",
                                   "blue abbot monastery 0,-1"},
                       .bag = "B U"}};
    REQUIRE(holes(table.state()) == std::vector<Cell>{{1, 0}});
    const std::vector<Figure> figures = table.game.position().figures;
    CHECK(trapped_figures(table.state(), holes(table.state())) == std::vector{figures[0], figures[2]});
}

TEST_CASE("An appraisal gives a feature's tiles, what is open, its leaders and both its worths", "[survey]") {
    const Table table{{.tiles = Lines{"F 0,0 0", "E -1,0 90"}, .figures = {"blue meeple city E 0,0"}}};
    const Appraisal city = appraise(table.state(), table.spot("city E -1,0"));
    CHECK(city.feature.tiles == std::vector<Cell>{{-1, 0}, {0, 0}});
    CHECK(city.feature.empty_cells == std::vector<Cell>{{1, 0}});
    CHECK(city.feature.open_edges.at(0).side == Side::east);
    CHECK(city.feature.leaders == Set<Seat>{blue});
    CHECK(city.if_finished.value().total() == 6);
    CHECK(city.if_unfinished.total() == 3);
    CHECK(city.awards.at(0).payments.at(0).seat == blue);
}

TEST_CASE("A field's survey lists its cities, finished or not", "[survey]") {
    Setup setup{.tiles = three_cities(), .figures = {"red meeple field NNW 0,-1"}};
    const auto field = [&] {
        const Table table{setup};
        return appraise(table.state(), table.spot("field NNW 0,-1"));
    };
    const std::vector<Feature::City> cities = field().feature.cities;
    CHECK(cities.size() == 4);
    CHECK(std::ranges::count(cities, true, &Feature::City::finished) == 3);
    CHECK_FALSE(field().if_finished);
    CHECK(field().awards.size() == 1);
    setup.edition = 1;
    CHECK(field().awards.size() == 3);  // one for each city
}

}  // namespace bastide::test
