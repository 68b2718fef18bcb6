#include <catch2/catch.hpp>

#include "ui/app/screens.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {
namespace {

/// A turn has been played on a full disk.
struct FullDisk {
    FullDisk() {
        driver.save_failure = "The disk is full";
        for (const Key key : {Key::tab, Key::enter, Key::enter}) driver.key(key);
    }

    void leave_by(const std::string& way) {
        if (way == "close") return driver.send(CloseAsked{});
        if (way == "drop") return driver.send(FileDropped{{"other", write_game(game_of(3, {}))}});
        driver.key(Key::escape);
        driver.press(way);
    }
    bool has_quit() const { return !effects_like<Quit>(driver).empty(); }

    Driver driver{game_of(2, {})};
};

}  // namespace

TEST_CASE_METHOD(FullDisk, "Every way out saves once there is room, and asks nothing", "[unsaved]") {
    const std::string way = GENERATE("close", "quit", "title", "drop");
    driver.save_failure.reset();
    leave_by(way);
    CHECK(driver.saved().now() == 2);
    CHECK_FALSE(driver.has("discard"));
    CHECK(has_quit() == (way == "close" || way == "quit"));
}

TEST_CASE_METHOD(FullDisk, "Every way out asks before it loses a game", "[unsaved]") {
    const std::string way = GENERATE("close", "quit", "title", "drop");
    const bool quits = way == "close" || way == "quit";
    leave_by(way);
    REQUIRE(driver.shows("The disk is full. If you leave"));
    CHECK_FALSE(has_quit());

    SECTION("and the player may go back to it") {
        driver.key(Key::escape);
        CHECK(driver.shows("Play goes on"));
        CHECK(read_game(driver.app().document().value().text)->now() == 2);
        driver.save_failure.reset();
        driver.wait(11);
        CHECK(driver.saved().now() == 2);
        CHECK_FALSE(has_quit());
        return;
    }
    SECTION("or try again") {
        driver.press("again");
        CHECK(driver.shows("still"));
        driver.save_failure.reset();
        driver.press("again");
        CHECK(driver.saved().now() == 2);
    }
    SECTION("or save it elsewhere") {
        driver.press("elsewhere");
        CHECK(read_game(effects_like<Export>(driver).at(0).text)->now() == 2);
        driver.send(Exported{"stick/game.bastide", "The disk is full"});
        CHECK(driver.has("discard"));
        driver.send(Exported{"stick/game.bastide"});
    }
    SECTION("or let it go") { driver.press("discard"); }
    CHECK_FALSE(driver.has("discard"));
    CHECK(has_quit() == quits);
}

TEST_CASE_METHOD(FullDisk, "The final scoring says so too, when the game's end can't be saved", "[unsaved]") {
    driver.key(Key::escape);
    driver.press("finish");
    driver.press("confirm");
    driver.wait(3);
    REQUIRE_FALSE(driver.shows("Play goes on"));
    CHECK(driver.shows("could not be saved: The disk is full"));
    driver.key(Key::escape);
    driver.wait(1);
    CHECK(driver.has("notice"));  // over the result
}

TEST_CASE("Leaving the workbench asks before it loses a position", "[unsaved]") {
    Driver driver;
    driver.open(workbench_screen());
    driver.save_failure = "The disk is full";
    driver.key('s', true);
    driver.press("title");
    driver.type("Monday");
    driver.key(Key::escape);
    driver.press("back");
    CHECK(driver.shows("Monday"));
    check_layout(driver);
    driver.press("cancel");
    CHECK(driver.app().document().value().title == "Monday");
}

}  // namespace bastide::ui::test
