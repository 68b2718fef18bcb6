#include "ai/advice/review.hpp"

#include "ai/advice/weighing.hpp"
#include "ai/thinking.hpp"

namespace bastide::test {
namespace {

// Red leaves a city of eight points open, with the tile that finishes it in hand.
Game game_with_a_slip() {
    Table table;
    table.play("place F 0,-1 90", "meeple city N", "place U 1,0 0", "meeple road E", "place E 0,1 180", "pass");
    return table.game;
}

int questions_in(const ai::Review::Account& account) {
    return static_cast<int>(std::ranges::count_if(account.slips, &ai::Review::Slip::is_question));
}

}  // namespace

TEST_CASE("A review finds the costly move, and tells it from the luck of the draw", "[review]") {
    std::vector<std::size_t> progress;
    const auto review = ai::review(game_with_a_slip(), {.simulations = 60, .threads = 2},
                                   [&](const ai::Review&, std::size_t done, std::size_t) { progress.push_back(done); });
    CHECK(progress == std::vector<std::size_t>{1, 2, 3});
    CHECK(review.value().standings.size() == 4);
    const ai::Review::Account& account = review->accounts[red];
    REQUIRE_FALSE(account.slips.empty());
    CHECK(account.slips.front().moment == 4);
    CHECK(written(account.slips.front().better.choice).front() == "place E 0,-2 180");
    CHECK(account.slips.front().is_question);
    CHECK(account.slips.front().theme.has_value());
    CHECK(account.luck > 0);
    CHECK(review->accounts[blue].luck < 0);
}

TEST_CASE("A review can be stopped", "[review]") {
    std::stop_source source;
    int reports = 0;
    CHECK_FALSE(ai::review(game_with_a_slip(), {.simulations = 20, .stop = source.get_token()},
                           [&](const ai::Review&, std::size_t, std::size_t) {
                               ++reports;
                               source.request_stop();
                           }));
    CHECK(reports == 1);
}

TEST_CASE("A review takes people first, and asks the computer nothing", "[review]") {
    Record record = game_with_a_slip().record();
    record.players[0].computer = Level::novice;
    std::vector<bool> is_blue_done;
    const auto review =
        ai::review(*Game::open(record), {.simulations = 20}, [&](const ai::Review& so_far, std::size_t, std::size_t) {
            is_blue_done.push_back(so_far.accounts[blue].is_complete);
        });
    CHECK(is_blue_done == std::vector{false, true, true});
    CHECK_FALSE(review->accounts[red].slips.empty());
    CHECK(questions_in(review->accounts[red]) == 0);
}

TEST_CASE("A chance that is missed twice is asked about once", "[review]") {
    Table table({.tiles = Lines{"F 0,0 90", "F 0,1 90", "E 0,2 0"},
                 .figures = {"red meeple city N 0,0"},
                 .bag = "E E U V V V V B B"});
    table.play("place E 1,0 90", "pass", "place U -1,1 90", "pass", "place E 1,1 90", "pass");
    const ai::Review::Account account = ai::review(table.game, {.simulations = 40})->accounts[red];
    CHECK(std::ranges::count_if(account.slips, [](const auto& slip) { return slip.cost >= 3; }) == 2);
    CHECK(questions_in(account) == 1);
}

TEST_CASE("Cities that nobody farms are asked about once, from whichever side and up to the last tiles", "[review]") {
    const auto game = read_game(R"({"format": "bastide-game", "version": 4, "tile_limit": 20, "seed": 4264669427,
        "players": [{"name": "Ada", "colour": "red"}, {"name": "Ben", "colour": "blue", "computer": "novice"}],
        "rules": {"edition": 3, "farmers": true, "unplaceable": "discard", "expansions": []},
        "moves": ["place E 0,-1 180", "meeple city S", "place F -1,-1 90", "meeple city N", "place L -1,-2 180",
            "pass", "place J -1,0 0", "meeple road E", "place V -1,1 90", "meeple field NNE", "place S -2,-2 270",
            "meeple road E", "place U -1,-3 90", "pass", "place P -2,1 0", "meeple city N", "place B -1,2 0",
            "meeple monastery", "place R -3,1 0", "pass", "place U -3,2 0", "pass", "place V -4,2 180", "pass",
            "place M -4,3 180", "pass", "place H -3,0 0", "pass", "place J -4,0 180", "pass", "place B 0,-3 0",
            "meeple monastery", "place U 0,-4 0", "pass", "place N -5,2 270", "meeple city S", "place V -5,1 90",
            "pass", "place P -3,-2 90", "meeple city N", "end"]})");
    REQUIRE(game);
    ai::Review::Account account = ai::review(*game, {.simulations = 40})->accounts[red];
    std::erase_if(account.slips, [](const ai::Review::Slip& slip) {
        return slip.better.grounds.front().kind != ai::Ground::Kind::claims_field;
    });
    CHECK(account.slips.size() >= 3);
    CHECK(questions_in(account) == 1);
}

TEST_CASE("Choices are weighed alike in any company, and exactly with the last tile", "[review]") {
    const ai::Choice best = choice_of("place E 0,-2 180", "pass");
    const std::vector others{choice_of("place E 0,1 180", "pass"), best};
    const Game game = game_with_a_slip();
    const auto found = ai::shortfalls(game.state(4), best, others, {.simulations = 80});
    CHECK(found[0].cost > 2 * found[0].doubt);
    CHECK(found[1].cost == 0);
    CHECK(ai::shortfalls(game.state(4), best, std::span(others).first(1), {.simulations = 80})[0].cost ==
          found[0].cost);

    const Table last({.tiles = Lines{"D 0,0 0", "F 0,-1 90"}, .figures = {"red meeple city N 0,-1"}, .bag = "E"});
    CHECK(ai::shortfalls(last.state(), best, others, {.simulations = 80})[0].cost == Approx(8 - 3));
}

TEST_CASE("The turning points are the great swings and the changes of leader", "[review]") {
    const std::vector<Scores> standings{{0, 0}, {2, 0}, {2, 3}, {4, 3}, {4, 9}, {4, 9}, {9, 9}, {10, 9}};
    std::vector<std::tuple<std::size_t, Seat, int, bool>> found;
    for (const ai::Swing& swing : ai::turning_points(Table().game, standings))
        found.emplace_back(swing.tile, swing.gainer, swing.points, swing.takes_lead);
    CHECK(found == decltype(found){{2, blue, 3, true}, {4, blue, 6, true}, {6, red, 5, false}, {7, red, 1, true}});
}

TEST_CASE("In a team game the lead is a team's, whoever has most", "[review]") {
    Record record{.players = {{"A", Colour::red}, {"B", Colour::blue}, {"C", Colour::green}, {"D", Colour::yellow}}};
    record.terms.teams = {0, 1, 0, 1};
    const std::vector<Scores> standings{{0, 0, 0, 0}, {2, 0, 0, 0}, {8, 5, 0, 0}, {8, 5, 0, 6}};
    const std::vector<ai::Swing> swings = ai::turning_points(*Game::open(record), standings);
    REQUIRE(swings.size() == 1);
    CHECK(std::tuple(swings[0].tile, swings[0].gainer, swings[0].points) == std::tuple(std::size_t{3}, blue, 6));
    CHECK(swings[0].takes_lead);
}

}  // namespace bastide::test
