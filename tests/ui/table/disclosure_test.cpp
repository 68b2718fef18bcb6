// Every screen and export, against what it may give away.
#include "ui/app/disclosure.hpp"

#include "ui/learn/course.hpp"
#include "ui/table/playing.hpp"
#include "ui/workbench/at_bench.hpp"
#include "ui/worksheet/printed.hpp"

namespace bastide::ui::test {
namespace {

// A sum, a forecast, a preview or a marked field.
bool gives_away(const Scene& scene) {
    const std::string words = text_of(scene);
    for (const char* sign : {"tile × ", "tiles × ", "city × ", "cities × ", "if it ended now", "Finishes a"})
        if (words.find(sign) != std::string::npos) return true;
    for (const Shape& shape : scene.shapes)
        if (const auto* board = std::get_if<Tiles>(&shape))
            for (const Tiles::Laid& tile : board->tiles)
                if (std::ranges::any_of(tile.picture.washes, [](art::FieldWash wash) { return wash.leaders != 0; }))
                    return true;
    return false;
}

bool gives_away(const Driver& driver) { return gives_away(driver.page().scene()); }

enum class Way : std::uint8_t { resting, clicking, keys };
constexpr std::array all_ways{Way::resting, Way::clicking, Way::keys};

// Tries every part of every tile, or E and F, and says whether anything came of it.
bool can_pry(Driver& driver, Way way) {
    bool pried = gives_away(driver);
    if (way == Way::keys) {
        for (char letter : std::string_view("eeefe")) {
            driver.key(letter);
            pried |= gives_away(driver);
        }
        return pried;
    }
    const Tiles board = board_of(driver);
    for (const Tiles::Laid& laid : board.tiles) {
        const Tile tile{laid.picture.design, laid.cell, laid.picture.rotation};
        for (std::size_t segment = 0; segment < layout_of(tile).segments.size() && !pried; ++segment) {
            const Point at = anchor_in(board.grid.rect(tile.cell), tile, static_cast<SegmentIndex>(segment));
            if (way == Way::clicking) driver.click(at);
            if (way == Way::resting) {
                driver.send(PointerMoved{at * driver.app().scale()});
                driver.wait(0.5);
            }
            pried = gives_away(driver);
        }
    }
    return pried;
}

Game with_farmer_and_traveller() {
    return game_of(
        1, {}, {"place E 0,-1 180", "pass", "place U 1,0 0", "meeple field NNW", "place U -1,0 0", "meeple road E"});
}

}  // namespace

TEST_CASE("In a match, neither the table nor its timeline values a feature", "[disclosure]") {
    const bool is_on = GENERATE(false, true);
    const bool in_timeline = GENERATE(false, true);
    const Way way = GENERATE(from_range(all_ways));
    CAPTURE(is_on, in_timeline, way);
    const Game game = on_terms(with_farmer_and_traveller(), {is_on ? GameKind::match : GameKind::friendly});
    Driver driver(game);
    if (in_timeline) driver.open(timeline_screen(game));
    driver.wait(1);
    CHECK(driver.has("play on") == (in_timeline && !is_on));
    CHECK(can_pry(driver, way) == !is_on);
}

TEST_CASE("Turning the hints off stops the search for them", "[disclosure]") {
    Driver driver(with_farmer_and_traveller());
    driver.key('h');
    driver.send(PreferencesRead{{{"aids.alone.hints", false}}});
    CHECK(std::ranges::any_of(driver.effects,
                              [](const Effect& effect) { return std::holds_alternative<StopThinking>(effect); }));
}

TEST_CASE("In a match, points are still explained as they are paid, and when the game is over", "[disclosure]") {
    Driver driver(on_terms(game_of(2, {}, {}, {"E"}), {GameKind::match}));
    click_cell(driver, {0, -1});
    driver.press("@meeple city S");
    CHECK_FALSE(gives_away(driver));
    driver.press("@end turn");
    CHECK(driver.shows("2 tiles × 2"));

    Game over = on_terms(with_farmer_and_traveller(), {GameKind::match});
    REQUIRE_FALSE(over.play(Move::end()));
    driver.open(timeline_screen(over));
    CHECK(can_pry(driver, Way::keys));
}

TEST_CASE("At a projector, no screen gives an answer before Page Down", "[disclosure]") {
    Driver driver(with_farmer_and_traveller());
    const Way way = GENERATE(from_range(all_ways));
    SECTION("the table") {}
    SECTION("the timeline") { driver.open(timeline_screen(with_farmer_and_traveller())); }
    SECTION("the workbench") { driver.open(workbench_screen(with_farmer_and_traveller())); }
    driver.key('p');
    driver.wait(1);
    CHECK_FALSE(can_pry(driver, way));
    driver.key('e');
    bool told = false;
    for (int step = 0; step < 4 && !told; ++step) {
        driver.key(Key::page_down);
        told = gives_away(driver);
    }
    CHECK(told);
}

TEST_CASE("At a projector, the log and the timeline's totals wait for the sum", "[disclosure]") {
    Driver driver(game_of(2, {}, {}, {"E"}));
    driver.key('p');
    driver.key('l');
    driver.wait(1);
    click_cell(driver, {0, -1});
    driver.press("@meeple city S");
    driver.press("@end turn");
    CHECK_FALSE(driver.shows("scores 4"));
    driver.key(Key::page_down);
    CHECK(driver.shows("scores 4"));

    driver.open(timeline_screen(driver.saved()));
    driver.key(Key::left);
    driver.key(Key::right);
    CHECK(driver.shows("Ada 0"));
    for (int step = 0; step < 3 && !gives_away(driver); ++step) driver.key(Key::page_down);
    CHECK(driver.shows("Ada 4"));
}

TEST_CASE("No lesson's board answers its question, and each explains again once it is answered", "[disclosure]") {
    for (const CourseLesson& entry : course()) {
        const Lesson& lesson = entry.lesson();
        for (const LessonStep& step : lesson.steps) {
            if (step.kind != LessonStep::Kind::ask) continue;
            CAPTURE(entry.name, step.text);
            Driver driver;
            driver.app().set(setting::motion, false);
            driver.open(lesson_screen(Lesson{lesson.title, "", "", lesson.tables, {step}}));
            driver.wait(1.25);
            REQUIRE(driver.has("answer 0"));
            for (Way way : all_ways) CHECK_FALSE(can_pry(driver, way));
            const auto right = std::ranges::find(step.choices, "", &LessonStep::Choice::reply) - step.choices.begin();
            driver.press("answer " + std::to_string(right));
            CHECK(can_pry(driver, Way::keys));
        }
    }
}

TEST_CASE("The quiz and its worksheet keep the answers apart from the questions", "[disclosure]") {
    const Quiz quiz{Topic::fields, Difficulty::medium, {}, 7};
    Driver driver;
    start_quiz(driver.app(), quiz);
    driver.wait(0.1);
    if (GENERATE(false, true)) driver.key('p');
    driver.wait(1);
    for (Way way : all_ways) CHECK_FALSE(can_pry(driver, way));
    for (int press = 0; press < 9 && !gives_away(driver); ++press) driver.key(Key::page_down);
    CHECK(gives_away(driver));

    for (SheetSide side : {SheetSide::questions, SheetSide::answers})
        for (const Page& page : printed({assignment_of(quiz)}, side))
            CHECK(gives_away(page.scene()) == (side == SheetSide::answers));
}

TEST_CASE("A picture or a PDF without the explanation gives nothing away", "[disclosure]") {
    const bool explained = GENERATE(false, true);
    AtBench bench(shipped("Two farmers, one field"));
    bench.key('e');
    bench.press("export");
    if (!explained) bench.press("explained");
    bench.press(GENERATE(as<std::string>(), "png", "pdf"));
    CHECK(std::ranges::any_of(bench.exported().pages, [](const Scene& page) { return gives_away(page); }) == explained);
}

TEST_CASE("The export's preview gives nothing away at a projector", "[disclosure]") {
    AtBench bench(shipped("Two farmers, one field"));
    bench.press("present");
    bench.key('s', true);
    REQUIRE(bench.has("pdf"));
    CHECK_FALSE(gives_away(bench));
}

}  // namespace bastide::ui::test
