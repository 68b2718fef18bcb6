#include "record/notation.hpp"
#include "ui/app/screens.hpp"
#include "ui/editor/at_editor.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/at_bench.hpp"

namespace bastide::ui::test {
namespace {

const std::string three_says =
    "bastide-lesson 1\ntitle: Three\n\ntable\ntiles: D 0,0 0\n\nsay: One\nsay: Two\nsay: Three\n";

const std::string small_city_task = R"(bastide-lesson 1
title: A small city

table
tiles: D 0,0 0

# Give them time.
task: Close the city.
solution: place E 0,-1 180; meeple city S
wrong: at 0,-1 | No knight, no points.
wrong: It is still open.
done: That is {red} points.

ask: Where is your knight?
answer: In my hand
wrong: In the city | He went home.
done: Yes.
)";

}  // namespace

TEST_CASE("A lesson of all five kinds is made with nothing typed but its sentences", "[editor]") {
    AtEditor editor;
    CHECK(editor.shows("What should the first step do?"));
    editor.press("add 0");
    CHECK(editor.shelf().empty());
    editor.press("by hand");
    editor.press("tab 0");
    editor.write("field text", "A city begins here.");
    editor.write("title", "Cities");

    editor.add(add_task);
    editor.type("Close it.");
    editor.press("solve");
    editor.press("draw E");
    editor.click_cell({0, -1});
    editor.key(Key::enter);
    REQUIRE(editor.has("add right"));

    editor.add(add_scores);
    editor.add(add_question);
    editor.type("How many tiles?");
    editor.write("field answer", "Two");
    editor.write("field wrong 0", "Three");
    editor.add(add_puzzle);
    editor.press("pick 0");

    const auto lesson = read_lesson(editor.stored());
    REQUIRE(lesson);
    CHECK(lesson->title == "Cities");
    REQUIRE(lesson->steps.size() == 5);
    CHECK(lesson->steps[0].text == "A city begins here.");
    CHECK(write_move(lesson->solution(lesson->steps[1]).front()) == "place E 0,-1 180");
    CHECK(editor.manuscript().step(2).table.state().board.tiles().size() == 2);
    CHECK(lesson->steps[3].choices.front().label == "Two");
    CHECK(lesson->steps[4].kind == LessonStep::Kind::task);
}

TEST_CASE("The engine's answer follows the position", "[editor]") {
    AtEditor editor(three_says);
    editor.add(add_scores);
    editor.click_cell({0, 0}, {0.5F, 0.08F});
    editor.press("put meeple 1");
    const std::string open_city = editor.manuscript().step(1).answer.reads;
    CHECK_THAT(open_city, Catch::Contains("Blue 1"));
    CHECK(editor.shows(open_city));

    editor.click_cell({0, -1});
    editor.press("tile E 0,-1 180");
    CHECK(editor.shows("Blue 4"));
    CHECK_FALSE(editor.manuscript().step(1).has_unchecked_words);
    CHECK(editor.manuscript().step(2).table.state().board.tiles().size() == 1);
}

TEST_CASE("Steps are moved, copied and deleted by button, key and drag", "[editor]") {
    AtEditor editor(three_says);
    editor.press("move down");
    CHECK(editor.sentences() == "Two One Three ");
    editor.press("copy");
    CHECK(editor.sentences() == "Two One One Three ");
    editor.press("step 0");
    editor.key(Key::erase);
    CHECK(editor.sentences() == "One One Three ");
    editor.key(Key::end);
    editor.key(Key::up, true);
    CHECK(editor.sentences() == "One Three One ");

    const Rect first = editor.page().find("step 0")->rect;
    const Point second = editor.page().find("step 1")->rect.centre();
    editor.send(PointerPressed{second});
    editor.send(PointerMoved{first.corner()});
    CHECK(std::ranges::any_of(view(editor.app()).shapes, [&](const Shape& shape) {
        const auto* line = std::get_if<Box>(&shape);
        return line != nullptr && line->rect.height == 5 && line->rect.y < first.y;
    }));
    editor.send(PointerReleased{first.corner()});
    CHECK(editor.sentences() == "Three One One ");

    for (int left = 3; left > 0; --left) editor.press("delete");
    CHECK(editor.shows("What should the first step do?"));
    for (int changes = 8; changes > 0; --changes) editor.key('z', true);
    CHECK(editor.stored() == three_says);
}

TEST_CASE("One history holds typing and the board, and a run of typing is one change", "[editor]") {
    AtEditor editor(three_says);
    editor.write("field text", "L");
    for (const char* letter : {"o", " ", "{", "|"}) editor.type(letter);
    editor.click_cell({1, 0});
    editor.press("star");
    editor.key(Key::page_down);
    CHECK(editor.sentences() == "Lo {| Two Three ");
    CHECK(editor.manuscript().step(0).marks == std::vector<Cell>{{1, 0}});

    editor.press("undo");
    CHECK(editor.shows("Step 1: Position"));
    CHECK(editor.manuscript().step(0).marks.empty());
    editor.press("field text");
    editor.key('z', true);
    CHECK(editor.stored() == three_says);
    editor.key('y', true);
    CHECK(editor.sentences() == "Lo {| Two Three ");
}

TEST_CASE("A lesson is saved from its first change, and a borrowed one as a copy", "[editor]") {
    SECTION("an own lesson keeps its place and what was written by hand") {
        AtEditor editor(small_city_task, "mine");
        editor.press("kept lines");
        CHECK(editor.shows("# Give them time."));
        CHECK(editor.shows("Follows the position: 4"));
        editor.press("step 1");
        CHECK(editor.shelf().empty());
        editor.write("field done", "Right.");
        CHECK(editor.shelf().front().name == "mine");
        CHECK(editor.stored() == small_city_task.substr(0, small_city_task.rfind("Yes.")) + "Right.\n");
        editor.key('s', true);
        CHECK(std::ranges::count_if(editor.effects, [&](const Effect& effect) {
                  const auto* file = std::get_if<Export>(&effect);
                  return file != nullptr && file->format == ExportFormat::lesson && file->text == editor.stored();
              }) == 1);
    }
    SECTION("one of ours is copied in the language being spoken") {
        const CourseLesson& roads = course()[lesson_called("roads")];
        const Speaking german(Language::german);
        AtEditor editor(std::string(roads.text));
        editor.press("copy");
        CHECK(editor.shows(say("You are now editing a copy of your own. It is saved under Your lessons.")));
        CHECK(editor.manuscript().title().reads == "Straßen 2");
        editor.press("undo");
        CHECK(editor.manuscript().title().reads == "Straßen 2");
    }
}

TEST_CASE("A fault stops a lesson from going out, and is mended at its step", "[editor]") {
    AtEditor editor(three_says + "mark: nowhere\n");
    editor.press("hand out");
    CHECK(editor.shows("Step 3: Position"));
    editor.press("mend step");
    CHECK(read_lesson(editor.stored()));
    CHECK_THAT(editor.stored(), Catch::Contains("nowhere"));

    AtEditor newer("bastide-lesson 99\n");
    CHECK(newer.shows("This lesson cannot be edited"));
}

TEST_CASE("A step that may not be finished says why, and its fields keep still while it does", "[editor]") {
    AtEditor editor(three_says);
    editor.add(add_scores);
    CHECK(editor.shows(editor.manuscript().step(1).reminders.at(0).words));

    editor.add(add_question);
    editor.write("field answer", "1");
    const float before = editor.page().find("field wrong 0")->rect.y;
    editor.write("field wrong 0", "1");
    CHECK(editor.shows("Two answers are both"));
    CHECK(editor.page().find("field wrong 0")->rect.y == before);
}

TEST_CASE("A task is solved straight from laying its tiles, and then shows its text", "[editor]") {
    AtEditor editor(three_says);
    editor.add(add_task);
    editor.press("tab 1");
    editor.press("solve");
    editor.press("draw E");
    editor.click_cell({0, -1});
    editor.key(Key::enter);
    CHECK(editor.shows("Only these moves count as right"));
}

TEST_CASE("Words that were written for another position are marked until they are confirmed", "[editor]") {
    AtEditor editor(three_says);
    const auto lay_tile = [&] {
        editor.click_cell({0, -1});
        editor.press("tile E 0,-1 180");
    };
    editor.add(add_position);
    lay_tile();
    CHECK_FALSE(editor.shows("Check the words"));
    editor.press("step 0");
    lay_tile();
    CHECK(editor.shows("Check the words"));

    AtEditor reopened(editor.stored());
    reopened.write("field text", "Still one");
    check_layout(reopened);
    for (const char* use : {"present", "hand out", "print"}) {
        reopened.press(use);
        CHECK(reopened.shows("The position of step 1 has changed"));
        reopened.press("cancel");
    }
    reopened.press("words fit");
    CHECK_THAT(reopened.stored(), !Catch::Contains("#"));
    reopened.press("print");
    CHECK_FALSE(reopened.shows("has changed"));
}

TEST_CASE("A question with a blank answer does not go out", "[editor]") {
    AtEditor editor(three_says);
    editor.add(add_question);
    editor.write("field answer", "Two");
    editor.press("step 0");
    editor.press("hand out");
    CHECK(editor.shows("Step 2: An answer is still to be written."));
    CHECK(editor.has("field wrong 0"));
}

TEST_CASE("A task shows the moves that count as wrong, and one click accepts a space", "[editor]") {
    AtEditor editor(
        "bastide-lesson 1\ntitle: Monks\ntiles: B 0,0 0\ntask: A monk\n"
        "solution: place B 0,-1 0; meeple monastery\n");
    CHECK(editor.shows("The tile goes on A, turned as shown."));
    CHECK(editor.shows("7 other moves are allowed"));
    check_layout(editor);
    editor.press("accept B");
    editor.press("@accept D");
    CHECK(editor.shows("5 other moves are allowed"));
    CHECK_THAT(editor.stored(), Catch::Contains("accept: at -1,0; claims monastery\naccept: at 0,1; claims monastery"));
    editor.press("offer 0");
    CHECK(editor.shows("2 other moves are allowed"));
    CHECK(editor.manuscript().step(0).accepted.size() == 3);
}

TEST_CASE("A field shows a worked number, which follows the position until it is typed over", "[editor]") {
    AtEditor editor(small_city_task);
    CHECK_FALSE(editor.shows("{red}"));
    editor.press("field done");
    editor.key(Key::home);
    editor.type("4! ");
    editor.key(Key::end);
    editor.type(" 4!");
    CHECK(editor.manuscript().step(0).done.written == "4! That is {red} points. 4!");
    for (int place = 0; place < 11; ++place) editor.key(Key::left);
    editor.type("0");
    CHECK(editor.manuscript().step(0).done.written == "4! That is 40 points. 4!");
    editor.write("field done", "That is 4 points.");
    CHECK(editor.manuscript().step(0).done.written == "That is {red} points.");
    editor.write("field done", "{rot final}");
    CHECK(editor.shows("Pupils read the braces too"));
    editor.write("field done", "{2, 4}, {x} and {red, blue}");
    CHECK_FALSE(editor.shows("Pupils read the braces too"));
}

TEST_CASE("The search for a position begins where the last one ended", "[editor]") {
    AtEditor editor(three_says);
    for (const char* id : {"positions", "source 1", "pick 0", "positions"}) editor.press(id);
    CHECK(editor.has("topic 0"));
}

TEST_CASE("Trying a lesson begins at the open step, and comes back to it", "[editor]") {
    AtEditor editor(three_says);
    editor.press("step 1");
    editor.press("try");
    CHECK(editor.shows("Two"));
    CHECK_FALSE(editor.shows("One"));
    for (int presses = 0; presses < 2; ++presses) editor.key(Key::escape);  // the first takes the notice away
    CHECK(editor.shows("Step 2: Position"));
}

TEST_CASE("A feature to explain is chosen with the keyboard alone", "[editor]") {
    AtEditor editor(three_says);
    editor.key(Key::escape);
    editor.key('e');
    editor.key('x');
    editor.key('1');
    const StepDraft step = editor.manuscript().step(0);
    REQUIRE(step.position.position->figures.size() == 1);
    CHECK(step.shown == step.position.position->figures.front().spot);
    editor.key(Key::escape);
    for (int stop = 0; stop < 4; ++stop) editor.key(Key::tab);  // past the tabs and the notice to check the words
    editor.type("Look.");
    CHECK(editor.sentences() == "Look. Two Three ");
}

TEST_CASE("A sentence wraps, takes a pasted paragraph and an input method, and is walked by lines", "[editor]") {
    AtEditor editor(three_says);
    const std::string line = "The quick brown knight rides over the long and winding road.";
    editor.write("field text", line + "\r\n" + line + "\n");
    CHECK(editor.manuscript().step(0).text.reads == line + ' ' + line);
    for (int row = 0; row < 2; ++row) editor.key(Key::up);
    editor.key(Key::home);
    editor.send(TextComposed{"e"});
    editor.type("é");
    const std::string typed = editor.manuscript().step(0).text.reads;
    CHECK(typed.find("é") < line.size());
    CHECK(typed.size() == 2 * line.size() + 3);
    editor.send(TextEdited{"From a browser ", 15, 15});
    editor.type("too");
    CHECK(editor.sentences() == "From a browser too Two Three ");
}

TEST_CASE("The workbench names its tiles, and its position begins a lesson", "[editor]") {
    AtBench bench(game_from(R"("tiles": ["D 0,0 0"])"));
    CHECK_FALSE(bench.shows("0,-1"));
    bench.press("names");
    CHECK(bench.shows("D 0,0"));
    bench.press("make lesson");
    CHECK(bench.shows("Step 1: Position"));
    CHECK(bench.shows("0,-1"));
    CHECK(bench.app().shelves().on(Shelf::lessons).empty());
    bench.press("print");
    CHECK(bench.app().shelves().on(Shelf::lessons).size() == 1);
}

TEST_CASE("The editor and its pickers fit every window", "[editor][layout]") {
    AtEditor editor(small_city_task);
    check_layout(editor);
    const auto check_tightest = [&] {
        for (Language language : {Language::german, Language::french}) check_layout_in(editor, language, least_size);
        CHECK(reading_faults(editor.app()).empty());
    };
    for (const char* id : {"solve", "draw E", "cancel", "step 1", "add", "add 1", "tab 1", "add", "add 4", "close",
                           "positions", "source 1", "source 2", "close", "delete", "delete", "delete"}) {
        INFO("after " << id);
        editor.press(id);
        check_tightest();
    }
}

}  // namespace bastide::ui::test
