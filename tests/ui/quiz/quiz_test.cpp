#include <catch2/catch.hpp>

#include "record/text.hpp"
#include "support/sweep.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/round.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

void type_answer(Driver& driver, const Scores& answer, std::size_t players) {
    for (std::size_t player = 0; player < players; ++player) {
        for (char digit : std::to_string(answer[player])) driver.key(digit);
        driver.key(Key::tab);
    }
}

void open_quiz(Driver& driver, const Quiz& quiz) {
    start_quiz(driver.app(), quiz);
    driver.wait(0.1);
}

void open_question(Driver& driver, const QuizQuestion& question) {
    start_round(driver.app(), plan_of("Quiz", {exercise_of(question)}));
    driver.wait(0.1);
}

void check_all_in_view(const Driver& driver) {
    const Page page = driver.page();
    for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);
    for (const ScrollArea& area : page.scroll_areas()) CHECK(area.content_height <= area.view.height + 0.5F);
}

}  // namespace

TEST_CASE("A quiz is answered by keyboard or by mouse, explained, remembered and summed up", "[quiz]") {
    const Quiz quiz{Topic::cities, Difficulty::easy, {}, 7, 2};
    Driver driver;
    open_quiz(driver, quiz);
    CHECK_FALSE(driver.shows("tiles × 2"));
    type_answer(driver, question_of(quiz, 1).answer, 2);
    driver.key(Key::enter);
    CHECK(driver.shows("Right!"));
    CHECK(driver.shows("tiles × 2"));

    driver.press("go on");
    driver.key(Key::enter);
    CHECK(driver.shows("Type the points first"));
    CHECK(driver.shows("2 of 2"));
    driver.press("player 1");
    driver.press("digit 9");
    driver.press("digit 7");
    driver.press("go on");
    CHECK(driver.shows("You said"));
    CHECK(driver.shows("97"));
    CHECK_FALSE(driver.shows("Perhaps"));

    const Learner learner(driver.app());
    CHECK(learner.strength_in(ScoringTopic::cities).right == 1);
    CHECK(learner.strength_in(ScoringTopic::cities).missed == 1);
    REQUIRE(learner.comebacks().size() == 1);
    CHECK(question_in(learner.comebacks()[0].exercise).value().answer == question_of(quiz, 2).answer);
    driver.press("go on");
    CHECK(driver.shows("Another quiz"));
}

TEST_CASE("A known slip is named", "[quiz]") {
    const Quiz quiz{Topic::cities, Difficulty::easy, {}, 7};
    Scores halved = question_of(quiz, 1).answer;
    for (int& points : halved) points /= 2;
    Driver driver;
    open_quiz(driver, quiz);
    type_answer(driver, halved, 2);
    driver.key(Key::enter);
    CHECK(driver.shows("a finished city counts double"));
}

TEST_CASE("A rule that shows in no sum is told all the same", "[quiz]") {
    Dice dice(1);
    Driver driver;
    open_question(driver, set_question({.twist = Twist::builder}, dice));
    CHECK_FALSE(driver.shows("A builder does not count"));
    driver.key(Key::page_down);
    CHECK(driver.shows("A builder does not count"));
    CHECK(Learner(driver.app()).strength_in(ScoringTopic::expansions).missed == 1);
}

TEST_CASE("A class sees the answer on Page Down, goes on without end, and leaves no mark on anyone", "[quiz]") {
    Driver driver;
    driver.open(quiz_screen());
    driver.press("topic 1");
    driver.press("length 3");
    driver.press("present");
    CHECK_FALSE(driver.shows("tiles × 2"));
    driver.key(Key::page_down);
    CHECK_FALSE(driver.shows("Not quite."));
    const auto go_to_next_question = [&] {
        std::string told;
        for (int press = 0; press < 40 && !driver.has("digit 1"); ++press) {
            told += driver.text();
            driver.key(Key::page_down);
        }
        CHECK_THAT(told, Catch::Contains("tiles × 2"));
    };
    for (int number = 0; number < usual_quiz_length; ++number) {
        go_to_next_question();
        driver.key('1');
        driver.key(Key::page_down);
    }
    CHECK(driver.shows("Not quite."));
    CHECK(driver.shows("11"));
    CHECK(Learner(driver.app()).strength_in(ScoringTopic::cities).answers() == 0);
    CHECK(Learner(driver.app()).comebacks().empty());
}

TEST_CASE("The quiz fits every window", "[quiz][layout]") {
    Driver driver;
    driver.open(quiz_screen());
    check_layout(driver);
    open_quiz(driver, {Topic::fields, Difficulty::hard, {}, 7});
    check_layout(driver);
    driver.key('p');
    driver.key(Key::enter);
    check_layout(driver);
}

TEST_CASE("No question or explanation needs scrolling, even at a small projector", "[quiz][layout]") {
    const Quiz quiz{Topic::expansions, Difficulty::hard, every_box(Edition::first), 7};
    Driver driver(Launch{}, {1024, 640});
    for (std::uint32_t number = 1; number <= 27; number += sweep(2U, 13U)) {
        const QuizQuestion question = question_of(quiz, number);
        INFO(exercise_of(question).code);
        check_layout_in(driver, number % 4 == 1 ? Language::german : Language::french, {1024, 640});
        const Speaking speaking(driver.app().language());
        open_question(driver, question);
        driver.key('p');
        check_all_in_view(driver);
        driver.key('1');
        for (std::size_t step = 0; step < question.awards.size() + (question.has_last_turn() ? 1 : 0); ++step) {
            driver.key(Key::page_down);
            check_all_in_view(driver);
        }
        driver.app().go_home();
    }
}

TEST_CASE("A monastery's empty neighbours are in view", "[quiz]") {
    Record record{.players = {{"Red", Colour::red}, {"Blue", Colour::blue}}, .position = Position{}};
    record.position->tiles = {{*find_design("B"), {0, 0}}, {*find_design("B"), {1, 0}}, {*find_design("B"), {2, 0}}};
    record.position->figures = {{}};
    Driver driver(Launch{}, {1024, 640});
    open_question(driver, question_from(*Game::open(record)).value());
    driver.key(Key::page_down);
    driver.wait(1);
    const Page page = driver.page();
    const Scene scene = driver.page().scene();
    const auto tiles =
        std::ranges::find_if(scene.shapes, [](const Shape& shape) { return std::holds_alternative<Tiles>(shape); });
    const Rect round = rect_of(std::get<Tiles>(*tiles).grid, {-1, -1, 3, 3});
    CHECK(page.bounds().joined(round) == page.bounds());
    for (const PlacedText& text : page.texts())
        if (text.text.size() > 1) CHECK_FALSE(text.rect.overlaps(round));
}

TEST_CASE("A seed that is no number is refused", "[quiz]") {
    Driver driver;
    driver.open(quiz_screen());
    driver.press("seed");
    driver.type("seven");
    driver.press("start");
    CHECK(driver.shows("number is a whole number"));
}

}  // namespace bastide::ui::test
