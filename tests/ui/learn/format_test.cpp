#include <catch2/catch.hpp>

#include "record/deal.hpp"
#include "ui/learn/lesson.hpp"

namespace bastide::ui::test {
namespace {

const std::string lesson_opening = "bastide-lesson 1\ntitle: A city\ntable\ntiles: D 0,0 0\n";
const std::string lesson_task =
    "task: Close it.\nsolution: place E 0,-1 180; meeple city S\nwrong: at 0,-1 | No knight.\ndone: {red} points.\n";

}  // namespace

TEST_CASE("A lesson reads the same in any case, spacing and line ends, and with a byte-order mark", "[learn]") {
    const std::string untidy =
        "\xEF\xBB\xBF\r\n  BASTIDE-LESSON\t1\r\n# mine\r\nTitle :  A   city\r\nTABLE:\rTiles d 0 , 0  0 ;\r\n"
        "TASK:Close it.\r\n\tSolution: PLACE e 0,-1 180;MEEPLE City s\r\nWrong: AT 0,-1|No knight.\r\nDone: { RED } "
        "points.";
    CHECK(is_lesson({"any.txt", untidy}));
    const auto clean = read_lesson(lesson_opening + lesson_task);
    const auto read = read_lesson(untidy);
    REQUIRE(read);
    CHECK(read->title == clean->title);
    CHECK(read->tables.at(0).record() == clean->tables.at(0).record());
    CHECK(read->steps.at(0).done == "4 points.");
    CHECK(read->steps.at(0).replies.at(0).text == "No knight.");
}

TEST_CASE("A lesson that cannot be read says where and why", "[learn]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "the lesson is empty"},
        {"title: No format", "line 1: a lesson begins with"},
        {"bastide-lesson 2", "line 1: this lesson is version 2"},
        {"\xFF\xFE"
         "b",
         "line 1: the file must be saved as UTF-8"},
        {std::string(max_record_bytes + 1, '\n'), "limit of 1 MB"},
        {lesson_opening, "the lesson has no step"},
        {lesson_opening + "tiles: U 0,-1 0\nsay: Hello",
         "line 5: position, \"place U 0,-1 0\": its south side is field"},
        {lesson_opening + "rules: towers\nsay: Hello", "line 5: \"towers\" is no rule"},
        {lesson_opening + "say: Hello\nsolutoin: pass", "line 6: \"solutoin\" does not belong after \"say\""},
        {lesson_opening + "say: {green} points", "line 5: no one plays green"},
        {lesson_opening + "say: " + std::string(1000, 'a'), "line 5: a line may have at most 1000 characters"},
        {lesson_opening + "task: Go\nsolution: place E 0,-1 0; pass", "line 6: \"place E 0,-1 0\": its south side"},
        {lesson_opening + "task: Go\nsolution: place E 0,-1 180", "line 6: the last tile needs a figure move"},
        {lesson_opening + lesson_task + "accept: gains 5", "line 9: the solution itself does not meet this"},
        {lesson_opening + "ask: How many?\nanswer: 0\nwrong: {red} | No\ndone: Yes", "line 7: \"0\" is already one"},
        {lesson_opening + "say: Over\nplay: end\ngame: Play\ndone: Good", "line 7: the game is already over"},
    }));
    const auto lesson = read_lesson(text);
    REQUIRE_FALSE(lesson);
    CHECK_THAT(lesson.error(), Catch::Contains(message));
}

TEST_CASE("A damaged lesson is either read or refused in plain words", "[learn]") {
    Dice dice(6);
    for (int round = 0; round < 400; ++round) {
        std::string text = lesson_opening + lesson_task;
        const std::size_t at = dice.below(text.size());
        text.replace(at, dice.below(6), 1, "{}|;:,\n\x1b-9 "[dice.below(11)]);
        INFO(text);
        const auto lesson = read_lesson(text);
        CHECK((lesson ? lesson->steps.at(0).text : lesson.error()).find('\x1b') == std::string::npos);
    }
}

}  // namespace bastide::ui::test
