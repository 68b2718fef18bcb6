#include <catch2/catch.hpp>

#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {

TEST_CASE("A first launch leads with Learn, and a later one with a new game", "[title]") {
    Driver first;
    CHECK(first.page().attention().focused == "learn");
    CHECK(first.shows("Klaus-Jürgen Wrede"));
    CHECK_FALSE(first.has("continue"));
    check_layout(first);

    Driver later;
    later.library = {kept_as("done", write_game(game_of(2, {}, {"end"})))};
    show_title_again(later);
    later.key(Key::enter);
    CHECK(later.has("start"));
}

TEST_CASE("Continue goes on with the unfinished game, in its own file", "[title]") {
    Driver driver;
    driver.library.push_back(kept_as("wanted", write_game(game_of(2, {}, {"place E 0,-1 180", "meeple city S"}))));
    driver.library.push_back(kept_as("older", write_game(game_of(4, {}))));
    show_title_again(driver);
    CHECK(driver.shows("Ada and Ben"));

    driver.key(Key::enter);
    driver.key('z', true);
    CHECK(driver.library.front().key.name == "wanted");
}

TEST_CASE("The fullest title screen fits every window", "[title]") {
    Driver driver(Launch{.preferences = {{"finished.without-farmers", 2}}});
    driver.library = {kept_as("six", write_game(random_game(six_long_names(), everything(), 1, 4)))};
    show_title_again(driver);
    CHECK(driver.shows("Maximiliana Featherstone and 5 others"));
    CHECK(driver.has("farmers lesson"));
    CHECK(driver.has("solo"));
    check_layout(driver);
    REQUIRE(press_by_keys(driver, "quit"));
    CHECK(effects_like<Quit>(driver).size() == 1);
}

TEST_CASE("A file that is no game gets its message, and nothing is written", "[opening]") {
    Driver driver;
    const auto [file, words] =
        GENERATE(table<FileText, std::string>({{{"notes.txt", "shopping list"}, "not valid JSON"},
                                               {{"notes.txt", "", "Permission denied"}, "Permission denied"}}));
    driver.send(FileDropped{file});
    CHECK(driver.shows("notes.txt"));
    CHECK(driver.shows(words));
    check_layout(driver);
    driver.key(Key::enter);
    CHECK(driver.has("new game"));
    CHECK(driver.library.empty());
}

TEST_CASE("A record with a bad move opens up to that move, as a new game", "[opening]") {
    std::string text = write_game(game_of(2, {}, {"place E 0,-1 180", "meeple city S", "place U 1,0 0", "pass"}));
    text.replace(text.find("U 1,0"), 5, "U 5,5");
    Driver driver;
    driver.send(FileDropped{{"friend.bastide", text}});
    CHECK(driver.shows("move 3"));
    CHECK(driver.library.empty());
    driver.press("confirm");
    CHECK(driver.saved().now() == 2);
    CHECK(driver.saved().scores()[0] == 4);
}

}  // namespace bastide::ui::test
