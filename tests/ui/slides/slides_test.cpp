#include <fmt/core.h>
#include <catch2/catch.hpp>

#include "support/sweep.hpp"
#include "ui/board/grid.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/lesson_deck.hpp"
#include "ui/learn/tile_list.hpp"
#include "ui/progress/learner.hpp"
#include "ui/table/playing.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/at_bench.hpp"

namespace bastide::ui::test {
namespace {

const Tiles* board_in(const Page& page) {
    for (const Shape& shape : page.scene().shapes)
        if (const auto* tiles = std::get_if<Tiles>(&shape)) return tiles;
    return nullptr;
}

/// All that a class could tell apart.
std::string look_of(const Page& page) {
    std::string look = text_of(page.scene());
    if (const Tiles* board = board_in(page))
        look += fmt::format("{} tiles of {} at {},{}", board->tiles.size(), board->grid.tile_size, board->grid.origin.x,
                            board->grid.origin.y);
    for (const Shape& shape : page.scene().shapes) look += std::to_string(shape.index());
    return look;
}

void check_slide(const Page& page) {
    for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);
    for (const ScrollArea& area : page.scroll_areas()) CHECK(area.content_height <= area.view.height + 0.5F);
    const Tiles* board = board_in(page);
    if (board == nullptr) return;
    for (const Tiles::Laid& tile : board->tiles) {
        const Rect rect = board->grid.rect(tile.cell);
        const bool is_clear =
            page.bounds().contains(rect) &&
            std::ranges::none_of(page.texts(), [&](const PlacedText& text) { return text.rect.overlaps(rect); });
        if (!is_clear) FAIL_CHECK("a tile is covered, or out of view");
    }
}

/// To the end by Page Down alone, and back again by Page Up. Gives the last slide's words.
std::string page_through(Driver& driver, bool comes_back = true) {
    std::vector<std::string> looks;
    driver.key(Key::home);  // the focus shows from the first key on
    for (bool has_more = true; has_more;) {
        const Page page = driver.page();
        const std::string look = look_of(page);
        INFO(text_of(page.scene()));
        REQUIRE((looks.empty() || looks.back() != look));
        REQUIRE(looks.size() < 500);
        check_slide(page);
        looks.push_back(look);
        has_more = page.find("forward") != nullptr;
        driver.key(Key::page_down);
    }
    std::string end = driver.text();
    for (; comes_back && !looks.empty(); looks.pop_back()) {
        REQUIRE(look_of(driver.page()) == looks.back());
        driver.key(Key::page_up);
    }
    return end;
}

void open_show(Driver& driver, const Assignment& assignment, std::optional<std::size_t> question = std::nullopt) {
    driver.app().set(setting::motion, false);
    present(driver.app(), assignment, question);
    driver.wait(0.1);
}

void page_through_lesson(std::size_t place, Language language, Size pixels, bool comes_back) {
    const Speaking speaking(language);
    Driver driver(Launch{}, pixels);
    INFO(course().at(place).name << " in " << name_of(language) << " at " << pixels.width << "x" << pixels.height);
    open_show(driver, assignment_of(course()[place].lesson()));
    CHECK_THAT(page_through(driver, comes_back), Catch::Contains(say_as("of a slide show", "The end")));
    CHECK_FALSE(has_done_lesson(driver.app(), course()[place].name));
}

Lesson small_lesson() {
    return *read_lesson(
        "bastide-lesson 3\ntitle: Small\ntable\ntiles: D 0,0 0\n"
        "task: Take the road.\nsolution: place U 1,0 0; meeple road E\naccept: claims road\n"
        "wrong: No traveller.\ndone: Taken.\n"
        "ask: How long is it?\nanswer: 2\nwrong: 1 | Count both.\nshow: road E 0,0\ndone: Both count.\n");
}

}  // namespace

TEST_CASE("Page Down alone goes through a lesson, and Page Up retraces it", "[slides]") {
    page_through_lesson(lesson_called("final-scoring"), Language::german, {1024, 640}, true);
    page_through_lesson(lesson_called("first-game"), Language::english, {1280, 720}, true);
    if (!is_sanitized) page_through_lesson(lesson_called("count"), Language::french, {1024, 768}, true);
}

TEST_CASE("Every slide of every lesson fits, in every language", "[.every-slide]") {
    for (std::size_t place = 0; place < course().size(); ++place) {
        page_through_lesson(place, Language::english, {1280, 720}, true);
        page_through_lesson(place, Language::german, {1024, 640}, false);
        page_through_lesson(place, Language::french, {1024, 768}, false);
    }
}

TEST_CASE("Every slide of a hard quiz and of every position fits, in every language", "[.every-slide]") {
    const Speaking speaking(GENERATE(from_range(all_languages)));
    Driver driver(Launch{}, GENERATE(Size{1024, 640}, Size{1024, 768}));
    open_show(driver, assignment_of(Quiz{Topic::expansions, Difficulty::hard, every_box(Edition::first), 7, 20}));
    page_through(driver, false);
    for (const Game& game : workbench::shipped_positions()) {
        driver.app().go_home(workbench_screen(game));
        driver.key('p');
        page_through(driver, false);
        driver.press("editions");
        page_through(driver, false);
    }
}

TEST_CASE("A quiz, a position and its editions page both ways", "[slides]") {
    AtBench driver(shipped("Which rulebook?"));
    driver.key(Key::f5);
    CHECK_THAT(page_through(driver), Catch::Contains("Red wins with 18 points."));
    driver.press("editions");
    CHECK_THAT(page_through(driver), Catch::Contains("Edition 1 counts the farmers"));
    driver.key(Key::escape);
    CHECK(driver.has("forward"));
    driver.key(Key::escape);
    CHECK(driver.has("present"));

    start_quiz(driver.app(), {Topic::cities, Difficulty::medium, {}, 7, 2});
    driver.key('p');
    CHECK_THAT(page_through(driver), Catch::Contains("The end"));
    driver.key(Key::escape);
    CHECK(Learner(driver.app()).strength_in(ScoringTopic::cities).answers() == 0);
}

TEST_CASE("A question opens with its answer hidden, and nothing moves as that appears", "[slides][layout]") {
    Driver driver;
    open_show(driver, assignment_of(small_lesson()), 1);
    CHECK(driver.shows("2/2"));
    CHECK(driver.shows("Question 2: How long is it?"));
    CHECK_FALSE(driver.shows("The new tile"));
    check_layout(driver);
    const Page asked = driver.page();
    driver.press("answer 0");
    CHECK(driver.shows("Count both."));
    driver.press("answer 1");
    for (int beat = 0; beat < 9 && !driver.shows("Both count."); ++beat) driver.press("forward");
    CHECK(driver.shows("2 tiles × 1 = 2"));
    const Page answered = driver.page();
    for (std::size_t text = 0; text < 3; ++text) CHECK(answered.texts().at(text).rect == asked.texts().at(text).rect);
    CHECK(board_in(answered)->grid.rect({}) == board_in(asked)->grid.rect({}));
    CHECK(board_in(answered)->grid.tile_size > 250);
    check_layout(driver);
    driver.key(Key::escape);
    CHECK_FALSE(driver.app().presenting());
    CHECK_FALSE(driver.has("forward"));
}

TEST_CASE("A wide board takes the width of a 4:3 screen, with the answers below it", "[slides][layout]") {
    Driver driver(Launch{}, {1024, 768});
    open_show(driver,
              assignment_of(*read_lesson("bastide-lesson 1\ntitle: Wide\ntable\n"
                                         "tiles: U 0,0 0; U 1,0 0; U 2,0 0; U 3,0 0; U 4,0 0; U 5,0 0\n"
                                         "ask: How long?\nanswer: 6\nwrong: 5 | Count again.\ndone: Six.")),
              0);
    const Page page = driver.page();
    CHECK(6 * board_in(page)->grid.tile_size > 820);
    CHECK(page.find("answer 0")->rect.y > board_in(page)->grid.rect({}).bottom());
    page_through(driver, false);
}

TEST_CASE("A pupil lays the tile on a slide, and the show goes on from their move", "[slides]") {
    Driver driver;
    open_show(driver, assignment_of(small_lesson()), 0);
    driver.click(middle_of(driver, {-1, 0}));
    check_layout(driver);
    driver.press("@end turn");
    CHECK(driver.shows("No traveller."));
    driver.click(middle_of(driver, {-1, 0}));
    for (Key key : {Key::tab, Key::enter}) driver.key(key);
    CHECK(driver.shows("Taken."));
    CHECK(board_in(driver.page())->tiles.back().cell == Cell{-1, 0});
    CHECK(driver.shows("ticked square"));
    driver.key(Key::page_up);
    CHECK(board_in(driver.page())->tiles.size() == 1);
}

TEST_CASE("A task's one solution is shown closer than its empty spaces were", "[slides]") {
    Driver driver;
    const auto lesson = read_lesson(
        "bastide-lesson 3\ntitle: Roads\ntable\ntiles: D 0,0 0\ntask: Go on.\nsolution: place U 1,0 0; pass\n");
    REQUIRE(lesson);
    open_show(driver, assignment_of(*lesson), 0);
    driver.key(Key::page_down);
    const float answered = board_in(driver.page())->grid.tile_size;
    driver.key(Key::page_up);
    CHECK(board_in(driver.page())->grid.tile_size < answered);
}

TEST_CASE("A lesson's show takes a clicker's other keys, keeps each slide's marks, and leaves at its step",
          "[slides]") {
    Driver driver;
    driver.open(lesson_screen(small_lesson()));
    driver.press("present");
    driver.key(Key::right);
    driver.key('.');
    CHECK(driver.text().empty());
    driver.key(Key::page_down);
    CHECK(driver.shows("Take the road."));
    CHECK_FALSE(driver.shows("Taken."));

    driver.press("pen arrow");
    driver.click(middle_of(driver, {0, 0}));
    driver.key(Key::down);
    CHECK(driver.shows("Taken."));
    CHECK(driver.has("pen wipe"));
    driver.key(Key::space);
    CHECK_FALSE(driver.has("pen wipe"));
    driver.key(Key::page_up);
    CHECK(driver.has("pen wipe"));
    driver.key(Key::page_down);
    driver.press("leave");
    CHECK(driver.shows("How long is it?"));
    CHECK(driver.has("present"));
}

TEST_CASE("Page Down ticks a task's other right spaces, and praises nobody", "[slides]") {
    Driver driver;
    const auto lesson = read_lesson(
        "bastide-lesson 3\ntitle: Roads\ntable\ntiles: D 0,0 0\ntask: Go on.\n"
        "solution: place U 1,0 0; pass\naccept: joins road E 0,0\n");
    REQUIRE(lesson);
    open_show(driver, assignment_of(*lesson), 0);
    driver.key(Key::page_down);
    CHECK(driver.shows("ticked square"));
    CHECK_FALSE(driver.shows("That is right."));
    const Page page = driver.page();
    CHECK(std::ranges::any_of(page.scene().shapes, [&](const Shape& shape) {
        const auto* sprite = std::get_if<Sprite>(&shape);
        return sprite != nullptr && sprite->rect.contains(board_in(page)->grid.rect({-1, 0}).centre());
    }));
}

TEST_CASE("A question about the final scoring shows its one sum at the second press, and once", "[slides]") {
    Driver driver;
    const auto lesson = read_lesson(
        "bastide-lesson 3\ntitle: T\ntable\ntiles: D 0,0 0; F 0,-1 90\nfigures: red meeple city N 0,0\n"
        "ask: How many?\nanswer: {red final}\nwrong: 6\nshow: city N 0,0\n"
        "done: Red’s city: 2 tiles × 1 + 1 coat of arms × 1 = 3.\n");
    REQUIRE(lesson);
    driver.app().push(lesson_show(*lesson, {.first_step = 0}));
    driver.wait(0.1);
    driver.key(Key::page_down);
    driver.key(Key::page_down);
    CHECK(driver.shows("At the end of the game"));
    CHECK_FALSE(driver.shows("If finished"));
    driver.key(Key::page_down);
    CHECK(driver.shows("The end"));
}

TEST_CASE("An answered bag tells which of its tiles fit the star", "[slides]") {
    const auto lesson = read_lesson(
        "bastide-lesson 3\ntitle: T\ntable\ntiles: D 0,0 0\nbag: B E U\n"
        "ask: How many fit?\nmark: 0,-1\nlist: bag\nanswer: 1\nwrong: 2\n");
    REQUIRE(lesson);
    CHECK_FALSE(tiles_listed(*lesson, lesson->steps[0], false).value().fitting);
    const TileList answered = tiles_listed(*lesson, lesson->steps[0], true).value();
    CHECK(answered.copies.size() == 2);
    CHECK(answered.fitting.value().size() == 1);
}

TEST_CASE("A pupil's work can be neither presented nor copied", "[slides]") {
    Driver driver;
    driver.open(lesson_screen(small_lesson(), {.on_attempt = [](App&, std::size_t, const Attempt&) {}}));
    CHECK_FALSE(driver.has("present"));
    driver.key('p');
    driver.key(Key::f5);
    CHECK_FALSE(driver.app().presenting());
    CHECK_FALSE(driver.app().document());
}

TEST_CASE("The longest sentences that a teacher can write are all shown", "[slides]") {
    std::string sentence;
    while (sentence.size() < 960) sentence += fmt::format("Count every tile of road {}. ", sentence.size());
    Driver driver(Launch{}, least_size);
    open_show(driver,
              assignment_of(*read_lesson("bastide-lesson 1\ntitle: Long\ntable\ntiles: D 0,0 0\nsay: " + sentence +
                                         "\nask: Well?\nanswer: Yes\nwrong: No | Oh.\ndone: " + sentence)));
    page_through(driver, false);
}

}  // namespace bastide::ui::test
