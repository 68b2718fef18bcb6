#include "ui/progress/people.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/puzzles/solving.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/study/learning.hpp"
#include "ui/study/path.hpp"
#include "ui/study/practice.hpp"

namespace bastide::ui::test {
namespace {

RoundPlan first_puzzles(std::size_t count) {
    std::vector<Exercise> exercises;
    for (const ai::Puzzle& puzzle : ai::puzzles().first(count)) exercises.push_back(exercise_of(puzzle));
    return plan_of("Puzzles", std::move(exercises));
}

}  // namespace

TEST_CASE_METHOD(Learning, "Practice has what is due, then weak topics, and nothing untaught", "[practice]") {
    CHECK(practice_for(learner(), 10, 1).empty());
    do_lessons({"first-tile", "roads", "cities"});
    for (int number = 0; number < 6; ++number)
        note_answer(app(), {Exercise::Kind::question, std::to_string(number), ScoringTopic::roads}, Grade::right);
    const Exercise missed{Exercise::Kind::question, "missed", ScoringTopic::cities};
    note_answer(app(), missed, Grade::missed);
    CHECK(std::ranges::count(practice_for(learner(), 10, 1), missed.code, &Exercise::code) == 0);

    go_to_day(2);
    const std::vector<Exercise> ten = practice_for(learner(), 10, 1);
    REQUIRE(ten.size() == 10);
    CHECK(ten.front().code == missed.code);
    const auto on = [&](Subject subject) { return std::ranges::count(ten, subject, &Exercise::subject); };
    CHECK(on(ScoringTopic::cities) + on(ScoringTopic::roads) == 10);
    CHECK(on(ScoringTopic::cities) > 6);
}

TEST_CASE_METHOD(Learning, "Practice takes new puzzles of the themes that were taught, near the rating", "[practice]") {
    const ai::Theme theme = ai::puzzles().front().theme;
    do_lessons({"farmers", lesson_on(theme, learner())->name.c_str()});
    note_answer(app(), exercise_of(ai::puzzles().front()), Grade::right);
    std::set<std::string> seen{ai::puzzles().front().id};
    for (const Exercise& exercise : practice_for(learner(), 20, 2)) {
        CHECK(seen.insert(exercise.code).second);
        if (exercise.kind != Exercise::Kind::puzzle) continue;
        CHECK(exercise.subject == Subject(theme));
        CHECK(std::abs(exercise.rating - learner().rating()) <= 500);
    }
    CHECK(std::ranges::count_if(seen, ai::puzzle_called) > 2);
}

TEST_CASE_METHOD(Learning, "Every strategy lesson gives practice on its theme, however low the rating", "[practice]") {
    for (Track track : {Track::strategy, Track::children})
        for (const CourseLesson& lesson : lessons_of(track)) {
            if (!lesson.theme || !has_exercises(*lesson.theme)) continue;
            CAPTURE(lesson.name);
            choose_learner(app(), lesson.name);
            note_answer(app(), {Exercise::Kind::puzzle, "easy", *lesson.theme, 100}, Grade::missed);
            note_lesson_done(app(), lesson.name);
            CHECK(agenda_of(learner()).left == (track == Track::children ? 5 : 10));
            const std::vector<Exercise> two = practice_for(learner(), 2, 1);
            CHECK(std::ranges::count(two, Subject(*lesson.theme), &Exercise::subject) == 2);
        }
}

TEST_CASE_METHOD(Learning, "A long strategy lesson brings the basic scoring into practice", "[practice]") {
    do_lessons({"strategy-blocking"});
    CHECK(std::ranges::count(practice_for(learner(), 8, 1), Subject(ScoringTopic::roads), &Exercise::subject) > 0);
}

TEST_CASE_METHOD(Learning, "Children and newcomers get small boards", "[practice][puzzles]") {
    const bool is_short = GENERATE(false, true);
    prefer_short_course(app(), is_short);
    RoundPlan plan = rated_round(app());
    CHECK(plan.length == (is_short ? 5 : 10));
    std::vector<Trial> trials;
    while (trials.size() < 5) {
        trials.push_back({plan.next(trials).value(), Grade::right});
        const ai::Puzzle& puzzle = *ai::puzzle_called(trials.back().exercise.code);
        CHECK(ai::game_of(puzzle).state().board.tiles().size() <= (is_short ? 12 : 18));
        CHECK_FALSE((is_short && has_farmer(puzzle)));
    }
}

TEST_CASE_METHOD(Learning, "A puzzle found at the second try shows as solved, and is still a miss", "[round]") {
    const Exercise exercise = exercise_of(first_puzzle([](const ai::Puzzle& each) { return tiles_in(each) <= 6; }));
    const Problem problem = *problem_of(exercise);
    const std::vector<Move> moves = problem.game.legal_moves();
    const auto stray = std::ranges::find_if(moves, [&](Move move) {
        return std::ranges::none_of(problem.solutions,
                                    [&](const ai::Choice& one) { return one.move.cell == move.cell; });
    });
    REQUIRE(stray != moves.end());
    start_round(app(), plan_of("Puzzles", {exercise}));
    driver.wait(1);
    make_turn(driver, problem.game.state(), {*stray, Move::pass()});
    const int rating = learner().rating();
    CHECK_FALSE(learner().has_solved(exercise.code));
    driver.key(Key::backspace);
    driver.wait(1);
    make_turn(driver, problem.game.state(), problem.solutions.front());
    driver.key(Key::enter);
    CHECK(driver.shows("You found it in the end!"));
    CHECK(driver.shows("1/1"));
    CHECK(learner().has_solved(exercise.code));
    CHECK(learner().will_repeat(exercise));
    CHECK(learner().rating() == rating);
    CHECK(rating < 1000);
    check_layout(driver);
}

TEST_CASE_METHOD(Learning, "A name given under Learn keeps the tab, and is known to set-up", "[study]") {
    enrol_learner(app(), "Ben");
    driver.open(learn_screen());
    driver.press("part 1");
    driver.press("learner");
    enrol_learner(app(), "Mia");
    driver.key(Key::escape);
    CHECK(driver.has("short"));

    driver.open(setup_screen());
    driver.wait(1);
    driver.press("regular 0");
    driver.press("start");
    const std::string text = app().document().value().text;
    const Game game = *read_game(text);
    CHECK(game.players()[0].name == "Mia");
    CHECK(game.players()[1].name == "Ben");
}

TEST_CASE_METHOD(Learning, "The title points to the next lesson, to what is due and to the daily puzzle",
                 "[practice][title]") {
    do_lessons({"first-tile", "roads"});
    CHECK(driver.shows("Cities Next lesson"));
    CHECK(driver.shows("10 for today"));
    CHECK_FALSE(driver.has("daily puzzle"));
    note_answer(app(), exercise_of(ai::puzzles().front()), Grade::missed);
    note_practised(app(), learner().today(), 10);
    driver.press("practise");
    CHECK(driver.shows("Today’s practice is done. 1 thing is waiting for you tomorrow"));
    driver.key(Key::escape);

    do_lessons({"editions"});
    go_to_day(2);
    CHECK(driver.shows(lessons_in(CoursePart::strategy, learner()).front().title));
    CHECK(driver.shows("1 is due"));
    CHECK(driver.has("daily puzzle"));
    check_layout(driver);
}

TEST_CASE_METHOD(Learning, "The title has room for the name of every lesson", "[title][layout]") {
    note_answer(app(), exercise_of(ai::puzzles().front()), Grade::right);
    std::vector<std::string> taken;
    for (CoursePart part : all_course_parts)
        for (const CourseLesson& lesson : lessons_in(part, learner())) taken.push_back(lesson.name);
    for (const std::string& name : taken) {
        for (Language language : {Language::german, Language::french}) check_layout_in(driver, language, {1024, 640});
        note_lesson_done(app(), name);
        if (name == "strategy-counting") note_practised(app(), learner().today(), round_length(learner()));
    }
    CHECK_FALSE(driver.has("next lesson"));
}

TEST_CASE_METHOD(Learning, "Practice that is left early goes on later, and ends after ten", "[practice]") {
    do_lessons({"roads"});
    const auto miss = [&](int count) {
        for (int question = 0; question < count; ++question) {
            driver.key('0');
            driver.key(Key::enter);
            driver.key(Key::enter);
        }
    };
    driver.press("practise");
    miss(4);
    driver.key(Key::escape);
    CHECK(driver.shows("6 things are left of today’s practice. 4 things are waiting for you tomorrow"));
    CHECK(driver.shows("would help: Roads"));
    driver.press("done");
    driver.press("practise");
    miss(6);
    CHECK(driver.shows("Today’s practice is done."));
    go_to_day(2);
    CHECK(agenda_of(learner()).left == 10);
}

TEST_CASE_METHOD(Learning, "The lesson that would help is on what the question turns on", "[round]") {
    do_lessons({"cities"});
    std::set<std::string> names;
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        CHECK(lesson_on(fresh_question(ScoringTopic::cities, 0, seed), learner())->name == "cities");
        names.insert(lesson_on(fresh_question(ScoringTopic::cities, 2, seed), learner())->name);
    }
    CHECK(names.contains("final-scoring"));
    CHECK(lesson_on(fresh_question(ScoringTopic::expansions, 0, 1, {Expansion::cult}), learner())->name == "cult");
}

TEST_CASE_METHOD(Learning, "A round ends in a summary, with a retry of the misses and a lesson", "[round]") {
    std::vector grades(10, Grade::right);
    grades[1] = grades[4] = Grade::missed;
    grades[7] = Grade::helped;
    play_round(first_puzzles(10), grades);
    CHECK(driver.shows("8/10"));
    CHECK(driver.shows(std::to_string(learner().rating())));
    CHECK(driver.shows("3 things are waiting for you tomorrow"));
    check_layout(driver);
    driver.press("lesson");
    CHECK(app().document().value().is_lesson);
    app().pop();
    driver.press("retry");
    CHECK(driver.shows("1 of 2"));
}

TEST_CASE_METHOD(Learning, "A round passes by what can't be shown, which then stops coming back", "[round]") {
    const Exercise gone{Exercise::Kind::puzzle, "gone", ai::Theme::blocking, 900};
    add_to_practice(app(), "", gone);
    play_round(plan_of("Practice", {gone, exercise_of(ai::puzzles().front())}), {Grade::right});
    CHECK(driver.shows("1/1"));
    CHECK_FALSE(learner().will_repeat(gone));
}

TEST_CASE_METHOD(Learning, "The Learn screen, the progress page and the list of people fit every window",
                 "[study][layout]") {
    for (const Player& player : six_long_names()) enrol_learner(app(), player.name);
    for (const ai::Puzzle& puzzle : ai::puzzles().first(10))
        note_answer(app(), exercise_of(puzzle), puzzle.rating % 3 == 0 ? Grade::missed : Grade::right);
    driver.open(learn_screen());
    for (const char* id : {"part 0", "part 2", "part 1", "short"}) {
        driver.press(id);
        for (Language language : all_languages) {
            check_layout_in(driver, language, {1024, 640});
            CHECK_FALSE(driver.has("scroll 1"));
        }
    }
    CHECK(lessons_in(CoursePart::strategy, learner()).front().track == Track::children);
    for (const char* id : {"progress", "learner"}) {
        driver.press(id);
        check_layout(driver);
    }
}

}  // namespace bastide::ui::test
