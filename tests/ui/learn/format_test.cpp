#include <catch2/catch.hpp>
#include <set>

#include "record/deal.hpp"
#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/state.hpp"
#include "ui/app/screens.hpp"
#include "ui/learn/lesson.hpp"
#include "ui/learn/sparring.hpp"
#include "ui/support/driver.hpp"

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

TEST_CASE("A lesson reads the same with any kind of space, and with full-width signs", "[learn]") {
    const auto [sign, typed] = GENERATE(table<char, std::string>({{' ', "\u00A0"},
                                                                  {' ', "\u202F"},
                                                                  {' ', "\u3000"},
                                                                  {':', "\u00A0:"},
                                                                  {':', "\uFF1A"},
                                                                  {';', "\u202F;"},
                                                                  {';', "\uFF1B"},
                                                                  {',', "\uFF0C"},
                                                                  {'|', "\uFF5C"},
                                                                  {'1', "\uFF11"},
                                                                  {'-', "\u2212"},
                                                                  {'\n', "\u00A0\n\u00A0# mine\n"}}));
    const std::string clean = "\n" + lesson_opening +
                              "rules: edition 1, abbot\nplayers: red, pink\nturn: red\nbag: E U\n" + lesson_task +
                              "wrong: claims road; gains 1 | No road.\n";
    std::string text;
    for (char letter : clean) text += letter == sign ? typed : std::string(1, letter);
    CAPTURE(text);
    CHECK(is_lesson({"any.txt", text}));
    const auto read = read_lesson(text);
    REQUIRE(read);
    CHECK(read->title == "A city");
    CHECK(read->tables.at(0).record() == read_lesson(clean)->tables.at(0).record());
    CHECK(read->steps.at(0).done == "2 points.");
    CHECK(read->steps.at(0).replies.at(0).text == "No knight.");
    CHECK(read->steps.at(0).replies.at(1).pattern.at(1).number == 1);
}

TEST_CASE("A version 2 lesson holds titles, the City and solo, and any decision is a task", "[learn]") {
    const auto lesson = read_lesson(R"(bastide-lesson 2
title: Version 2
table
rules: count, king-robber, farmers
tiles: G 2,1 0
points: red 7; blue 2
titles: king blue 9; robber red
waiting: red meeple castle
count: market
task: Deploy.
play: place E 3,1 270; pass
solution: deploy meeple city E 2,1
wrong: pass | Go in.
done: {red}
table
rules: solo
players: green, pink, black
say: Solo.)");
    REQUIRE(lesson);
    const Position position = lesson->tables.at(0).record().position.value();
    CHECK(position.tiles.size() == 13);
    CHECK(position.scores == Scores{{7, 2}});
    CHECK(position.titles == Titles{{{seat(1), 9}, {seat(0), 0}}});
    CHECK(position.waiting == std::vector{Waiting{seat(0), FigureKind::meeple, Quarter::castle}});
    CHECK(position.count == Quarter::market);
    CHECK(lesson->tables.at(1).scores() == Scores{{1, 2, 3}});

    const LessonStep& task = lesson->steps.at(0);
    const auto reply_to = [&](const char* move) {
        return objection_to(task, lesson->tables[0].state(task.waits), std::array{*read_move(move)});
    };
    CHECK(task.done == "6");
    CHECK_FALSE(reply_to("deploy meeple city W 3,1"));  // the same city by another of its tiles
    CHECK(reply_to("pass") == "Go in.");
}

TEST_CASE("A version 3 lesson counts tiles, and has a short form with words of its own", "[learn]") {
    const std::string text = R"(bastide-lesson 3
title: Version 3
short title: Three
table
tiles: D 0,0 0; U 1,0 0
figures: blue meeple city N 0,0
points: red 3
bag: V U E D
turn: blue
say: Blue plays.
play: place V -1,0 270; pass
list: bag
task: Block: {fit 0,-1 before} fit.
solution: place U 1,-1 0; meeple road E
accept: leaves 1 at 0,-1; leads 3
wrong: finishes city N 0,0 | Finished.
wrong: leaves 1 at 0,-1 | Claim it.
wrong: Not blocked.
list: 0,-1
done: {fit 0,-1} fit, and it is {red total} to {blue total}.
Short Task: Block.
short mark: 1,-1
short wrong: No.)";
    const auto full = read_lesson(text);
    REQUIRE(full);
    CHECK(full->steps.at(0).lists_bag);
    const LessonStep& task = full->steps.at(1);
    CHECK(task.text == "Block: 2 fit.");
    CHECK(task.done == "1 fit, and it is 4 to 1.");
    CHECK(task.listed_space == Cell{0, -1});
    const auto reply_to = [&](const char* tile, const char* figure) {
        return objection_to(task, full->tables[0].state(task.waits), std::array{*read_move(tile), *read_move(figure)});
    };
    CHECK_FALSE(reply_to("place U -1,-1 0", "meeple road E"));
    CHECK(reply_to("place U -1,-1 0", "pass") == "Claim it.");
    CHECK(reply_to("place U 2,0 0", "pass") == "Not blocked.");

    const auto brief = read_lesson(text, Prose::as_written, LessonForm::short_form);
    REQUIRE(brief);
    CHECK(brief->title == "Three");
    REQUIRE(brief->steps.size() == 1);
    CHECK(brief->steps[0].text == "Block.");
    CHECK(brief->steps[0].done == task.done);
    CHECK(brief->steps[0].waits == task.waits);
    CHECK(brief->steps[0].marks == std::vector{Cell{1, -1}});
    CHECK(brief->steps[0].replies.size() == 1);

    Driver driver;
    driver.send(FileDropped{{"mine.lesson", text}});
    driver.wait(1.25);
    CHECK(driver.shows("2 tiles in the bag"));
    check_layout(driver);
    driver.press("short form");
    driver.key('h');
    driver.key(Key::enter);
    CHECK(driver.shows("Three"));
    CHECK(driver.shows("1 tile fits the star"));
}

TEST_CASE("A rival's last tile starts the final scoring only in the older versions", "[learn]") {
    const int version = GENERATE(1, 3);
    const auto lesson = read_lesson("bastide-lesson " + std::to_string(version) +
                                    "\ntitle: End\ntable\ntiles: D 0,0 0\nbag: U\nsay: Last\nplay: place U 1,0 0; "
                                    "pass\ntable\ntiles: D 0,0 0\nsay: Stop\nplay: end");
    REQUIRE(lesson);
    CHECK(lesson->steps.at(0).walks_final_scoring == (version == 1));
    CHECK(lesson->steps.at(1).walks_final_scoring);
}

TEST_CASE("The coach has a tip and a legal move for every kind of decision", "[learn]") {
    const bool is_solo = GENERATE(false, true);
    const Rules boxes{.expansions = {Expansion::count, Expansion::cult, Expansion::princess_dragon}};
    const Game whole = random_game(game_of(3, {}).players(), is_solo ? Rules{.solo = true} : boxes, 2);
    std::set<Step> met;
    for (std::size_t moment = 0; moment < whole.now(); ++moment) {
        const Step step = whole.state(moment).turn.step;
        if (step == Step::figure || (!met.insert(step).second && step == Step::tile)) continue;
        Game game = whole.up_to(moment);
        const std::vector<Move> advised = sensible_decision(game);
        CHECK((step == Step::tile || tip_for(game).find("tile") == std::string::npos));
        CHECK_FALSE(second_thought(game, advised));
        for (Move move : advised) CHECK_FALSE(game.play(move));
    }
    CHECK(met.contains(is_solo ? Step::tile : Step::deploy));
}

TEST_CASE("What a lesson says stays as it was typed", "[learn]") {
    const std::string prose = GENERATE("«\u00A0Où\u202F?\u00A0» m² … ½", "问题：城市，道路；", ":-) Ｘ");
    CHECK(read_lesson(lesson_opening + "say\uFF1A" + prose)->steps.at(0).text == prose);
}

TEST_CASE("A lesson needs no first table line, no closing words and no replies, and takes commas", "[learn]") {
    const auto lesson = read_lesson(R"(bastide-lesson 1
title: Brief
tiles: D 0,0 0, U 1,0 0
task: Close it.
solution: place E 0,-1 180, meeple city S
accept: place E 0,-1 180, pass
ask: Is {{}1, 2} a set | or not?
answer: Yes
wrong: No {|} never)");
    REQUIRE(lesson);
    const LessonStep& task = lesson->steps.at(0);
    CHECK(task.done == "That is right.");
    CHECK_FALSE(
        objection_to(task, lesson->tables.at(0).state(0), std::array{*read_move("place E 0,-1 180"), Move::pass()}));
    CHECK(lesson->steps.at(1).text == "Is {1, 2} a set | or not?");
    CHECK(lesson->steps.at(1).choices.at(1).label == "No | never");
    CHECK(lesson->steps.at(1).choices.at(1).reply == "Not quite. Try again.");
}

TEST_CASE("All of a lesson's faults are told at once, and none that only follows from another", "[learn]") {
    const auto lesson = read_lesson(R"(bastide-lesson 1
titel: Faults
table
tiles: D 0,0 0
tsak: Close it.
solution: place E 0,-1 0; meeple city S
wrong: at here; claims tower | No.
done: {green} points
say: This needs the tile above.
play: place U 0,-2 90; pass
show: city S 0,-1
mark: 1
table
tiles: D 0,0 0; Zz 1,0 0; U 0,-1 0
figures: red meeple road E 1,0
ask: How many?
answer: 1
table
tiles: D 0,0 0
say: Here.
play: place U 5,5 0; pass)");
    REQUIRE_FALSE(lesson);
    std::vector<int> lines;
    for (const std::string& fault : lines_in(lesson.error())) lines.push_back(std::stoi(fault.substr(5)));
    INFO(lesson.error());
    CHECK(lines == std::vector{2, 5, 6, 7, 7, 8, 12, 14, 14, 16, 21});
}

TEST_CASE("The window lists a lesson's faults, however many", "[learn]") {
    std::string text = lesson_opening + "say: Hello\n";
    const int faults = GENERATE(1, 40);
    for (int fault = 0; fault < faults; ++fault) text += "mark: somewhere\n";
    Driver driver;
    open_file(driver.app(), {"mine.lesson", text});
    CHECK(driver.shows("line 6: "));
    check_layout(driver);
    for (int page = 0; page < faults; ++page) driver.key(Key::page_down);
    CHECK(driver.shows("line " + std::to_string(5 + faults) + ": "));
    driver.key(Key::enter);
    CHECK_FALSE(driver.shows("mine.lesson"));
}

TEST_CASE("A lesson that cannot be read says where and why", "[learn]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "the lesson is empty"},
        {"title: No format", "line 1: a lesson begins with"},
        {"bastide-lesson 4", "line 1: this lesson is version 4"},
        {lesson_opening + "points: red 5\nsay: Hello",
         "line 3: for this, the lesson must begin with \"bastide-lesson 2\""},
        {lesson_opening + "say: Hello\nshort say: Hi",
         "line 6: for this, the lesson must begin with \"bastide-lesson 3\""},
        {lesson_opening + "say: {fit 1,0}", "must begin with \"bastide-lesson 3\""},
        {lesson_opening + lesson_task + "wrong: leads 1 | No", "must begin with \"bastide-lesson 3\""},
        {lesson_opening + "say: {fit 0,0}", "line 5: 0,0 is not an empty space beside a tile"},
        {lesson_opening + "say: Hello\nlist: 900,9", "line 6: "},
        {lesson_opening + lesson_task + "wrong: leaves 1 near 1,0 | No", "line 9: \"near\" is not one of these: at"},
        {lesson_opening + "say: Hello\nshort play: pass", "line 6: \"play\" is not one of these: say"},
        {lesson_opening + "say: Hello\nshort say: {green}", "line 6: no one plays green"},
        {lesson_opening + "rules: cult\nsay: Hello", "must begin with \"bastide-lesson 2\""},
        {lesson_opening + "titles: queen red\nsay: Hello", "line 5: \"queen\" is not one of these: king"},
        {lesson_opening + "titles: king red\nsay: Hello", "line 5: \"titles\" needs its expansion"},
        {lesson_opening + "count: market\nsay: Hello", "line 5: \"count\" needs its expansion"},
        {lesson_opening + "waiting: red meeple castle\nsay: Hello", "line 5: "},
        {lesson_opening + "rules: solo, abbot\nsay: Hello", "line 5: "},
        {lesson_opening + "rules: count, solo\nsay: Hello", "line 5: "},
        {"\xFF\xFE"
         "b",
         "line 1: the file must be saved as UTF-8"},
        {std::string(max_record_bytes + 1, '\n'), "limit of 1 MB"},
        {lesson_opening, "the lesson has no step"},
        {lesson_opening + "say: Hello" + '\0', "line 5: the file is damaged"},
        {lesson_opening + "tiles: U 0,-1 0\nsay: Hello",
         "line 5: position, \"place U 0,-1 0\": its south side is field"},
        {lesson_opening + "tiles: U 1,0 90\nsay: Hello", "(rotations that fit: 0, 180)"},
        {lesson_opening + "say: Hello\nplay: place U 0,-1 0; pass", "(no rotation fits there)"},
        {lesson_opening + "figures: red meeple city S 0,0\nsay: Hello", "(it has: city N, road E, field"},
        {lesson_opening + "say: Hello\nplay: place U 1,0 0; meeple road N", "(it has: road E, field"},
        {lesson_opening + "rules: towers\nsay: Hello", "line 5: \"towers\" is no rule"},
        {lesson_opening + "say: Hello\nsolutoin: pass",
         "line 6: there is no key \"solutoin\"; did you mean \"solution\"?"},
        {lesson_opening + "say: Hello\nvoice: soft", "line 6: \"voice\" does not belong after \"say\""},
        {lesson_opening + "say: Hello\nplay: place Ug 1,0 0; pass", "has no garden, and is written U"},
        {lesson_opening + "say: {green} points", "line 5: no one plays green"},
        {lesson_opening + "say: " + std::string(1000, 'a'), "line 5: a line may have at most 1000 characters"},
        {lesson_opening + "task: Go\nsolution: place E 0,-1 0; pass", "line 6: \"place E 0,-1 0\": its south side"},
        {lesson_opening + "task: Go\nsolution: place E 0,-1 180", "line 6: the last tile needs a meeple move"},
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
