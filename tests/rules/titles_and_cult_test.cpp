#include <catch2/catch.hpp>

#include "record/score_sheet.hpp"
#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

TitleHolder title_at(const Table& table, Title title) { return table.state().titles[index(title)]; }

// The monastery at 0,0 lacks only 1,1, and the shrine beside it much more.
Setup racing(const Lines& figures) {
    const Lines tiles{"B 0,0 0",  "CU1 -1,0 0", "E -1,-1 0",  "E 0,-1 0",
                      "E 1,-1 0", "E 1,0 90",   "V -1,1 270", "V 0,1 0"};
    return {
        .with = {Expansion::cult, Expansion::abbot, Expansion::princess_dragon}, .tiles = tiles, .figures = figures};
}

}  // namespace

TEST_CASE("The King goes to whoever finishes the first city, and then any of more tiles", "[titles]") {
    Table table{{.with = {Expansion::king_robber}}};
    table.play("place E 0,-1 180", "pass");
    CHECK(title_at(table, Title::king) == TitleHolder{red, 2});
    CHECK(table.events().titles.size() == 1);

    table.play("place H 0,1 90", "pass");
    SECTION("an equal one is not enough") {
        table.play("place B 0,2 0", "pass", "place E 1,1 270", "pass");
        CHECK(title_at(table, Title::king) == TitleHolder{red, 2});
    }
    SECTION("a larger one is, whoever's knight is in it, and he pays for every finished city") {
        table.play("place G 1,1 0", "meeple city E", "place E 2,1 270", "pass");
        CHECK(title_at(table, Title::king) == TitleHolder{blue, 3});
        CHECK(table.final_scores() == Points{6, 2});
        CHECK(scores_if_ended(table.state())[blue] == 2);
    }
}

TEST_CASE("Coats of arms do not count towards the King", "[titles]") {
    Table table{{.with = {Expansion::king_robber}, .tiles = Lines{"D 0,0 0", "F 0,-1 90"}, .titles = {{{blue, 3}}}}};
    CHECK(title_at(table.play("place E 0,-2 180", "pass"), Title::king) == TitleHolder{blue, 3});
}

TEST_CASE("The Robber goes the same way for roads, and is no feature on the score sheet", "[titles]") {
    Table table{{.with = {Expansion::king_robber}}};
    table.play("place A 1,0 90", "pass", "place W -1,0 0", "pass", "place A -1,1 180", "pass", "end");
    CHECK(title_at(table, Title::robber) == TitleHolder{blue, 3});
    CHECK(table.scores() == Points{0, 2});
    const Award& award = table.events().awards.at(0);
    CHECK(award.title == Title::robber);
    CHECK(award.payments.at(0).sum.lines == std::vector<ScoreLine>{{Reason::roads, 2, 1}});
    CHECK(award.feature.segments.size() == 5);
    CHECK(score_sheet(table.game).by_source[index(Source::title)][blue] == 2);
    CHECK_FALSE(score_sheet(table.game).biggest[blue]);
}

TEST_CASE("The City is a finished city to the King, but sets no size to beat", "[titles]") {
    Table table{{.with = {Expansion::king_robber, Expansion::count}}};
    CHECK(table.final_scores() == Points{0, 0});
    table.play("place E -2,2 0", "pass");
    CHECK(title_at(table, Title::king) == TitleHolder{red, 2});
    CHECK(table.final_scores() == Points{2, 0});
}

TEST_CASE("A leaver's title is nobody's until its size is beaten", "[titles]") {
    Table table{{.players = 3, .with = {Expansion::king_robber}}};
    table.play("place E 0,-1 180", "pass", "leave 0", "place H 0,1 90", "pass", "place E 1,1 270", "pass");
    CHECK(title_at(table, Title::king) == TitleHolder{std::nullopt, 2});
    CHECK(table.final_scores() == Points{0, 0, 0});
}

TEST_CASE("In a position, the size to beat is at least that of what lies finished", "[titles]") {
    CHECK(title_at(Table{{.with = {Expansion::king_robber}, .tiles = three_cities()}}, Title::king).size == 2);
}

TEST_CASE("Two cities cross on KR5 without joining, round one field", "[titles]") {
    Table table{
        {.with = {Expansion::king_robber}, .tiles = Lines{"E 0,0 0", "E 0,-2 180", "E 1,-1 270", "E -1,-1 90"}}};
    table.play("place KR5 0,-1 90");
    CHECK(Table(table).play("meeple city N").scores() == Points{6, 0});
    CHECK(table.play("meeple field centre").final_scores() == Points{6 + 2, 0});
}

TEST_CASE("No shrine may lie near two monasteries, nor a monastery near two shrines", "[cult]") {
    const Table table{{.with = {Expansion::cult, Expansion::abbot}, .tiles = Lines{"CU1 0,0 0", "B 1,0 0"}}};
    CHECK(table.refusal("place B -1,0 0").value().cell == Cell{0, 0});
    CHECK(table.objection("place B 0,1 0") == Objection::near_two_monasteries);
    CHECK(table.objection("place CU3 0,1 0") == Objection::near_two_shrines);
    CHECK(table.allows("place B 2,0 0"));
    CHECK(table.allows("place CU3 -1,0 0"));
    CHECK(table.allows("place Eg 0,-1 0"));  // a garden plays no part

    const auto position =
        Game::open(record_of({.with = {Expansion::cult}, .tiles = Lines{"B 0,0 0", "B 2,2 0", "CU1 1,1 0"}}));
    CHECK(position.error().refusal.value().objection == Objection::near_two_monasteries);
}

TEST_CASE("The Cult's limit can leave a tile no place, and a space no tile", "[cult]") {
    const Table table{{.with = {Expansion::cult}, .tiles = Lines{"CU1 0,0 0", "B 1,0 0"}, .bag = "B"}};
    CHECK(holes(table.state()).size() == 5);
    CHECK(odds_for(table.state(), {-1, 0}).copies == 0);
    CHECK(odds_for(table.state(), {2, 0}).copies == 1);

    // The monastery's city takes no B, and every other space is near the shrine.
    const Table boxed_in{
        {.with = {Expansion::cult, Expansion::king_robber}, .tiles = Lines{"CU1 0,0 0", "KR1 1,0 90"}, .bag = "B"}};
    CHECK(boxed_in.allows("discard B"));
}

TEST_CASE("The first of two rivals to be finished sends the other's follower home with nothing", "[cult]") {
    const std::string last_tile = "place V 1,1 270";
    SECTION("not even the fairy's 3") {
        Table table{racing({"red meeple monastery 0,0", "blue meeple shrine -1,0 fairy"})};
        CHECK(challenges(table.state()) ==
              std::vector<std::array<Spot, 2>>{{table.spot("shrine -1,0"), table.spot("monastery 0,0")}});
        CHECK(appraise(table.state(), table.spot("monastery 0,0")).feature.rival == table.spot("shrine -1,0"));
        table.play(last_tile, "pass");
        CHECK(table.events().homecomings.back().cause == Homecoming::Cause::challenge);
        CHECK(table.in_supply(blue) == 7);
        CHECK(table.final_scores() == Points{9, 0});

        table.play("place PD8 2,1 0");
        CHECK(table.allows("meeple shrine -1,0"));
    }
    SECTION("between two of one colour too") {
        Table table{racing({"red meeple monastery 0,0", "red abbot shrine -1,0"})};
        CHECK(table.play(last_tile, "pass").final_scores() == Points{9, 0});
    }
    SECTION("but nobody loses to an empty building") {
        Table table{racing({"blue meeple shrine -1,0"})};
        CHECK(challenges(table.state()).empty());
        CHECK(table.play(last_tile, "pass").final_scores() == Points{0, 6});
    }
    SECTION("nor to a recall, nor at the end") {
        Table table{racing({"red abbot monastery 0,0", "blue meeple shrine -1,0"})};
        CHECK(table.final_scores() == Points{8, 6});
        CHECK(table.play("place B 2,-1 0", "recall").final_scores() == Points{8, 6});
    }
}

TEST_CASE("If one tile finishes both rivals, both score", "[cult]") {
    Table table{{.with = {Expansion::cult},
                 .tiles = Lines{"B 0,0 0", "CU1 1,0 0", "E -1,-1 0", "E 0,-1 0", "E 1,-1 0", "E 2,-1 0", "E -1,0 270",
                                "V 2,0 270", "V -1,1 0", "V 0,1 270", "U 2,1 90"},
                 .figures = {"red meeple monastery 0,0", "blue meeple shrine 1,0"}}};
    CHECK(table.play("place V 1,1 0", "pass").scores() == Points{9, 9});
}

TEST_CASE("A shrine answers to the name of a monastery, and is written as a shrine", "[cult]") {
    Table table{{.with = {Expansion::cult}}};
    CHECK(Table(table).play("place B 0,1 0").objection("meeple shrine") == Objection::no_such_segment);
    table.play("place CU1 0,1 0", "meeple monastery");
    CHECK(write_move(table.game.record().moves.back()) == "meeple shrine");
}

}  // namespace bastide::test
