// The kinds of game: how a record keeps them, who wins, and what the table must do by itself.
#include <catch2/catch.hpp>

#include "record/outcome.hpp"
#include "rules/state.hpp"

namespace bastide {
namespace {

Game game_under(Terms terms, std::vector<int> head_starts = {0, 0}, Rules rules = {}) {
    Record record{.rules = rules, .seed = 7, .terms = std::move(terms)};
    for (std::size_t at = 0; at < head_starts.size(); ++at)
        record.players.push_back(
            {.name = "P" + std::to_string(at), .colour = all_colours[at], .head_start = head_starts[at]});
    return *Game::open(record);
}

Terms timed_match(std::vector<int> teams = {}) {
    return {.kind = GameKind::match, .clock = Clock{60}, .teams = std::move(teams)};
}

std::vector<std::string> play_forced(Game& game) {
    std::vector<std::string> played;
    while (const auto move = forced_move(game)) {
        REQUIRE_FALSE(game.play(*move));
        played.push_back(write_move(*move));
    }
    return played;
}

Result<Game, RecordError> read_with_keys(const std::string& keys) {
    return read_game(R"({"format": "bastide-game", "version": 1, "moves": [], "players":
        [{"name": "Ada", "colour": "red"}, {"name": "Ben", "colour": "blue"}], )" +
                     keys + "}");
}

TEST_CASE("A record keeps the kind of game, and needs no new version for it", "[terms]") {
    const Terms terms{GameKind::match, Clock{900, {61.2, 48, 0, 0}}, true, 30, {0, 1, 0, 1}};
    const std::string text = write_game(game_under(terms, {0, 0, 0, 0}));
    CHECK(read_game(text)->terms() == terms);
    CHECK_THAT(text, Catch::Contains(R"("version": 1)") && Catch::Contains("61.2,") && Catch::Contains("48.0,"));
    CHECK_THAT(write_game(game_under({})), !Catch::Contains("kind") && !Catch::Contains("clock"));
}

TEST_CASE("A clock alone makes a match, however it is typed", "[terms]") {
    const auto game = read_with_keys(R"("Clock": {" seconds": "900", "USED": ["61.2"]})");
    REQUIRE(game);
    CHECK(game->terms() == Terms{GameKind::match, Clock{900, {61.2, 0}}});
}

TEST_CASE("Terms that make no sense are refused by name", "[terms]") {
    const auto [keys, fault, key] = GENERATE(table<std::string, Fault, std::string>({
        {R"("clock": {"seconds": 0})", Fault::bad_value, "clock.seconds"},
        {R"("clock": {"used": [1, 2]})", Fault::missing_key, "clock.seconds"},
        {R"("clock": {"seconds": 9, "used": [-1]})", Fault::bad_value, "clock.used"},
        {R"("clock": {"seconds": 9, "used": [1e300]})", Fault::bad_value, "clock.used"},
        {R"("clock": {"seconds": 9, "used": [1, 2, 3]})", Fault::bad_value, "clock.used"},
        {R"("clock": {"seconds": 9, "usde": [1, 2]})", Fault::unknown_key, "clock"},
        {R"("clock": {"seconds": 9}, "kind_of_game": "friendly")", Fault::clock_without_match, ""},
        {R"("kind_of_game": "blitz")", Fault::bad_value, "kind_of_game"},
        {R"("tile_limit": 0)", Fault::bad_value, "tile_limit"},
        {R"("seat_teams": [0, 0])", Fault::bad_teams, ""},
        {R"("seat_teams": [0, 1, 0])", Fault::bad_teams, ""},
    }));
    const auto game = read_with_keys(keys);
    REQUIRE_FALSE(game);
    CHECK(game.error().fault == fault);
    CHECK(game.error().key == key);
}

TEST_CASE("A head start counts from the first move, and needs version 4", "[terms]") {
    const std::string text = write_game(game_under({}, {0, 20}));
    CHECK_THAT(text, Catch::Contains(R"("version": 4)"));
    CHECK(read_game(text)->scores()[1] == 20);
}

TEST_CASE("Teams add their scores, and a tie-break goes to the latest seat", "[terms]") {
    const Outcome teams = outcome_of(game_under({.teams = {0, 1, 0, 1}}, {10, 15, 10, 0}));
    CHECK(teams.winners == Set<Seat>{seat(0), seat(2)});
    CHECK(teams.totals[2] == 20);
    CHECK(outcome_of(game_under({}, {5, 5, 1})).winners == Set<Seat>{seat(0), seat(1)});
    const Outcome broken = outcome_of(game_under({.tie_break = true}, {5, 5, 1}));
    CHECK(broken.winners == Set<Seat>{seat(1)});
    CHECK(broken.by_tie_break);
    CHECK_FALSE(outcome_of(game_under({.tie_break = true}, {6, 5})).by_tie_break);
}

TEST_CASE("A short game ends after its last tile's turn", "[terms]") {
    Game game = game_under({.tile_limit = 3});
    for (int left = 3; left > 0; --left) {
        CHECK(tiles_to_come(game.state()) == left);
        for (int move = 0; move < 2; ++move) {
            CHECK_FALSE(forced_move(game));
            game.play(game.legal_moves().front());
        }
    }
    CHECK(play_forced(game) == std::vector<std::string>{"end"});
}

TEST_CASE("Out of time loses, whatever the score", "[terms]") {
    Game game = game_under(timed_match(), {50, 0});
    game.use_time(seat(0), 59.99);
    CHECK_FALSE(forced_move(*read_game(write_game(game))));
    game.play(game.legal_moves().front());
    game.use_time(seat(0), 5);
    CHECK(play_forced(game) == std::vector<std::string>{"pass", "end"});
    CHECK(game.terms().clock->used[0] == 60);
    CHECK(outcome_of(*read_game(write_game(game))).winners == Set<Seat>{seat(1)});
    CHECK(game.branch_at(0).terms() == Terms{});
}

TEST_CASE("With more than two sides, whoever is out of time leaves with their team", "[terms]") {
    Game game = game_under(timed_match({0, 1, 2, 0}), {50, 0, 0, 0});
    game.use_time(seat(0), 60);
    CHECK(play_forced(game) == std::vector<std::string>{"leave 0", "leave 3"});
    CHECK(outcome_of(game).winners == Set<Seat>{seat(1), seat(2)});
}

TEST_CASE("Leaving a match concedes it", "[terms]") {
    Game game = game_under({GameKind::match}, {50, 0});
    game.play(Move::leave(seat(0)));
    CHECK(play_forced(game) == std::vector<std::string>{"end"});
    CHECK(outcome_of(game).winners == Set<Seat>{seat(1)});
}

}  // namespace
}  // namespace bastide
