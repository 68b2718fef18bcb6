#include <catch2/catch.hpp>

#include "ui/app/aids.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {

TEST_CASE("Typing two names and pressing Enter starts a first game, saved at once", "[setup]") {
    Driver driver;
    REQUIRE(press_by_keys(driver, "new game"));
    CHECK(driver.shows("The youngest starts"));
    driver.type("  Éléonore ");
    driver.key(Key::enter);
    driver.key(Key::enter);
    driver.key(Key::enter);
    CHECK(driver.saved().players() == std::vector<Player>{{"Éléonore", Colour::red}, {"Blue", Colour::blue}});
    CHECK(driver.saved().rules() == Rules{.farmers = false});
}

TEST_CASE("Seats change colour, order and who plays them", "[setup]") {
    Driver driver;
    driver.press("new game");
    driver.type("Ada");
    for (const char* id :
         {"colour 0", "option 1", "add computer", "seat 2", "option 7", "earlier 2", "remove 2", "start"})
        driver.press(id);
    CHECK(driver.saved().players() ==
          std::vector<Player>{{"Ada", Colour::blue}, {"Yellow", Colour::yellow, Level::master}});
}

TEST_CASE("The set-up remembers the last table, and deals anew", "[setup]") {
    Driver driver;
    driver.press("new game");
    driver.type("Ada");
    for (const char* id : {"preset 2", "river", "option 2", "edition", "option 0", "unplaceable", "option 1",
                           "princess-dragon", "start"})
        driver.press(id);
    const Game first = driver.saved();
    CHECK(first.rules() == Rules{Edition::first,
                                 true,
                                 Unplaceable::put_back,
                                 {Expansion::river_2, Expansion::abbot, Expansion::princess_dragon}});

    Driver again(Launch{.preferences = driver.app().preferences(), .entropy = 1});
    again.press("new game");
    again.key(Key::enter);
    CHECK(again.saved().rules() == first.rules());
    CHECK(again.saved().players() == first.players());
    CHECK(again.saved().record().seed != first.record().seed);
}

TEST_CASE("The set-up counts the City's tiles, and joins the rivers", "[setup]") {
    Driver driver;
    for (const char* id : {"new game", "count"}) driver.press(id);
    CHECK(driver.shows("83 tiles"));
    for (const char* id : {"river", "option 3", "cult", "king-robber"}) driver.press(id);
    CHECK(driver.shows("115 tiles"));
    check_layout(driver);
    driver.press("start");
    CHECK(driver.saved().rules().expansions ==
          Set{Expansion::river, Expansion::river_2, Expansion::king_robber, Expansion::cult, Expansion::count});
}

TEST_CASE("The set-up never starts from solo's rules", "[setup]") {
    Driver driver(Launch{.preferences = {{"last-table", write_game(game_of(3, {.solo = true}))}}});
    for (const char* id : {"new game", "start"}) driver.press(id);
    CHECK(driver.saved().rules() == Rules{.farmers = false});
}

TEST_CASE("A sixth player brings Inns & Cathedrals, which then stays", "[setup]") {
    Driver driver;
    driver.press("new game");
    for (int added = 0; added < 4; ++added) driver.press("add player");
    CHECK_FALSE(driver.has("add player"));
    for (int number = 0; const Player& player : six_long_names()) {
        driver.press("name " + std::to_string(number++));
        driver.type(player.name);
    }
    for (const char* id : {"seat 2", "option 2", "preset 2", "traders-builders", "princess-dragon"}) driver.press(id);
    check_layout(driver);
    for (const char* id : {"colour 0", "seat 0", "river", "edition", "unplaceable"}) {
        driver.press(id);
        check_layout(driver);
        driver.key(Key::escape);
    }
    driver.press("inns-cathedrals");
    CHECK(driver.shows("Six players need Inns & Cathedrals."));
    driver.press("start");
    CHECK(driver.saved().players().size() == 6);
    CHECK(driver.saved().rules().has(Expansion::inns_cathedrals));
}

TEST_CASE("Each company has its own aids", "[settings]") {
    Driver driver;
    driver.press("settings");
    check_layout(driver);
    driver.press("company 1");
    REQUIRE(press_by_keys(driver, "aid log"));
    CHECK_FALSE(aids_on(driver.app(), Company::several).has(Aid::log));
    CHECK(aids_on(driver.app(), Company::alone).has(Aid::log));
}

TEST_CASE("The settings change sound, motion, scale and the window", "[settings]") {
    Driver driver(Launch{}, {2560, 1440});
    for (const char* id : {"settings", "sound", "motion", "scale 4", "full screen"}) driver.press(id);
    CHECK_FALSE(driver.app().get(setting::sound));
    CHECK_FALSE(driver.app().get(setting::motion));
    CHECK(driver.app().scale() == 2);
    CHECK(effects_like<ToggleFullScreen>(driver).size() == 1);
}

}  // namespace bastide::ui::test
