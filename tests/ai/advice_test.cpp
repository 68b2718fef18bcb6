#include "ai/advice/review.hpp"
#include "ai/thinking.hpp"

namespace bastide::test {
namespace {

using Kind = ai::Ground::Kind;

std::optional<ai::Ground> ground(const Table& table, const ai::Choice& choice, Kind kind) {
    const std::vector<ai::Ground> grounds = ai::grounds_for(table.state(), choice);
    const auto found = std::ranges::find(grounds, kind, &ai::Ground::kind);
    return found == grounds.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

TEST_CASE("A hint's grounds are facts of the position", "[hint]") {
    SECTION("sharing") {
        const Table table(city_to_break_into("G U"));
        CHECK(ground(table, choice_of("place G 1,0 0", "pass"), Kind::shares).value().rivals == Set<Seat>{blue});
        CHECK_FALSE(ground(table, choice_of("place U 2,1 0", "pass"), Kind::shares));
    }
    SECTION("a trap, but only if no tile left fits") {
        const ai::Choice block = choice_of("place U 1,-1 0", "pass");
        CHECK(ground(Table(city_to_block("U E E")), block, Kind::traps));
        CHECK_FALSE(ground(Table(city_to_block("U E K")), block, Kind::traps));
        CHECK(ground(Table(city_to_block("U E D J K")), block, Kind::hinders).value().count == 2);
        CHECK_FALSE(ground(Table(city_to_block("U V V")), block, Kind::traps));  // it was trapped already
    }
    SECTION("the tiles that would finish a city") {
        const Table table({.tiles = Lines{"E 0,0 0"}, .figures = {"red meeple city N 0,0"}, .bag = "F E E H G U"});
        CHECK(ground(table, choice_of("place F 0,-1 90", "pass"), Kind::nears_finish).value().count == 3);
    }
    SECTION("a way in") {
        const Table table(
            {.tiles = Lines{"C 0,0 0", "B 2,1 0"}, .figures = {"blue meeple city N 0,0"}, .bag = "E G F U"});
        CHECK(ground(table, choice_of("place E 2,0 270", "meeple city W"), Kind::prepares_join).value().count == 2);
    }
    SECTION("a field") {
        const Table table({.tiles = three_cities(), .bag = "B"});
        CHECK(ground(table, choice_of("place B 1,1 0", "meeple field NNW"), Kind::claims_field).value().points == 9);
    }
}

TEST_CASE("The fairy pays for a follower who is scored, and guards only one who stays", "[hint]") {
    const Table table({.with = {Expansion::princess_dragon},
                       .tiles = Lines{"D 0,0 0"},
                       .figures = {"red meeple city N 0,0"},
                       .bag = "E U V"});
    const ai::Choice finishing = choice_of("place E 0,-1 180", "fairy city N 0,0");
    CHECK(ground(table, finishing, Kind::fairy_scores).value().points == 3);
    CHECK_FALSE(ground(table, finishing, Kind::fairy));
    const ai::Choice waiting = choice_of("place E 0,1 180", "fairy city N 0,0");
    CHECK(ground(table, waiting, Kind::fairy));
    CHECK_FALSE(ground(table, waiting, Kind::fairy_scores));
}

TEST_CASE("A tile that can only help a rival says why it will do, and why it takes no meeple", "[hint]") {
    const Table table(
        {.tiles = Lines{"B 0,0 0"}, .figures = {"blue meeple monastery 0,0"}, .bag = "U V V V V V V V V"});
    std::vector<Kind> kinds;
    for (const ai::Ground& each : ai::grounds_for(table.state(), choice_of("place U 1,0 0", "pass")))
        kinds.push_back(each.kind);
    CHECK(kinds == std::vector{Kind::gives_least, Kind::keeps_followers, Kind::helps_rivals});
}

TEST_CASE("A last tile and a tile that fits nowhere have their reasons too", "[hint]") {
    CHECK(ground(Table({.tiles = Lines{"B 0,0 0"}, .bag = "U"}), choice_of("place U 1,0 0", "pass"), Kind::last_tile));
    CHECK(ground(Table({.tiles = Lines{"B 0,0 0"}, .bag = "C U"}), choice_of("discard C"), Kind::fits_nowhere));
}

TEST_CASE("Hints are the best move and two on other cells", "[hint]") {
    const std::vector<ai::Hint> hints = ai::find_hints(Table().state(), tile("D"), {.simulations = 50});
    REQUIRE(hints.size() == 3);
    CHECK(hints[0].grounds.front().kind == Kind::finishes);
    CHECK(hints[0].grounds.front().points == 4);
    CHECK(hints[1].choice.move.cell != hints[0].choice.move.cell);
    CHECK(hints[1].choice.move.cell != hints[2].choice.move.cell);
}

}  // namespace bastide::test
