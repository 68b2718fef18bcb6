#include <catch2/catch.hpp>
#include <set>

#include "ui/app/screens.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/tutor.hpp"
#include "ui/progress/learner.hpp"
#include "ui/slides/answer_keys.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

using Kind = LessonStep::Kind;

void wait_for_step(Driver& driver) {
    driver.wait(1.25);
    if (!driver.has("leave")) driver.key(Key::escape);  // the walk through the final scoring
    driver.wait(0.25);
}

// Tries what the keyboard offers until the lesson objects, and says whether it did.
bool try_wrong_move(Driver& driver, const Lesson& lesson, std::size_t number) {
    const LessonStep& task = lesson.steps[number];
    const auto replied = [&] {
        return std::ranges::any_of(task.replies,
                                   [&](const LessonStep::Reply& reply) { return driver.shows(reply.text); });
    };
    for (int tabs = 0; tabs < 4; ++tabs) {
        for (int tab = 0; tab <= tabs; ++tab) driver.key(Key::tab);
        driver.key(Key::enter);
        if (tabs == 3) driver.key('r');
        if (!driver.has("go on") && !replied()) driver.key(Key::enter);
        if (lesson.tables[task.table].rules().solo && !driver.has("go on") && !replied())
            for (Key key : {Key::tab, Key::enter}) driver.key(key);  // the meeple that must be placed
        if (replied()) return !driver.has("go on");
        // That was right, so begin the lesson again.
        driver.key(Key::escape);
        driver.open(lesson_screen(
            Lesson{lesson.title, "", "", lesson.tables, {lesson.steps.begin() + number, lesson.steps.end()}}));
        wait_for_step(driver);
    }
    return false;
}

void solve(Driver& driver, const LessonStep& step) {
    if (step.kind == Kind::ask) {
        const auto right = std::ranges::find(step.choices, "", &LessonStep::Choice::reply) - step.choices.begin();
        const std::size_t wrong = right == 0 ? 1 : 0;
        driver.press("answer " + std::to_string(wrong));
        CHECK(driver.shows(step.choices[wrong].reply));
        CHECK_FALSE(driver.has("go on"));
        if (AnswerKeys(step.choices).go_by_place())
            driver.key(static_cast<char>('1' + right));
        else
            driver.press("answer " + std::to_string(right));
    }
    for (int turns = 0; step.kind != Kind::say && turns < 20 && !driver.has("go on"); ++turns) {
        driver.key('h');
        driver.key(Key::enter);
        if (step.kind != Kind::game) break;
        CHECK_FALSE(driver.shows("once more to keep your move"));
        wait_for_step(driver);
    }
}

// The tile fits on either side of the road.
Lesson two_ways(LessonForm form) {
    return *read_lesson(
        "bastide-lesson 3\ntitle: Two ways\ntable\ntiles: D 0,0 0\n"
        "task: Take the road.\nsolution: place U 1,0 0; meeple road E\naccept: claims road\n"
        "wrong: No traveller.\ndone: Taken.\nshort done: Yours.\n"
        "say: That is all.\nshort say: Goodbye.\n",
        Prose::as_written, form);
}

}  // namespace

TEST_CASE("Each lesson is played through its solution, is ticked, and leads to the next of its track", "[learn]") {
    const Track track = GENERATE(Track::rules, Track::strategy, Track::children);
    REQUIRE(lessons_of(track).size() >= 12);
    Driver driver;
    driver.app().set(setting::motion, false);
    driver.open(lesson_screen(lesson_called(lessons_of(track).front().name)));
    for (const CourseLesson& entry : lessons_of(track)) {
        CHECK_FALSE(has_done_lesson(driver.app(), entry.name));
        for (const LessonStep& step : entry.lesson().steps) {
            INFO(entry.name << ": " << step.text);
            if (std::ranges::count(entry.lesson().opening(step), MoveKind::place, &Move::kind) > 1) driver.wait(1);
            wait_for_step(driver);
            REQUIRE(driver.shows(step.text));
            solve(driver, step);
            CHECK(driver.shows(step.done));
            REQUIRE(driver.has("go on"));
            step.kind == Kind::game ? driver.press("go on") : driver.key(Key::enter);  // there, Enter reviews
        }
        CHECK(has_done_lesson(driver.app(), entry.name));
    }
    CHECK_FALSE(driver.has("leave"));
}

TEST_CASE("A finished strategy lesson offers puzzles of its theme", "[learn]") {
    Driver driver;
    const std::size_t place = lesson_called("short-quick-points");
    driver.open(lesson_screen(place));
    CHECK(driver.shows("LESSON 2"));
    solve(driver, course().at(place).lesson().steps.front());
    CHECK_FALSE(driver.has("puzzles"));
    driver.key(Key::enter);
    driver.wait(0.25);
    check_layout(driver);
    driver.press("puzzles");
    driver.key('h');  // the first hint is the theme
    CHECK(driver.shows(name_of(ai::Theme::quick_points)));
    CHECK_FALSE(driver.has("puzzles"));
}

TEST_CASE("Each lesson answers a wrong move at the table, and waits", "[learn]") {
    for (const CourseLesson& entry : lessons_of(Track::rules)) {
        const Lesson& lesson = entry.lesson();
        const auto task = std::ranges::find(lesson.steps, Kind::task, &LessonStep::kind);
        if (task == lesson.steps.end()) continue;
        INFO(entry.name);
        Driver driver;
        driver.open(lesson_screen(Lesson{lesson.title, "", "", lesson.tables, {task, lesson.steps.end()}}));
        wait_for_step(driver);
        CHECK(try_wrong_move(driver, lesson, task - lesson.steps.begin()));
    }
}

TEST_CASE("A wrong move's tile goes back into the hand", "[learn]") {
    Driver driver;
    driver.open(lesson_screen(two_ways(LessonForm::full)));
    for (Key key : {Key::tab, Key::enter, Key::enter}) driver.key(key);
    CHECK(driver.shows("No traveller."));
    CHECK(driver.shows("is to place the"));
    CHECK_FALSE(driver.has("@end turn"));
}

TEST_CASE("A lesson says when it replaces a right move, and a short form's closing words leave it", "[learn]") {
    const LessonForm form = GENERATE(LessonForm::full, LessonForm::short_form);
    const Lesson lesson = two_ways(form);
    const Move solution = lesson.solution(lesson.steps.front()).front();
    std::set<bool> tried;
    for (int tabs = 1; tabs <= 3; ++tabs) {
        Driver driver;
        const auto session =
            std::make_shared<Session>(lesson.tables[0].up_to(0), std::nullopt, Session::Keeping::unsaved);
        driver.open(table_screen(session, std::make_shared<Tutor>(lesson, std::nullopt, LessonRun{})));
        for (int tab = 0; tab < tabs; ++tab) driver.key(Key::tab);
        for (Key key : {Key::enter, Key::tab, Key::enter}) driver.key(key);
        REQUIRE(driver.has("go on"));
        const Cell played = session->game().record().moves.front().cell;
        tried.insert(played == solution.cell);
        driver.press("go on");
        REQUIRE(driver.shows(lesson.steps.back().text));
        const bool is_replaced = form == LessonForm::full && played != solution.cell;
        CHECK(driver.shows("goes on from another") == is_replaced);
        CHECK(session->game().record().moves.front().cell == (is_replaced ? solution.cell : played));
    }
    CHECK(tried.size() == 2);
}

TEST_CASE("Every wrong move has a reply of its own, every reply has its move, and right moves score alike", "[learn]") {
    for (const CourseLesson& entry : course()) {
        for (const LessonStep& task : entry.lesson().steps) {
            if (task.kind != Kind::task) continue;
            INFO(entry.name << ": " << task.text);
            const Game& table = entry.lesson().tables[task.table];
            const Game before = table.up_to(task.waits);
            std::set<std::string> given;
            for (const std::vector<Move>& moves : decisions_in(before)) {
                INFO(write_move(moves.front()) << "; " << write_move(moves.back()));
                if (const auto objection = objection_to(task, before.state(), moves))
                    given.insert(*objection);
                else if (task.done.find("points") != std::string::npos)
                    CHECK(state_after(before.state(), moves).scores == table.state(task.ends).scores);
            }
            std::set<std::string> written;
            for (const LessonStep::Reply& reply : task.replies) written.insert(reply.text);
            CHECK(given == written);
        }
    }
}

TEST_CASE("The lessons hold the rulebook's worked examples", "[learn]") {
    const auto [name, words] = GENERATE(table<std::string, std::string>({
        {"roads", "That makes 3."},
        {"cities", "each coat of arms: 8 points"},
        {"monasteries", "each neighbour: 9."},
        {"final-scoring", "each coat of arms: 8."},
        {"final-scoring", "each neighbour: 4."},
        {"farmers", "Three finished cities make 9."},
        {"sharing-fields", "Both get 9"},
        {"cult", "9 points, and Blue’s monk goes home with nothing"},
        {"count", "you both get 6 points"},
        {"solo", "The road’s 3 took Red past Blue, and so the city paid its 8."},
    }));
    std::string told;
    for (const LessonStep& step : course().at(lesson_called(name)).lesson().steps) {
        told += step.done;
        for (const LessonStep::Choice& choice : step.choices) told += choice.label;
    }
    CHECK_THAT(told, Catch::Contains(words));
}

TEST_CASE("In presentation mode Page Down alone goes through a lesson, and holds each answer back", "[learn]") {
    Driver driver;
    const Lesson& lesson = course().at(lesson_called("cities")).lesson();
    driver.open(lesson_screen(lesson_called("cities")));
    driver.key('p');
    driver.key(Key::page_down);
    CHECK_FALSE(driver.shows(lesson.steps[0].done));
    check_layout(driver);
    std::string told;
    for (int presses = 0; presses < 100 && !driver.has("next lesson"); ++presses) {
        driver.key(Key::page_down);
        told += driver.text();
    }
    CHECK_THAT(told, Catch::Contains(lesson.steps[0].done));
    CHECK(driver.shows("Next lesson"));
}

TEST_CASE("A lesson's question fits every window", "[learn][layout]") {
    Driver driver;
    driver.open(lesson_screen(lesson_called("sharing-fields")));
    driver.press("answer 1");
    check_layout(driver);
    driver.key('p');
    check_layout(driver);
}

TEST_CASE("A teacher's lesson opens when it is dropped, or says what is wrong with it", "[learn]") {
    Driver driver;
    driver.send(FileDropped{{"mine.txt", "bastide-lesson 1\ntitle: Mine\ntable\ntiles: D 0,0 45\nsay: Hello"}});
    CHECK(driver.shows("line 4"));
    driver.send(FileDropped{{"mine.txt", "bastide-lesson 1\ntitle: Mine\ntable\ntiles: D 0,0 0\nsay: Hello, class"}});
    driver.wait(0.25);
    CHECK(driver.shows("Hello, class"));
    driver.press("go on");
    CHECK_FALSE(driver.shows("Hello, class"));
}

}  // namespace bastide::ui::test
