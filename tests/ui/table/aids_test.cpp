#include "ui/app/aids.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {

TEST_CASE("Forecasts and odds start on for one person and off for several", "[aids]") {
    const std::size_t players = GENERATE(1U, 2U);
    Driver driver(game_of(players, {}, {}, {"E"}));
    CHECK(driver.shows("if it ended now") == (players == 1));
    click_cell(driver, {0, -1});
    CHECK(driver.shows("Finishes a city worth 4") == (players == 1));
    driver.key('o');
    CHECK(driver.shows("Next draw") == (players == 1));
}

TEST_CASE("A match has no aids", "[aids]") {
    CHECK(Driver(game_of(1, {})).has("hint"));
    const Driver driver(on_terms(game_of(1, {}), {GameKind::match}));
    for (const char* id : {"hint", "bag", "log"}) CHECK_FALSE(driver.has(id));
    CHECK_FALSE(driver.shows("if it ended now"));
}

TEST_CASE("The odds of a cell count the tiles that fit it, but not the one in hand", "[aids]") {
    // Every base tile but the four Bs, eight Us, nine Vs, four Ws, two As and the X has a city side: 43 beside the
    // start.
    Driver driver(game_of(1, {}, {}, {"E"}));
    driver.send(PointerMoved{middle_of(driver, {0, -1})});
    driver.wait(2);
    CHECK(driver.shows("42 tiles in the bag fit here."));
    CHECK(driver.shows("42 in 70, or 60%"));
}

TEST_CASE("The preview tells of a join", "[aids]") {
    Driver driver(game_of(1, {}, {"place U 1,0 0", "meeple field NNW", "place U -1,0 0", "meeple field ESE"}, {"A"}));
    click_cell(driver, {2, 0});
    CHECK(driver.shows("Joins the fields of Ada"));
}

TEST_CASE("The bag lists what is left and what was discarded", "[aids]") {
    Driver driver(game_of(2, {}, {"place E 0,-1 180", "pass", "discard C"}));
    driver.key('b');
    CHECK(driver.shows("68 tiles in the bag"));
    driver.send(Scrolled{{100, 300}, -20});
    CHECK(driver.shows("1 tile discarded"));
    check_layout(driver);
}

TEST_CASE("The log notes an undo past a draw, and each line shows its feature", "[aids]") {
    Driver driver(game_of(2, {}, {"place E 0,-1 180", "pass"}));
    driver.key('z', true);
    click_cell(driver, {0, -1});
    driver.press("@meeple city S");
    driver.press("@end turn");
    driver.wait(20);
    driver.key('l');
    CHECK(driver.shows("undone after the next tile"));
    CHECK_FALSE(driver.shows("2 tiles × 2"));
    driver.key(Key::down);
    CHECK(driver.shows("2 tiles × 2"));
}

TEST_CASE("Any feature is explained by resting on it, by a click and by E", "[explain]") {
    Driver driver(game_of(2, {}, {"place F 0,-1 90", "meeple city N"}));
    const Point city = place_of(driver, "city N 0,0");
    SECTION("resting") { driver.send(PointerMoved{city}); }
    SECTION("a click") { driver.click(city); }
    SECTION("E") { driver.key('e'); }
    driver.wait(1);
    CHECK(driver.shows("Ada’s city"));
    CHECK(driver.shows("2 tiles × 2 + 1 coat of arms × 2 ="));
    check_layout(driver);
}

TEST_CASE("Presentation mode holds an answer back until Page Down, and has no small text", "[present]") {
    Driver driver(game_of(2, {}, {}, {"E"}));
    driver.key('p');
    click_cell(driver, {0, -1});
    driver.press("@meeple city S");
    driver.press("@end turn");
    driver.wait(20);
    CHECK_FALSE(driver.shows("2 tiles × 2"));
    GENERATE(false, true) ? driver.press("page down") : driver.key(Key::page_down);
    CHECK(driver.shows("2 tiles × 2"));
    check_layout(driver);
    const Scene scene = driver.page().scene();
    for (const Shape& shape : scene.shapes)
        if (const auto* text = std::get_if<Text>(&shape)) CHECK(text->font.size >= scene.size.height / 30);
}

TEST_CASE("The final scoring is walked forwards and back, fields last, or skipped", "[final]") {
    Game game = game_of(
        2, {}, {"place E 0,-1 180", "pass", "place U 1,0 0", "meeple field NNW", "place B 0,1 0", "meeple monastery"});
    game.play(Move::end());
    Driver driver(game);
    driver.press("final scoring");
    driver.key(Key::enter);
    CHECK(driver.shows("1 of 2"));
    CHECK(driver.shows("Ada’s monastery"));
    driver.key(Key::right);
    CHECK(driver.shows("Ben’s field"));
    check_layout(driver);
    driver.key(Key::left);
    CHECK(driver.shows("Ada’s monastery"));
    driver.press("skip");
    CHECK_FALSE(driver.has("skip"));
}

}  // namespace bastide::ui::test
