#include <catch2/catch.hpp>

#include "ui/app/screens.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {

TEST_CASE("A library of a thousand games reads one page at a time", "[library]") {
    Driver driver;
    driver.library.assign(1000, kept_as("game", write_game(game_of(2, {}))));
    driver.library.push_back(kept_as("oldest", write_game(game_of(3, {}))));
    driver.effects.clear();
    driver.press("saved games");
    CHECK(driver.shows("17 May 2026, 20:30"));
    driver.key(Key::page_down);
    CHECK(driver.shows("Page 2 of 251"));
    driver.press("oldest");
    CHECK(driver.shows("Ada, Ben and Cy"));
    for (const ListGames& asked : effects_like<ListGames>(driver)) CHECK(asked.count == 4);

    driver.library.pop_back();
    driver.press("delete 0");
    CHECK(driver.shows("Page 250 of 250"));
}

TEST_CASE("A saved game is renamed, exported, deleted and brought back", "[library]") {
    Driver driver;
    driver.library = {kept_as("ours", write_game(game_of(2, {})))};
    driver.press("saved games");
    REQUIRE(press_by_keys(driver, "rename 0"));
    driver.type("Sunday");
    driver.key(Key::enter);
    CHECK(driver.library.size() == 1);
    CHECK(driver.saved().record().title == "Sunday");
    driver.press("export 0");
    CHECK(effects_like<Export>(driver).at(0).title == "Sunday");

    const auto before = std::exchange(driver.library, {});
    driver.press("delete 0");
    CHECK(effects_like<DeleteGame>(driver).at(0).key.name == "ours");
    CHECK_FALSE(driver.has("open 0"));
    check_layout(driver);
    driver.library = before;
    driver.press("notice");
    CHECK(effects_like<RestoreGame>(driver).at(0).key.name == "ours");
    CHECK(driver.has("open 0"));
}

TEST_CASE("The library lists damaged files with their message, and fits long names", "[library]") {
    Game full = random_game(six_long_names(), everything(), 2);
    Driver driver;
    driver.library = {kept_as("torn", "{\"format\": "), kept_as("untitled", write_game(full))};
    REQUIRE(full.set_title("The long evening when the dragon ate all of Maximiliana’s me"));
    driver.library.resize(6, kept_as("titled", write_game(full)));
    driver.press("saved games");
    CHECK(driver.shows("torn.bastide"));
    CHECK(driver.shows("not valid JSON"));
    CHECK_FALSE(driver.has("rename 0"));
    check_layout(driver);
}

TEST_CASE("The timeline steps by keys, buttons and slider, and explains each award", "[timeline]") {
    Driver driver;
    driver.open(timeline_screen(game_of(2, {}, {"place E 0,-1 180", "meeple city S", "place U 1,0 0", "pass"})));
    CHECK(driver.shows("Ben places a tile."));
    driver.key(Key::left);
    CHECK(driver.shows("Ada puts a knight in a city."));
    CHECK(driver.shows("2 tiles × 2"));
    driver.press("first");
    CHECK(driver.shows("The game begins."));
    CHECK_FALSE(driver.shows("2 tiles × 2"));
    driver.press("slider");
    CHECK(driver.shows("1 of 2"));

    driver.press("play on");
    CHECK(driver.saved().now() == 2);
    CHECK(driver.saved().record().redo.empty());
    CHECK(driver.saved().tile_in_hand() == find_design("U"));
}

TEST_CASE("A presented timeline hides a sum until Page Down reveals it", "[timeline]") {
    Driver driver;
    driver.open(timeline_screen(game_of(2, {}, {"place E 0,-1 180", "meeple city S"})));
    driver.press("first");
    driver.press("present");
    driver.key(Key::page_down);
    CHECK(driver.shows("Ada’s city"));
    CHECK_FALSE(driver.shows("2 tiles × 2"));
    for (int line = 0; line < 5; ++line) driver.key(Key::page_down);
    CHECK(driver.shows("2 tiles × 2"));
}

TEST_CASE("The timeline fits six long names, presented too", "[timeline]") {
    Driver driver;
    driver.open(timeline_screen(random_game(six_long_names(), everything(), 4)));
    CHECK_FALSE(driver.has("play on"));
    driver.key(Key::page_down);
    check_layout(driver);
    driver.key('p');
    REQUIRE(driver.app().presenting());
    check_layout(driver);
}

}  // namespace bastide::ui::test
