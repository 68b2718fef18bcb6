#include <catch2/catch.hpp>

#include "rules/state.hpp"
#include "ui/app/aids.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {
namespace {

std::shared_ptr<Session> open_menu_of(Driver& driver, Game game) {
    auto session = std::make_shared<Session>(std::move(game));
    driver.open(menu_screen(session));
    return session;
}

}  // namespace

TEST_CASE("Finishing asks first, and takes back a tile that awaits its figure", "[menu]") {
    Driver driver;
    const auto session = open_menu_of(driver, game_of(2, {}, {"place U 1,0 0", "meeple road E", "place U 2,0 0"}));
    check_layout(driver);
    driver.press("finish");
    driver.press("cancel");
    CHECK(session->game().step() == Step::figure);
    driver.press("finish");
    check_layout(driver);
    driver.press("confirm");
    CHECK(driver.saved().step() == Step::over);
    CHECK(driver.saved().scores()[0] == 2);
    CHECK_FALSE(driver.has("resume"));
}

TEST_CASE("A game cannot be finished during the dragon's walk", "[menu]") {
    Driver driver;
    open_menu_of(driver, game_of(2, {.expansions = {Expansion::princess_dragon}},
                                 {"place PD17 1,0 0", "pass", "place PD16 2,0 0", "pass"}));
    CHECK_FALSE(driver.has("finish"));
    CHECK(driver.shows("once the dragon’s walk is over"));
}

TEST_CASE("A player is renamed, handed to a computer, or leaves", "[menu]") {
    Driver driver;
    open_menu_of(driver, game_of(2, {}));
    driver.press("players");
    driver.press("rename 0");
    driver.type("Zoë");
    driver.key(Key::enter);
    driver.press("rename 1");
    driver.key(Key::backspace);
    driver.key(Key::enter);
    CHECK(driver.shows("A player needs a name"));
    driver.press("seat 1");
    driver.press("option 5");
    CHECK(driver.saved().players() ==
          std::vector<Player>{{"Zoë", Colour::red}, {"Ben", Colour::blue, Level::journeyman}});

    driver.press("leave 1");
    driver.press("confirm");
    CHECK(driver.saved().state().departed == Set{seat(1)});
    driver.press("leave 0");
    CHECK_FALSE(driver.has("confirm"));
}

TEST_CASE("The players' dialogs fit six long names", "[menu]") {
    Driver driver;
    open_menu_of(driver, random_game(six_long_names(), everything(), 1, 4));
    for (const char* id : {"players", "rename 2", "cancel", "leave 2"}) {
        driver.press(id);
        check_layout(driver);
    }
}

TEST_CASE("The menu saves a copy, and quits at once when all is saved", "[menu]") {
    Driver driver;
    const auto session = open_menu_of(driver, game_of(2, {}));
    driver.press("export");
    CHECK(effects_like<Export>(driver).at(0).text == write_game(session->game()));
    driver.press("quit");
    CHECK(effects_like<Quit>(driver).size() == 1);
}

TEST_CASE("In a match nobody can peek in the workbench, or hand their seat to the computer", "[menu]") {
    Driver driver(on_terms(game_of(2, {}), {GameKind::match}));
    driver.key(Key::escape);
    CHECK_FALSE(driver.has("workbench"));
    driver.press("players");
    CHECK(driver.has("rename 0"));
    CHECK_FALSE(driver.has("seat 0"));
}

TEST_CASE("Presentation mode ends with what was presented", "[menu]") {
    Driver driver(game_of(2, {}));
    driver.key('p');
    driver.key(Key::f1);
    driver.key(Key::escape);
    CHECK(driver.app().presenting());
    driver.app().go_home();
    driver.open(workbench_screen());
    CHECK_FALSE(driver.app().presenting());
}

}  // namespace bastide::ui::test
