#include "ui/app/session.hpp"
#include "ui/progress/learner.hpp"
#include "ui/puzzles/solving.hpp"
#include "ui/review/reviewing.hpp"

namespace bastide::ui::test {
namespace {

std::size_t waiting_for(Driver& driver, const char* person) { return Learner(driver.app(), person).comebacks().size(); }

}  // namespace

TEST_CASE("A review opens on the board and the graph, and leaving stops the thinking", "[review]") {
    Driver driver;
    driver.open(review_screen(game_of(2, {},
                                      {"place F 0,-1 90", "meeple city N", "place U 1,0 0", "pass", "place E 0,-2 180",
                                       "pass", "place U 2,0 0", "pass"})));
    CHECK(board_of(driver).tiles.size() == 5);
    REQUIRE(press_by_keys(driver, "turning point 1"));
    CHECK(driver.shows("Tile 3: a swing of 5 points to Ada."));
    CHECK(board_of(driver).tiles.size() == 4);
    driver.key(Key::left);
    CHECK(driver.shows("Tile 2, laid by Ben."));
    check_layout(driver);
    driver.press("back");
    CHECK(effects_like<StopThinking>(driver).back().ticket == effects_like<ReviewGame>(driver).back().ticket);
}

TEST_CASE("No control of a review moves or goes as the findings come in", "[review]") {
    const Game game = random_game(ada_and_ben(), {}, 4, 30);
    Driver driver;
    driver.open(review_screen(game));
    const Ticket ticket = effects_like<ReviewGame>(driver).back().ticket;
    std::map<std::string, Rect> places;
    const auto look = [&] {
        const Page page = driver.page();
        for (const Control& control : page.controls()) places.emplace(control.id, control.rect);
        for (const auto& [id, rect] : places) {
            CAPTURE(id);
            REQUIRE((page.find(id) != nullptr && page.find(id)->rect == rect));
        }
    };
    look();
    bool had_slips_early = false;
    const auto watch = [&](const ai::Review& so_far, std::size_t done, std::size_t total) {
        driver.send(ReviewProgressed{ticket, done, total, std::make_shared<const ai::Review>(so_far)});
        had_slips_early = had_slips_early || driver.has("slip 0");
        look();
    };
    driver.send(Reviewed{ticket, std::make_shared<const ai::Review>(*ai::review(game, {.simulations = 1}, watch))});
    look();
    CHECK(had_slips_early);
}

TEST_CASE("A review asks for the better move before it shows it", "[review]") {
    const Game game = game_with_an_open_city();
    Driver driver;
    open_review(driver, game);
    driver.press("slip 0");
    for (const Item& item : read_out(driver.app()).items)
        for (const char* secret : {"Finishes", "Better:", "Quick points"})
            CHECK((item.name + item.description).find(secret) == std::string::npos);
    check_layout(driver);

    driver.press("find");
    CHECK(driver.shows("In the game"));
    driver.wait(1);
    make_turn(driver, game.state(4), {*read_move("place E 0,-2 180"), Move::pass()});
    driver.press("go on");
    CHECK(driver.shows("Played: No meeple, tile further south"));
    CHECK(driver.shows("Finishes your city: 8"));
    CHECK(driver.shows("Theme: "));
    check_layout(driver);

    driver.press("onward");
    CHECK_FALSE(driver.shows("Can you do better?"));
    CHECK(driver.shows("Ada’s costliest moves"));
}

TEST_CASE("A costly move can be shown at once, and tried again from", "[review]") {
    Driver driver;
    open_review(driver, game_with_an_open_city(std::nullopt));
    driver.press("player 0");
    driver.press("compare");
    driver.press("try again");
    driver.key(Key::enter);
    driver.key(Key::enter);
    CHECK(driver.saved().now() == 6);
    CHECK(id_of(driver.saved().record().moves[4].tile) == "E");
}

TEST_CASE("A lone person's questions join their practice, once", "[review]") {
    Driver driver;
    for (int times = 0; times < 2; ++times) {
        open_review(driver, game_with_an_open_city());
        CHECK(driver.shows("come back in your practice"));
        driver.press("back");
        CHECK(waiting_for(driver, "") == 1);
    }
}

TEST_CASE("Among several people, a review asks whose seat it is", "[review]") {
    Driver driver;
    choose_learner(driver.app(), "Cleo");
    open_review(driver, game_with_an_open_city(std::nullopt));
    CHECK(waiting_for(driver, "Cleo") + waiting_for(driver, "Ada") == 0);
    driver.press("player 0");
    driver.press("find");
    CHECK(driver.shows("Who played Red?"));
    const int answer = GENERATE(0, 1, 2);
    if (answer == 0) check_layout(driver);
    driver.press("option " + std::to_string(answer));
    CHECK(driver.shows("Find a better move."));
    CHECK(waiting_for(driver, "Cleo") == (answer == 0 ? 1 : 0));
    CHECK(waiting_for(driver, "Ada") == (answer == 1 ? 1 : 0));
}

TEST_CASE("The seat with the learner's name is theirs without asking", "[review]") {
    Driver driver;
    choose_learner(driver.app(), "ada");
    open_review(driver, game_with_an_open_city(std::nullopt));
    CHECK(waiting_for(driver, "ada") == 1);
}

TEST_CASE("A review of six players with long names fits every window", "[review]") {
    Driver driver;
    open_review(driver, random_game(six_long_names(), everything(), 3, 50), 1);
    driver.press("slip 0");
    check_layout(driver);
}

TEST_CASE("A game with no turn, or a solo game, has a review", "[review]") {
    Driver driver;
    open_review(driver, game_of(2, {}));
    CHECK(driver.shows("Ada made no move."));
    driver.key(Key::left);
    driver.press("graph");
    CHECK(layout_faults(driver.page()).empty());

    open_review(driver, random_game({{"Red"}, {"Blue", Colour::blue}, {"Yellow", Colour::yellow}}, {.solo = true}, 1),
                1);
    driver.press("compare");
    CHECK(driver.shows("Better: "));
}

TEST_CASE("The result invites a person who lost to the review", "[review]") {
    Record record = game_with_an_open_city(std::nullopt).record();
    record.moves.push_back(Move::end());
    const std::size_t computer = GENERATE(0, 1);
    record.players[computer].computer = Level::novice;
    Driver driver;
    driver.open(result_screen(std::make_shared<Session>(*Game::open(record))));
    REQUIRE(driver.has("learn from it") == (computer == 0));
    if (computer == 1) return;
    driver.press("learn from it");
    CHECK(driver.shows("Ben’s costliest moves"));
}

TEST_CASE("The game of a lesson leads to its review", "[review]") {
    Driver driver;
    open_lesson(driver.app(), "first-game");
    for (int turn = 0; turn < 40 && !driver.has("review"); ++turn) {
        driver.wait(2);
        if (driver.has("skip")) driver.press("skip");  // the final scoring
        if (!driver.has("show me")) continue;
        driver.press("show me");
        driver.key(Key::enter);
    }
    INFO(driver.text());
    driver.key(Key::enter);
    const auto asked = effects_like<ReviewGame>(driver);
    REQUIRE(asked.size() == 1);
    CHECK(asked[0].game->step() == Step::over);
    CHECK(driver.shows("Red’s costliest moves"));
    CHECK_FALSE(driver.shows("Choose your seat"));
    driver.key(Key::escape);
    CHECK(driver.page().attention().focused == "go on");
}

TEST_CASE("The menu leads to the review of a game that is not over", "[review]") {
    Driver driver(game_with_an_open_city(std::nullopt));
    driver.press("menu");
    driver.press("review");
    CHECK(effects_like<ReviewGame>(driver).back().game->now() == 6);
}

}  // namespace bastide::ui::test
