// What a pupil sees of an assignment, on a laptop and on an upright tablet.
#include <catch2/catch.hpp>

#include "ui/app/screens.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/handout/sample_assignments.hpp"
#include "ui/learn/course.hpp"
#include "ui/pupil/work.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

void check_either_way_up(Driver& driver) {
    check_layout_in(driver, Language::english, {1024, 640});
    check_layout_in(driver, all_languages.back(), {800, 1280});
    check_layout_in(driver, Language::english, {768, 1024});
}

void open_as_pupil(Driver& driver, const Lesson& lesson, std::size_t step) {
    driver.open(lesson_screen(lesson, {.first_step = step, .on_attempt = [](App&, std::size_t, const Attempt&) {}}));
    driver.wait(4);
}

}  // namespace

TEST_CASE("A pupil's question has no noughts beside it, and a task about tiles asks for no meeple", "[pupil]") {
    const Lesson& lesson = lessons_of(Track::classroom).front().lesson();
    const auto first = [&](LessonStep::Kind kind) {
        return static_cast<std::size_t>(std::ranges::find(lesson.steps, kind, &LessonStep::kind) -
                                        lesson.steps.begin());
    };
    Driver driver;
    open_as_pupil(driver, lesson, first(LessonStep::Kind::ask));
    CHECK_FALSE(driver.shows("NEXT TO PLAY"));
    CHECK(driver.has("help"));
    CHECK(driver.has("leave"));

    open_as_pupil(driver, lesson, first(LessonStep::Kind::task));
    driver.key(Key::enter);
    CHECK(driver.has("@end turn"));
    CHECK_FALSE(driver.shows("meeple"));
}

TEST_CASE("By keyboard a pupil keeps to the stars, and a doubled Enter spends no try", "[pupil]") {
    const Lesson& lesson = course()[lesson_called("class-area")].lesson();
    std::vector<Attempt> attempts;
    Driver driver;
    const auto open_at = [&](const auto& is_wanted) {
        const auto step = std::ranges::find_if(lesson.steps, is_wanted);
        REQUIRE(step != lesson.steps.end());
        driver.open(lesson_screen(
            lesson, {.first_step = static_cast<std::size_t>(step - lesson.steps.begin()),
                     .on_attempt = [&](App&, std::size_t, const Attempt& attempt) { attempts.push_back(attempt); }}));
        driver.wait(4);
        return *step;
    };
    open_at([](const LessonStep& step) { return step.kind == LessonStep::Kind::ask; });
    for (const Key key : {Key::tab, Key::enter, Key::enter}) driver.key(key);
    CHECK(attempts.empty());
    driver.wait(1);
    driver.key(Key::enter);
    CHECK(attempts.size() == 1);

    const auto has_stars = [](const LessonStep& step) {
        return step.kind == LessonStep::Kind::task && step.marks.size() == 2;
    };
    for (int tabs = 0; tabs < 4; ++tabs) {
        attempts.clear();
        const LessonStep task = open_at(has_stars);
        CHECK_FALSE(driver.shows("tiles left"));
        for (int tab = 0; tab < tabs; ++tab) driver.key(Key::tab);
        for (const Key key : {Key::enter, Key::enter}) driver.key(key);
        REQUIRE(attempts.size() == 1);
        CHECK(std::ranges::count(task.marks, std::get<Played>(attempts.front()).moves.front().cell) == 1);
    }
}

TEST_CASE("A pupil's lesson and quiz fit either way up", "[pupil][layout]") {
    for (const CourseLesson& entry : lessons_of(Track::classroom).first(sweep<std::size_t>(3, 1)))
        for (std::size_t step = 0; step < entry.lesson().steps.size(); step += sweep<std::size_t>(2, 7)) {
            INFO(entry.name << ", step " << step);
            Driver driver;
            open_as_pupil(driver, entry.lesson(), step);
            if (entry.lesson().steps[step].kind == LessonStep::Kind::task) driver.key(Key::enter);
            check_either_way_up(driver);
        }
    Driver driver;
    open_as_pupil(driver, *sample_assignment("lesson-1").lesson(), 1);
    check_either_way_up(driver);

    const Assignment quiz = sample_assignment("quiz-1");
    Work work{std::nullopt, {"Ada", std::vector<Attempt>(3)}};
    Driver asked;
    go_on_with(asked.app(), quiz, work);
    check_either_way_up(asked);
    asked.key('9');
    asked.key(Key::enter);
    check_either_way_up(asked);
}

TEST_CASE("The title opens a file, and offers work until it is finished", "[pupil][layout]") {
    const Assignment quiz = sample_assignment("quiz-1");
    Work work{"ada", {"Ada", std::vector<Attempt>(3)}};
    Driver before;
    CHECK_FALSE(before.has("work"));
    before.press("open file");
    CHECK(effects_like<OpenFile>(before).size() == 1);
    keep_work(before.app(), quiz, work);

    const auto papers = before.app().shelves().on(Shelf::work);
    Driver driver(Launch{.shelves = {{Shelf::work, {papers.begin(), papers.end()}}}});
    check_layout(driver);
    driver.press("work");
    CHECK(driver.shows("Go on as Ada"));
    work.place = 3;
    keep_work(driver.app(), quiz, work);
    CHECK_FALSE(unfinished_assignment(driver.app()));
}

}  // namespace bastide::ui::test
