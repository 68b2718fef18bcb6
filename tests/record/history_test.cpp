#include <set>

#include "record/score_sheet.hpp"
#include "record/transcript.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

Game dealt(std::uint32_t seed, const std::string& deck = "") {
    Record record = record_of({});
    record.seed = seed;
    record.deck = designs_in(deck);
    return sound(Game::open(record));
}

// Plays the first choice each time, and gives the tiles that came.
std::vector<DesignId> next_draws(Game& game, std::size_t count) {
    std::vector<DesignId> drawn;
    while (drawn.size() < count || game.step() == Step::figure) {
        if (game.tile_in_hand()) drawn.push_back(*game.tile_in_hand());
        REQUIRE_FALSE(game.play(game.legal_moves().front()));
    }
    return drawn;
}

auto as_seen(const Game& game) {
    return std::tuple(game.legal_moves(), game.position(), game.tile_in_hand(), game.to_move(), game.step());
}

}  // namespace

TEST_CASE("Seed 7 deals a base game N, V, M, D, Q, N, A, K", "[deal]") {
    Game game = dealt(7);
    CHECK(next_draws(game, 8) == designs_in("N V M D Q N A K"));
}

TEST_CASE("A deck gives the first draws, and the seed stands in for one that can't be drawn", "[deal]") {
    Game game = dealt(7, "IC1 U U");
    CHECK(next_draws(game, 3) == designs_in("N U U"));
}

TEST_CASE("After undo the same tiles come again", "[undo]") {
    Game game = dealt(12);
    const std::vector<DesignId> first = next_draws(game, 10);
    const Record played = game.record();
    while (game.undo()) {
    }
    CHECK(game.record().redo == played.moves);
    SECTION("by redo") {
        while (game.redo()) {
        }
        CHECK(game.record() == played);
    }
    SECTION("by another way, which is noted and leaves nothing to redo") {
        REQUIRE_FALSE(game.play(game.legal_moves().back()));
        CHECK_FALSE(game.redo());
        CHECK(game.record().take_backs == std::vector<std::size_t>{0});
        CHECK(next_draws(game, 9) == std::vector(first.begin() + 1, first.end()));
    }
}

TEST_CASE("A tile that the seed would not have dealt comes again after undo", "[undo]") {
    Table table;
    table.play("place C 0,-1 0", "pass", "place X 1,0 0");
    Game game = sound(read_game(write_game(table.game))).up_to(0);
    CHECK(next_draws(game, 2) == designs_in("C X"));
}

TEST_CASE("Undoing any kind of move brings back the same choices, score, goods and next tile", "[undo]") {
    const Setup everything{.players = 3,
                           .with = {Expansion::abbot, Expansion::traders_builders, Expansion::princess_dragon},
                           .tiles = Lines{"PD1 0,1 0", "TB15 0,0 0", "E -1,0 90", "B 5,5 0", "G 9,9 0"},
                           .figures = {"red abbot monastery 5,5", "red meeple city E 9,9"}};
    const Lines no_city_open{"B 0,0 0"};
    const std::vector<std::pair<Setup, Lines>> games{
        {everything,
         {"place E 1,0 270", "meeple city W", "place PD11 10,9 0", "princess city E 9,9", "leave 2", "place B 5,6 0",
          "fairy monastery 5,5", "place PD16 0,2 0", "pass", "dragon 0,2", "place B 5,7 0", "recall", "end"}},
        {{.tiles = no_city_open, .bag = "C U"}, {"discard C"}},
        {{.unplaceable = Unplaceable::put_back, .tiles = no_city_open, .bag = "C U"}, {"return C"}},
        {{.with = {Expansion::count},
          .tiles = city_and(),
          .figures = {"blue meeple city S -2,1"},
          .waiting = {"blue meeple castle"},
          .count = Quarter::market},
         {"place E -2,2 0", "pass", "deploy meeple city N -2,2", "send meeple market", "count castle", "end", "pass"}},
        {{.players = 3,
          .tiles = Lines{"A 0,0 270", "A 2,0 90"},
          .figures = {"red meeple road E 0,0", "blue meeple road W 2,0"},
          .scores = {{0, 1, 9}},
          .solo = true},
         {"place W 1,0 0", "meeple road S", "score road E 0,0"}}};

    std::set<MoveKind> kinds;
    for (const auto& [setup, moves] : games) {
        Record record = record_of(setup);
        for (const std::string& text : moves) record.redo.push_back(sound(read_move(text)));
        Game game = sound(Game::open(record));
        for (Move move : record.redo) {
            CAPTURE(write_move(move));
            const auto before = as_seen(game);
            REQUIRE_FALSE(game.play(move));
            const auto after = as_seen(game);
            CHECK((game.undo() && as_seen(game) == before));
            CHECK((game.redo() && as_seen(game) == after));
            kinds.insert(move.kind);
        }
    }
    CHECK(kinds.size() == index(MoveKind::score) + 1);
}

TEST_CASE("Going another way is noted only once the next tile has been seen", "[undo]") {
    Table table{{.with = {Expansion::count}, .tiles = city_and(), .figures = {"blue meeple city S -2,1"}}};
    table.play("place E -2,2 0", "pass", "send meeple market").game.undo();
    CHECK(table.play("send meeple castle", "pass").game.record().take_backs.empty());
    table.game.undo();
    CHECK(table.play("count market").game.record().take_backs == std::vector<std::size_t>{3});
}

TEST_CASE("A transcript gives each move's player, choices and scores", "[replay]") {
    Table table;
    table.play("place E 0,-1 180", "meeple city S", "place U 1,0 0", "meeple road E", "discard C", "end");
    CHECK(transcript_json(table.game) == R"({"player":[0,0,1,1,0,0],"choices":[4,3,6,4,1,0],)"
                                         R"("scores":[[0,0],[4,0],[4,0],[4,0],[4,0],[4,2]]})");
}

TEST_CASE("The score sheet sorts the points by kind, and a tie has several winners", "[sheet]") {
    Table table{{.edition = 2}};
    table.play("place E 0,-1 180", "meeple city S", "place U 1,0 0", "meeple road E", "end");
    const ScoreSheet sheet = score_sheet(table.game);
    CHECK(sheet.by_source[index(Source::city)][red] == 2);
    CHECK(sheet.biggest[blue].value().source == Source::road);
    CHECK(sheet.winners == Set<Seat>{red, blue});
    CHECK(scores_before_final(table.game, table.game.now())[blue] == 0);
}

}  // namespace bastide::test
