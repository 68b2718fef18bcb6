// "Why do I have 14?"
#include "record/score_sheet.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/table/playing.hpp"
#include "ui/why/why_screen.hpp"

namespace bastide::ui::test {
namespace {

bool answers(Driver& driver, const Game& game, Seat who, int points) {
    const Reading reading = read_out(driver.app());
    return reading.title.find(game.player(who).name + " have " + std::to_string(points) + " point") !=
           std::string::npos;
}

}  // namespace

TEST_CASE("Each player's awards add up to their score, and each can be shown", "[why]") {
    const Edition edition = GENERATE(Edition::first, Edition::third);
    const std::size_t moves = GENERATE(150, 1000);
    const Game game = random_game(game_of(3, {}).players(), every_box(edition), 5, moves);
    const std::vector<Receipt> receipts = receipts_of(game);
    for (std::size_t player = 0; player < 3; ++player)
        CHECK(account_of(game, receipts, seat(player)).total == game.scores()[player]);
    Driver driver;
    driver.open(why_screen(game, receipts, seat(0)));
    for (const Account::Kind& kind : account_of(game, receipts, seat(0)).kinds) {
        driver.press("award " + std::to_string(kind.entries.front().receipt));
        CHECK((count_shapes<Outline>(driver) > 0) == (kind.source != Source::goods));
    }
}

TEST_CASE("A score is explained from the panel, by its key and from the result", "[why]") {
    const Game game = game_of(2, {}, {"place F 0,-1 90", "meeple city N", "place E 0,-2 180", "pass"});
    Driver driver(game);
    driver.press("why 0");
    CHECK(answers(driver, game, seat(0), 8));
    CHECK(driver.shows("3 tiles × 2 + 1 coat of arms × 2"));
    CHECK(count_shapes<Outline>(driver) == 0);
    driver.key(Key::tab);
    driver.key(Key::tab);
    CHECK(count_shapes<Outline>(driver) == 1);
    driver.key('w');
    CHECK(answers(driver, game, seat(1), 0));
    driver.key('e');
    CHECK_FALSE(driver.shows(" × "));
    driver.key(Key::escape);
    driver.key('w');
    CHECK(answers(driver, game, seat(0), 8));

    const Game over = random_game(game.players(), {}, 1);
    driver.open(result_screen(std::make_shared<Session>(over)));
    driver.press("why 1");
    CHECK(answers(driver, over, seat(1), over.scores()[1]));
}

TEST_CASE("A score's sheet leaves out what presentation mode holds back", "[why][disclosure]") {
    const Game game = game_of(2, {}, {"place F 0,-1 90", "meeple city N"}, {"E"});
    Driver driver(game);
    driver.key('p');
    driver.wait(1);
    click_cell(driver, {0, -2});
    driver.key(Key::enter);
    driver.press("why 0");
    CHECK(answers(driver, game, seat(0), 0));
    CHECK_FALSE(driver.shows(" × "));
    driver.key(Key::escape);
    for (int line = 0; line < 5; ++line) driver.key(Key::page_down);
    driver.press("why 0");
    CHECK(answers(driver, game, seat(0), 8));
}

TEST_CASE("A score's sheet leaves out a final scoring that is still to be shown", "[why][disclosure]") {
    const Game whole = random_game(game_of(2, {}).players(), {}, 1);
    Driver driver(whole.up_to(whole.now() - 2));
    driver.key(Key::enter);
    driver.wait(0.6);
    driver.key(Key::enter);
    driver.key('w');
    const Game over = driver.saved();
    REQUIRE(over.step() == Step::over);
    const int before = scores_before_final(over, over.now())[over.to_move()];
    REQUIRE(before < over.scores()[over.to_move()]);
    CHECK(answers(driver, over, over.to_move(), before));
}

TEST_CASE("A score's sheet fits every window", "[why][layout]") {
    const Game game = random_game(six_long_names(), every_box(), 2);
    Driver driver(game);
    if (GENERATE(false, true)) driver.key('p');
    driver.press("why 0");
    REQUIRE(driver.has("player 5"));
    check_layout(driver);
}

}  // namespace bastide::ui::test
