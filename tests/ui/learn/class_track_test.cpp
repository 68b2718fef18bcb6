// What holds for all the lessons for a class: their shape, their sums, their replies and their translations.
#include <set>
#include <sstream>

#include "ui/learn/class_steps.hpp"
#include "ui/study/path.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

// Each "3 × 2 + 2 = 8" in a text, as its left side's value and its right side.
std::vector<std::pair<int, int>> equations_in(const std::string& text) {
    std::istringstream stream(text);
    std::vector<std::pair<int, int>> found;
    int sum = 0;
    int term = 0;
    std::string before;
    for (std::string word; stream >> word; before = word) {
        const Numerals numerals = numerals_in(word);
        if (numerals.size() != 1) continue;
        if (before == "=") found.emplace_back(sum + term, numerals[0]);
        if (before == "×" || before == "·") {
            term *= numerals[0];
            continue;
        }
        sum = before == "+" || before == "−" ? sum + term : 0;
        term = before == "−" ? -numerals[0] : numerals[0];
    }
    return found;
}

std::vector<std::string> all_words_of(const LessonStep& step) {
    std::vector<std::string> texts{step.text, step.done};
    for (const LessonStep::Choice& choice : step.choices) texts.push_back(choice.reply);
    for (const LessonStep::Reply& reply : step.replies) texts.push_back(reply.text);
    return texts;
}

int sides_covered(const TriedMove& attempt) {
    return static_cast<int>(std::ranges::count_if(
        all_sides, [&](Side side) { return attempt.after.board.at(beside(attempt.cell(), side)) != nullptr; }));
}

bool is_on_no_star(const TriedMove& attempt) { return std::ranges::count(attempt.task.marks, attempt.cell()) == 0; }

}  // namespace

TEST_CASE("The lessons for a class are a track of their own, outside the learner's path", "[classroom]") {
    REQUIRE(lessons_of(Track::classroom).size() == 3);
    Driver driver;
    for (CoursePart part : {CoursePart::rules, CoursePart::expansions, CoursePart::strategy})
        for (const CourseLesson& entry : lessons_in(part, Learner(driver.app())))
            CHECK_FALSE(entry.name.starts_with("class-"));
}

TEST_CASE("Each question for a class has a wide table of its own, which hides nothing in the hand", "[classroom]") {
    for (const CourseLesson& entry : lessons_of(Track::classroom)) {
        const Lesson& lesson = entry.lesson();
        std::set<std::size_t> tables;
        for (const LessonStep& step : lesson.steps) {
            INFO(step.text);
            const Game table = lesson.tables[step.table].up_to(step.waits);
            CHECK(measure_land(table).across > measure_land(table).rows);
            const bool is_fresh = tables.insert(step.table).second;
            CHECK((is_fresh || &step == &lesson.steps.back()));
            if (!step.lists_bag || step.kind == LessonStep::Kind::task) continue;
            // The list leaves out the tile in hand, and a number in braces counts it.
            for (Cell star : step.marks)
                CHECK(odds_for(table.state(), star).copies ==
                      odds_for(table.state(), star, table.tile_in_hand()).copies);
        }
    }
}

TEST_CASE("In every language, a class gets the same numbers, true sums, and no favourite place for the answer",
          "[classroom]") {
    const std::span<const CourseLesson> english = lessons_of(Track::classroom);
    const Speaking speaking(GENERATE(from_range(all_languages)));
    int equations = 0;
    for (std::size_t number = 0; number < english.size(); ++number) {
        const Lesson& lesson = lessons_of(Track::classroom)[number].lesson();
        std::multiset<std::ptrdiff_t> places;
        for (std::size_t at = 0; at < lesson.steps.size(); ++at) {
            const LessonStep& step = lesson.steps[at];
            check_numerals(step, numerals_in(english[number].lesson().steps[at]));
            for (const std::string& text : all_words_of(step))
                for (const auto& [left, right] : equations_in(text)) {
                    INFO(text);
                    CHECK(left == right);
                    ++equations;
                }
            if (step.kind == LessonStep::Kind::ask)
                places.insert(std::ranges::find(step.choices, "", &LessonStep::Choice::reply) - step.choices.begin());
        }
        INFO(lesson.title);
        for (std::ptrdiff_t place = 0; place < 4; ++place) {
            CHECK(places.contains(place));
            CHECK(2 * places.count(place) < places.size());
        }
    }
    CHECK(equations > 30);
}

TEST_CASE("What a lesson for a class says of a wrong move is true of that move", "[classroom]") {
    using It = const TriedMove&;
    check_replies(
        lessons_of(Track::classroom),
        {{"Blue would get the points", Mend::space, [](It it) { return it.gain(seat(1)) > 0 && it.gain() == 0; }},
         {"Your road is still open", Mend::space, [](It it) { return it.leaves_open("road E 2,0"); }},
         {"That city is bigger, and gives", Mend::space, [](It it) { return it.gain() == 10; }},
         {"Both your cities are still open", Mend::space,
          [](It it) { return it.leaves_open("city S 1,0") && it.leaves_open("city N 4,1"); }},
         {"covers 2 sides", Mend::space, [](It it) { return sides_covered(it) == 2; }},
         {"covers 1 side", Mend::space, [](It it) { return sides_covered(it) == 1; }},
         {"Blue would get all 12", Mend::space, [](It it) { return it.gain(seat(1)) == 12 && it.gain() == 0; }},
         {"it joins no cities", Mend::space, is_on_no_star},
         {"On the left", Mend::rotation,
          [](It it) {
              return it.faces({1, 2});
          }},
         {"so that it joins your city", Mend::space, [](It it) { return !it.extends("city N 2,1"); }}});
}

}  // namespace bastide::ui::test
