#include "ui/table/playing.hpp"

namespace bastide::ui::test {

TEST_CASE("A click on a follower goes through the moves that are about it", "[table][abbot][fairy]") {
    Driver driver(game_of(2, {.expansions = {Expansion::abbot, Expansion::princess_dragon}},
                          {"place B 0,1 0", "abbot monastery", "place U 1,0 0", "pass"}, {"U"}));
    click_cell(driver, {-1, 0});
    const int clicks = GENERATE(1, 2, 3);
    for (int click = 0; click < clicks; ++click) driver.click(place_of(driver, "monastery 0,1"));
    driver.press("@end turn");
    CHECK(moves_saved(driver).back() == Moves{"recall", "fairy monastery 0,1", "pass"}[clicks - 1]);
}

TEST_CASE("The princess sends home the knight that is clicked", "[table][princess]") {
    Driver driver(
        game_of(2, {.expansions = {Expansion::princess_dragon}}, {"place G 0,-1 90", "meeple city N"}, {"PD11"}));
    click_cell(driver, {0, -2});
    driver.click(place_of(driver, "city N 0,-1"));
    driver.press("@end turn");
    CHECK(moves_saved(driver).back() == "princess city N 0,-1");
}

TEST_CASE("The abbot's button works when his only way is through a portal", "[table][portal]") {
    Driver driver(
        game_of(2, {.expansions = {Expansion::abbot, Expansion::princess_dragon}}, {"place B 0,1 0", "pass"}, {"PD8"}));
    click_cell(driver, {1, 0});
    driver.press("@tool 2");
    driver.press("@end turn");
    CHECK(moves_saved(driver).back() == "abbot monastery 0,1");
}

TEST_CASE("The tile in hand is laid where it is dragged to, if it fits there", "[table]") {
    Driver driver(game_of(2, {}, {}, {"U"}));
    const bool fits = GENERATE(true, false);
    const Point to = middle_of(driver, fits ? Cell{1, 0} : Cell{0, -1});
    driver.send(PointerPressed{driver.page().find("hand")->rect.centre()});
    driver.send(PointerMoved{to});
    CHECK(board_of(driver).tiles.size() == 1);
    driver.send(PointerReleased{to});
    CHECK(board_of(driver).tiles.back().cell == (fits ? Cell{1, 0} : Cell{0, 0}));
    CHECK(driver.shows("It does not fit here") == !fits);
}

TEST_CASE("Esc closes whatever is open before it opens the menu", "[table]") {
    Driver driver(game_of(2, {}, {}, {"B"}));
    driver.key('l');
    driver.wait(1);
    click_cell(driver, {0, -1});
    driver.key('m');
    for (const char* open : {"It does not fit here", "Sound is off", "The game so far"}) {
        CHECK(driver.shows(open));
        driver.key(Key::escape);
        CHECK_FALSE(driver.shows(open));
        CHECK(driver.has("menu"));
    }
    driver.key(Key::escape);
    CHECK_FALSE(driver.has("menu"));
}

TEST_CASE("Two fingers on a trackpad pan, and do not zoom", "[table]") {
    Driver driver(game_of(2, {}));
    const Grid before = board_of(driver).grid;
    driver.send(Scrolled{{300, 300}, 0.3F, Point{40, 30}});
    CHECK(board_of(driver).grid.tile_size == before.tile_size);
    CHECK((board_of(driver).grid.origin - before.origin - Point{40, 30}).length() < 2);
}

}  // namespace bastide::ui::test
