#include "ui/people/names_book.hpp"
#include "ui/progress/glicko.hpp"
#include "ui/study/learning.hpp"

namespace bastide::ui::test {
namespace {

Exercise made_up_puzzle(const std::string& id, int rating = 1000) {
    return {Exercise::Kind::puzzle, id, ai::Theme::blocking, rating};
}

}  // namespace

TEST_CASE("Glicko-2 gives the result of the example in Glickman's paper", "[progress]") {
    const std::array<Bout, 3> bouts{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
    const Rating after = rated({1500, 200, 0.06}, bouts);
    CHECK(after.value == Approx(1464.06).margin(0.01));
    CHECK(after.deviation == Approx(151.52).margin(0.01));
    CHECK(after.volatility == Approx(0.05999).margin(0.00001));
}

TEST_CASE_METHOD(Learning, "Only a first try is rated, and a hint never raises the rating", "[progress]") {
    note_answer(app(), made_up_puzzle("one"), Grade::missed);
    const int after_miss = learner().rating();
    CHECK(after_miss < 1000);
    note_answer(app(), made_up_puzzle("one"), Grade::right);
    note_answer(app(), made_up_puzzle("hard", 2000), Grade::helped);
    note_answer(app(), {Exercise::Kind::question, "q", ScoringTopic::roads, 2000}, Grade::right);
    CHECK(learner().rating() == after_miss);
    CHECK(learner().has_solved("one"));
    CHECK(learner().strength_in(ai::Theme::blocking).right == 0);
    note_answer(app(), made_up_puzzle("two"), Grade::right);
    CHECK(learner().rating() > after_miss);
}

TEST_CASE_METHOD(Learning, "A miss comes back after 1, 3, 7 and 21 days in new disguises, and is then known",
                 "[progress]") {
    const Exercise puzzle = made_up_puzzle("one");
    note_answer(app(), puzzle, Grade::missed);
    const Progress when_missed = learner().progress();
    std::vector<int> days;
    Disguise last;
    for (int day = 1; day <= 40 && learner().will_repeat(puzzle); ++day) {
        go_to_day(day);
        if (const Comeback comeback = learner().comebacks().at(0); comeback.due == learner().today()) {
            days.push_back(day);
            CHECK(comeback.exercise.disguise.quarter_turns % 4 != 0);
            CHECK(comeback.exercise.disguise.colour_shift % 6 != 0);
            CHECK(std::exchange(last, comeback.exercise.disguise) != comeback.exercise.disguise);
        }
        note_answer(app(), puzzle, Grade::right);  // Before it is due, this changes nothing.
    }
    CHECK(days == std::vector{2, 5, 12, 33});
    app().progress().add(app(), when_missed);
    CHECK_FALSE(learner().will_repeat(puzzle));
    note_answer(app(), puzzle, Grade::missed);
    CHECK(learner().comebacks().at(0).due == learner().today() + 1);
}

TEST_CASE_METHOD(Learning, "A wrong clock loses nothing, and holds nothing back", "[progress]") {
    note_daily_done(app());
    go_to_day(1, 2099);
    note_answer(app(), made_up_puzzle("one"), Grade::missed);
    note_daily_done(app());
    const int rating = learner().rating();
    go_to_day(2);
    CHECK(learner().comebacks().at(0).due == learner().today());
    CHECK(learner().daily_streak() == 1);
    note_answer(app(), made_up_puzzle("one"), Grade::right);
    note_answer(app(), made_up_puzzle("two"), Grade::right);
    CHECK(learner().comebacks().at(0).due == learner().today() + 3);
    CHECK(learner().ratings().at(1) == rating);
    go_to_day(1, 1970);
    CHECK(learner().comebacks().size() == 1);
}

TEST_CASE_METHOD(Learning, "Each person has their own progress, which follows a rename and a merge", "[progress]") {
    choose_learner(app(), "Ada");
    do_lessons({"roads"});
    choose_learner(app(), "Addy");
    CHECK_FALSE(has_done_lesson(app(), "roads"));
    do_lessons({"cities"});

    give_name(app(), "Addy", "ADA ");
    CHECK(learner().progress().lessons.size() == 2);
    CHECK(Learner(app(), "").progress().lessons.empty());
    give_name(app(), "Addy", std::nullopt);
    CHECK_FALSE(has_done_lesson(app(), "roads"));

    Driver later(Launch{.preferences = app().preferences(), .progress = {app().progress().all()}});
    CHECK(has_done_lesson(later.app(), "cities"));
    driver.send(PreferencesRead{{{"learner", std::string("is Ben")}}});  // as another window may store
    CHECK(learner().name() == "Addy");
}

TEST_CASE_METHOD(Learning, "The guest may give a name at last, or make way for somebody else", "[progress]") {
    do_lessons({"roads"});
    driver.open(learn_screen());
    driver.press("learner");
    driver.type("007");
    driver.key(Key::enter);
    SECTION("it is the guest") {
        driver.press("option 0");
        CHECK(learner().name() == "007");
        CHECK(has_done_lesson(app(), "roads"));
        CHECK_FALSE(Learner(app(), "").has_done("roads"));
        driver.key('z', true);
        CHECK(learner().name().empty());
        CHECK_FALSE(Learner(app(), "007").has_done("roads"));
    }
    SECTION("it is somebody else") {
        driver.press("option 1");
        CHECK_FALSE(has_done_lesson(app(), "roads"));
        driver.press("learner");
        driver.press("rename");
        driver.type("Bond");
        driver.key(Key::enter);
        CHECK(learner().name() == "Bond");
        CHECK_FALSE(driver.has("person 2"));
        driver.press("person 0");
    }
    CHECK(has_done_lesson(app(), "roads"));
}

TEST_CASE_METHOD(Learning, "Progress goes to another machine as a file, and a reset can be undone", "[progress]") {
    choose_learner(app(), "Ada");
    do_lessons({"roads"});
    note_answer(app(), made_up_puzzle("one"), Grade::right);
    driver.open(progress_screen());
    driver.press("export");
    const FileDropped file{{"Ada.bastide-progress", effects_like<Export>(driver).at(0).text}};

    Learning other;
    choose_learner(other.app(), "ada");
    other.do_lessons({"cities"});
    choose_learner(other.app(), "Ben");
    other.driver.send(file);
    other.driver.press("confirm");
    CHECK(other.learner().rating() == learner().rating());
    CHECK(other.learner().progress().lessons.size() == 2);
    other.driver.send(file);
    CHECK(other.driver.shows("already has all"));
    other.driver.send(FileDropped{{file.file.name, file.file.text.substr(0, 90)}});
    CHECK(other.driver.shows("stops short"));

    const Progress before = learner().progress();
    driver.press("reset");
    driver.press("confirm");
    CHECK(is_blank(learner().progress()));
    driver.key('z', true);
    CHECK(learner().progress() == before);
}

}  // namespace bastide::ui::test
