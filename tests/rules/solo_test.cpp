#include <catch2/catch.hpp>

#include "record/score_sheet.hpp"
#include "rules/survey.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

Setup solo_at(const Scores& scores, const Lines& tiles, const Lines& figures) {
    return {.players = 3, .tiles = tiles, .figures = figures, .scores = scores, .solo = true};
}

// "place L 0,0 0" finishes Red's road of 3 and Blue's city worth 8, and leaves two roads free.
Setup road_and_city(const Scores& scores) {
    return solo_at(scores, {"U 1,0 0", "A 2,0 90", "F 0,-1 90", "E 0,-2 180"},
                   {"red meeple road E 1,0", "blue meeple city N 0,-1"});
}

}  // namespace

TEST_CASE("Solo is three seats on 1, 2 and 3 points, with four meeples each and no farmers", "[solo]") {
    Table table{{.players = 3, .farmers = true, .solo = true}};
    CHECK(table.scores() == Points{1, 2, 3});
    CHECK(table.in_supply(yellow) == 4);
    CHECK(last_seats(table.state().scores) == Set<Seat>{red});
    CHECK(table.play("place U 1,0 0").objection("meeple field NNW") == Objection::farmers_off);
    CHECK_FALSE(can_pay(table.game.rules(), Source::field));
}

TEST_CASE("In solo a meeple must be placed wherever one can be, even in what is just finished", "[solo]") {
    Table table{{.players = 3, .solo = true}};
    CHECK(table.play("place E 0,-1 180").objection("pass") == Objection::meeple_required);
    CHECK(table.play("meeple city S").scores() == Points{5, 2, 3});
    table.play("place U 1,0 0", "meeple road E", "place U 2,0 0");
    CHECK(table.game.legal_moves() == std::vector{Move::pass()});
    CHECK(table.play("pass").game.step() == Step::tile);
}

TEST_CASE("In solo a finished feature pays only if a leader is last, and then pays all its leaders", "[solo]") {
    const Lines city{"E 0,0 0"};
    SECTION("one of two is last") {
        Table table{solo_at({{9, 2, 2}}, city, {"red meeple city N 0,0", "blue meeple city N 0,0"})};
        CHECK(table.play("place E 0,-1 180", "pass").scores() == Points{13, 6, 2});
    }
    SECTION("none is, and the meeple goes home all the same") {
        Table table{solo_at({{3, 2, 9}}, city, {"red meeple city N 0,0"})};
        CHECK(scores_if_ended(table.play("place E 0,-1 180").state())[red] == 3);
        CHECK(table.play("pass").scores() == Points{3, 2, 9});
        CHECK(table.events().awards.at(0).payments.at(0).sum.remarks == Set{Remark::not_last});
        CHECK(table.in_supply(red) == 4);
    }
}

TEST_CASE("In solo the player orders the features, and who is last is judged afresh for each", "[solo]") {
    Table table{road_and_city({{5, 6, 9}})};
    table.play("place L 0,0 0", "meeple road S");
    REQUIRE(table.game.step() == Step::score);
    CHECK(table.game.legal_moves().size() == 2);
    CHECK(Table(table).play("score road W 2,0").scores() == Points{8, 14, 9});
    CHECK(table.play("score city N 0,0").scores() == Points{8, 6, 9});
    CHECK(table.game.to_move() == blue);
}

TEST_CASE("In solo nobody is asked for an order that changes nothing", "[solo]") {
    Table table{road_and_city({{5, 5, 9}})};
    CHECK(table.play("place L 0,0 0", "meeple road S").scores() == Points{8, 13, 9});
    CHECK(table.game.step() == Step::tile);
}

TEST_CASE("A solo game ends with the turn that lacks a meeple, and then every leader is paid", "[solo]") {
    Setup setup = road_and_city({{5, 20, 9}});
    setup.tiles->emplace_back("B 9,9 0");
    setup.figures.insert(setup.figures.end(), 3, "red meeple monastery 9,9");
    setup.tiles->emplace_back("U 7,7 0");
    setup.figures.emplace_back("blue meeple road E 7,7");
    Table table{setup};

    SECTION("a tile with nothing free needs none") {
        CHECK(table.play("place U 8,7 0", "pass").game.step() == Step::tile);
    }
    SECTION("one that comes home in that turn is too late") {
        CHECK(table.play("place L 0,0 0").state().turn.is_last);
        CHECK(table.play("pass").game.step() == Step::over);
        CHECK(table.scores() == Points{5 + 3 + 1, 20 + 1, 9});
        CHECK(solo_result(table.game.scores()) == 9);
        CHECK(score_sheet(table.game).winners.empty());
    }
}

}  // namespace bastide::test
