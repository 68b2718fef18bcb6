#include "support/sweep.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {

TEST_CASE("A turn by mouse: a click lays the tile, a spot takes the meeple, and nothing is final until End turn",
          "[table]") {
    Driver driver(game_of(2, {}, {}, {"E", "U"}));
    CHECK(driver.shows("Ada, place your tile"));
    CHECK(driver.shows("70 tiles left"));
    click_cell(driver, {0, -1});
    CHECK(driver.shows("End turn, no meeple"));
    driver.press("@meeple city S");
    CHECK_FALSE(driver.shows("End turn, no meeple"));
    CHECK(moves_saved(driver).empty());

    SECTION("the city scores, with its sum") {
        driver.press("@end turn");
        CHECK(moves_saved(driver) == Moves{"place E 0,-1 180", "meeple city S"});
        CHECK(driver.shows("2 tiles × 2 ="));
        CHECK(count_shapes<Outline>(driver) == 1);
        CHECK(driver.shows("Ben, place your tile"));
    }
    SECTION("the spot again takes the meeple off") {
        driver.press("@meeple city S");
        driver.press("@end turn");
        CHECK(moves_saved(driver) == Moves{"place E 0,-1 180", "pass"});
    }
    SECTION("a click on another cell moves the tile") {
        click_cell(driver, {0, 1});
        driver.press("@end turn");
        CHECK(moves_saved(driver) == Moves{"place E 0,1 180", "pass"});
    }
    SECTION("Esc takes the tile back") {
        driver.key(Key::escape);
        CHECK(board_of(driver).tiles.size() == 1);
        CHECK(moves_saved(driver).empty());
    }
}

TEST_CASE("A double click or a held key never skips the figure", "[table]") {
    Driver driver(game_of(2, {}, {}, {"E"}));
    SECTION("double click") {
        const Point at = middle_of(driver, {0, -1});
        for (int click = 0; click < 2; ++click) {
            driver.send(PointerPressed{at});
            driver.send(PointerReleased{at});
        }
    }
    SECTION("held Enter") {
        driver.key(Key::enter);
        for (int repeat = 0; repeat < 5; ++repeat) driver.send(KeyPressed{.key = Key::enter, .repeat = true});
    }
    CHECK(driver.shows("End turn, no meeple"));
    CHECK(moves_saved(driver).empty());
}

TEST_CASE("A drag pans and never places; a click that wobbles is still a click", "[table]") {
    Driver driver(game_of(2, {}, {}, {"E"}));
    const Point at = middle_of(driver, {0, -1});
    const float way = GENERATE(4.F, 60.F);
    driver.send(PointerPressed{at});
    driver.send(PointerMoved{at + Point{way, 0}});
    driver.send(PointerReleased{at + Point{way, 0}});
    CHECK(board_of(driver).tiles.size() == (way < 10 ? 2 : 1));
    CHECK(middle_of(driver, {0, -1}).x == Approx(at.x + (way < 10 ? 0 : way)).margin(1));
}

TEST_CASE("The wheel zooms about the pointer, and the player's view is then left alone", "[table]") {
    Driver driver(game_of(2, {}, {}, {"E", "U"}));
    const Point at = middle_of(driver, {0, -1});
    const float before = board_of(driver).grid.tile_size;
    driver.send(Scrolled{at, 2});
    driver.wait(1);
    const float zoomed = board_of(driver).grid.tile_size;
    CHECK(zoomed > before);
    CHECK((middle_of(driver, {0, -1}) - at).length() < 2);
    driver.key(Key::enter);
    driver.key(Key::enter);
    driver.wait(1);
    CHECK(board_of(driver).grid.tile_size == zoomed);
    driver.key(Key::home);
    driver.wait(1);
    CHECK(board_of(driver).grid.tile_size <= before);
}

TEST_CASE("Rotating a provisional tile keeps to the ways that fit", "[table]") {
    Driver driver(game_of(2, {}, {}, {"V"}));
    click_cell(driver, {1, 0});
    std::vector<Rotation> seen;
    for (int turn = 0; turn < 3; ++turn) {
        seen.push_back(board_of(driver).tiles.back().picture.rotation);
        driver.key('r');
    }
    CHECK(seen == std::vector{Rotation::r0, Rotation::r90, Rotation::r0});
}

TEST_CASE("An illegal attempt gets its reason, and is pointed out", "[table]") {
    SECTION("an edge") {
        Driver driver(game_of(2, {}, {}, {"B"}));
        click_cell(driver, {0, -1});
        CHECK(driver.shows("It does not fit here"));
        CHECK(count_shapes<Line>(driver) == 2);
        CHECK(board_of(driver).tiles.size() == 1);
    }
    SECTION("a meeple") {
        Driver driver(game_of(2, {}, {"place U 1,0 0", "meeple road E"}, {"U"}));
        click_cell(driver, {2, 0});
        CHECK_FALSE(driver.has("@meeple road E"));
        driver.click(place_of(driver, "road E 2,0"));
        CHECK(driver.shows("Ada is already on this road"));
        CHECK(count_shapes<Outline>(driver) == 1);
        CHECK(driver.shows("End turn, no meeple"));
    }
}

TEST_CASE("A tile that fits nowhere is shown and explained before the next is drawn", "[table]") {
    const auto choice = GENERATE(Unplaceable::discard, Unplaceable::put_back);
    Driver driver(game_of(2, {.unplaceable = choice}, {"place E 0,-1 180", "pass"}, {"C", "U"}));
    CHECK(driver.shows("This tile fits nowhere"));
    CHECK(driver.shows(choice == Unplaceable::discard ? "is discarded" : "back in the bag"));
    check_layout(driver);
    driver.press("@draw again");
    CHECK(moves_saved(driver).back() == (choice == Unplaceable::discard ? "discard C" : "return C"));
    CHECK(driver.shows("Ben, place your tile"));
}

TEST_CASE("Undo and redo go across turns, and the same tiles come again", "[table]") {
    const Game game = random_game(six_long_names(), everything(), 3, 120);
    Driver driver(game);
    std::size_t undone = 0;
    do {
        driver.key('z', true);
        ++undone;
    } while (driver.saved().now() > 0);
    CHECK(driver.saved().tile_in_hand() == game.record().moves.front().tile);
    for (std::size_t turn = 0; turn < undone; ++turn) driver.key('y', true);
    CHECK(driver.saved().record() == game.record());
}

TEST_CASE("A record that stops before a figure move has its tile provisional again", "[table]") {
    Driver driver(game_of(2, {}, {"place E 0,-1 180"}));
    CHECK(driver.has("@meeple city S"));
    click_cell(driver, {0, 1});
    driver.press("@end turn");
    CHECK(moves_saved(driver) == Moves{"place E 0,1 180", "pass"});
}

TEST_CASE("A failed save is shown, and play goes on", "[table]") {
    Driver driver(game_of(2, {}));
    driver.save_failure = "No space left on device";
    driver.key(Key::enter);
    driver.key(Key::enter);
    CHECK(driver.shows("No space left"));
    driver.save_failure.reset();
    driver.key(Key::enter);
    driver.key(Key::enter);
    CHECK_FALSE(driver.shows("No space left"));
    CHECK(moves_saved(driver).size() == 4);
}

TEST_CASE("An idle table asks for no frame, and with motion off nothing moves at all", "[table]") {
    const bool motion = GENERATE(true, false);
    Driver driver(Launch{.preferences = {{setting::motion.name, motion}}, .game = game_of(2, {}, {}, {"E"})});
    click_cell(driver, {0, -1});
    driver.key(Key::tab);
    driver.key(Key::enter);
    CHECK((next_frame(driver.app()) == driver.app().now()) == motion);
    driver.wait(20);
    CHECK_FALSE(next_frame(driver.app()));
}

TEST_CASE("Tab then Enter always makes a legal move, from the first tile to the result", "[table]") {
    Driver driver(GENERATE(take(sweep(2, 1), values({game_of(2, {}), game_of(6, everything())}))));
    Dice dice(5);
    for (int presses = 0; presses < 700 && !driver.shows("Final scoring"); ++presses) {
        for (std::size_t tabs = 1 + dice.below(2); tabs > 0; --tabs) driver.key(Key::tab);
        driver.key(Key::enter);
    }
    CHECK(driver.saved().step() == Step::over);
}

TEST_CASE("A player with a finger is not told of keys", "[table]") {
    Driver driver(game_of(2, {}));
    driver.send(PointerPressed{.at = {5, 5}, .is_finger = true});
    CHECK_FALSE(driver.shows("Enter"));
    driver.key(Key::tab);
    CHECK(driver.shows("Enter"));
}

}  // namespace bastide::ui::test
