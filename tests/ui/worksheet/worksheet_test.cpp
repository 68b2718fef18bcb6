#include <catch2/catch.hpp>

#include "record/text.hpp"
#include "support/sweep.hpp"
#include "ui/learn/course.hpp"
#include "ui/worksheet/printed.hpp"

namespace bastide::ui::test {
namespace {

using Catch::Contains;

Assignment lesson_to_print(const std::string& steps) {
    auto lesson = read_lesson("bastide-lesson 3\ntitle: Walls\n" + steps);
    INFO((lesson ? "" : lesson.error()));
    REQUIRE(lesson);
    return assignment_of(std::move(*lesson));
}

std::string words_printed(std::span<const Page> pages) {
    std::string words;
    for (const Page& page : pages) words += plain_text(text_of(page.scene()));
    return words;
}

std::vector<Tiles> boards_printed(const Page& page) {
    std::vector<Tiles> boards;
    for (const Shape& shape : page.scene().shapes)
        if (const auto* tiles = std::get_if<Tiles>(&shape)) boards.push_back(*tiles);
    return boards;
}

void check_printed(std::span<const Page> pages) {
    for (const Page& page : pages) {
        for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);
        const Rect printable = page.bounds().inset(36);
        for (const Shape& shape : page.scene().shapes)
            if (const auto* text = std::get_if<Text>(&shape); text != nullptr && !printable.contains(text->baseline))
                FAIL_CHECK("in the margin: " << text->text);
        for (const Tiles& board : boards_printed(page))
            for (const Tiles::Laid& tile : board.tiles)
                if (!printable.contains(board.grid.rect(tile.cell))) FAIL_CHECK("a tile is in the margin");
    }
}

constexpr const char* two_tasks_at_one_table = R"(
table
tiles: D 0,0 0
points: red 5; blue 6
task: Extend the city.
solution: place F 0,-1 90; meeple city N
done: It is yours.
task: Close the city.
play: place U 1,0 0; pass
solution: place E 0,-2 180; pass
wrong: It is still open.
done: That pays {red}.
say: So the top was the place.
game: Play on.
done: Well played.
)";

}  // namespace

TEST_CASE("A task is never printed in sight of its solution", "[worksheet]") {
    const std::vector lesson{lesson_to_print(two_tasks_at_one_table)};
    const std::vector<Page> pages = printed(lesson);
    REQUIRE(pages.size() == 2);
    CHECK(boards_printed(pages[0]).at(0).tiles.size() == 1);
    CHECK(boards_printed(pages[1]).at(0).tiles.size() == 3);
    for (const char* words :
         {"Name", "You are Red", "Red 5, Blue 6", "The new tile", "Page 1 of 2", "Finish this page"})
        CHECK_THAT(words_printed(std::span(pages).first(1)), Contains(words));
    for (const char* words : {"That pays", "still open", "the top was", "Play on"})
        CHECK_THAT(words_printed(pages), !Contains(words));

    const std::vector<Page> folded = printed(lesson, SheetSide::questions, {.folds = true});
    CHECK(folded.size() == 1);
    CHECK_THAT(words_printed(folded), Catch::Matches(".*Extend.*Fold or cut.*Close the city.*"));

    const std::vector<Page> answers = printed(lesson, SheetSide::answers);
    CHECK(boards_printed(answers.at(0)).at(1).tiles.size() == 4);
    for (const char* words : {"That pays 8", "3 tiles × 2 + 1 coat of arms × 2 = 8", "still open", "the top was"})
        CHECK_THAT(words_printed(answers), Contains(words));
}

TEST_CASE("A solution is kept out of sight on a table that is laid out afresh", "[worksheet]") {
    const std::string task = "table\ntiles: D 0,0 0\ntask: Close it.\nsolution: place E 0,-1 180; pass\ndone: Good.\n";
    const std::string ask = "\nask: How many?\nanswer: 2\nwrong: 3 | No.\ndone: Two.\n";
    CHECK(printed({lesson_to_print(task + "table\ntiles: D 0,0 0; E 0,-1 180; U 1,0 0" + ask)}).size() == 2);
    CHECK(printed({lesson_to_print(task + "table\ntiles: D 0,0 0; U 1,0 0" + ask)}).size() == 1);
}

TEST_CASE("Questions at one table share its picture, unless a text holds an earlier answer", "[worksheet]") {
    const auto pages_with = [](const std::string& second) {
        return printed(
            {lesson_to_print("table\ntiles: D 0,0 0; E 0,-1 180\nask: What is the city worth?\nanswer: 4\n"
                             "wrong: 2 | No.\ndone: Yes.\nask: " +
                             second + "\nanswer: 8\nwrong: 6 | No.\ndone: Yes.\n")});
    };
    const std::vector<Page> shared = pages_with("And 14 of them?");
    REQUIRE(shared.size() == 1);
    CHECK(boards_printed(shared[0]).size() == 1);
    const std::vector<Page> parted = pages_with("What is twice those 4 points?");
    REQUIRE(parted.size() == 2);
    CHECK(boards_printed(parted[1]).size() == 1);
}

TEST_CASE("The answers tell of the other moves that a task accepts", "[worksheet]") {
    const std::string words = words_printed(
        printed({lesson_to_print("table\ntiles: D 0,0 0\ntask: Go on with the road.\nsolution: place V 1,0 0; pass\n"
                                 "accept: joins road E 0,0; pass\ndone: Good.\n")},
                SheetSide::answers));
    CHECK_THAT(words, Contains("ticked square") && Contains("turned another way") && !Contains("Another meeple move"));
}

TEST_CASE("A sheet tells of rules, turns and meeples only where they matter", "[worksheet]") {
    const auto words_of = [](const std::string& lines, SheetSide side = SheetSide::questions) {
        return words_printed(printed({lesson_to_print("table\ntiles: D 0,0 0\n" + lines + "\ndone: Good.\n")}, side));
    };
    const std::string lays = "task: Close it.\nsolution: place E 0,-1 180; ";
    CHECK_THAT(words_of(lays + "pass"), !Contains("Edition") && !Contains("You are") && !Contains("meeple"));
    CHECK_THAT(words_of(lays + "pass", SheetSide::answers), !Contains("No meeple"));
    CHECK_THAT(words_of(lays + "meeple city S"), Contains("You are Red") && Contains("your meeple"));
    CHECK_THAT(words_of("task: You are Red, so close it.\nsolution: place E 0,-1 180; meeple city S"),
               !Contains("your turn"));
    CHECK_THAT(words_printed(printed({assignment_of(game_of(2, {}))})), Contains("Edition 3"));
}

TEST_CASE("Paper has none of the words that only answer a try, or that the question does not need", "[worksheet]") {
    const auto lesson_asking = [](const std::string& question) {
        return std::vector{lesson_to_print(
            "table\ntiles: D 0,0 0\nfigures: red meeple city N 0,0\nask: " + question +
            "\nanswer: 1\nwrong: 2\nwrong: 3 | Count again.\n"
            "table\nrules: farmers\ntiles: D 0,0 0\ntask: Close it.\nsolution: place E 0,-1 180; meeple city S\n"
            "wrong: at 0,-1 | Right space, but turn the tile.\nwrong: at 0,1 | Look north.\n")};
    };
    const std::string answers = words_printed(printed(lesson_asking("How many?"), SheetSide::answers));
    CHECK_THAT(answers, !Contains("That is right") && !Contains("Try again") && !Contains("Right space"));
    CHECK_THAT(answers, Contains("Count again.") && Contains("a Look north.") && Contains("Red’s city: 2 tiles"));
    CHECK_THAT(words_printed(printed(lesson_asking("How many?"))),
               !Contains("no farmers") && Contains("Edition 3, farmers") && !Contains("You are Red."));
    CHECK_THAT(words_printed(printed(lesson_asking("How many are yours?"))), Contains("You are Red."));
}

TEST_CASE("A closing text that asks something has squared paper", "[worksheet]") {
    const auto shapes_with = [](const std::string& text) {
        return printed({lesson_to_print("table\ntiles: D 0,0 0\nsay: " + text + "\n")}).at(0).scene().shapes.size();
    };
    CHECK(shapes_with("Can you draw one?") > shapes_with("Well done.") + 12);
}

TEST_CASE("A closing question after a task is the pupil's, and does not show the solution", "[worksheet]") {
    const std::vector lessons{
        lesson_to_print("table\ntiles: D 0,0 0\ntask: Close it.\nsolution: place E 0,-1 180; pass\n"
                        "table\ntiles: D 0,0 0; E 0,-1 180\nsay: Can you draw a city worth 20?\n")};
    CHECK_THAT(words_printed(printed(lessons)), Contains("worth 20"));
    CHECK_THAT(words_printed(printed(lessons, SheetSide::answers)), !Contains("worth 20"));
    const SheetItem closing = sheet_item_for(lessons[0], entries_of(lessons).back());
    CHECK(closing.has_squared_paper);
    CHECK_FALSE(closing.diagram);
}

TEST_CASE("The answer about a final scoring has only the sum that is paid, once", "[worksheet]") {
    const auto answers = [](const std::string& lines) {
        return words_printed(
            printed({lesson_to_print("table\ntiles: D 0,0 0; F 0,-1 90\nfigures: red meeple city N 0,0\n"
                                     "ask: How many?\nwrong: 1\nshow: city N 0,0\n" +
                                     lines)},
                    SheetSide::answers));
    };
    CHECK_THAT(answers("answer: {red final}\n"), Contains("At the end of the game") && !Contains("If finished"));
    CHECK_THAT(answers("answer: 6\n"), Contains("If finished"));
    CHECK_THAT(answers("answer: 3\ndone: 2 tiles × 1 + 1 coat of arms × 1 = 3.\n"), !Contains("Red’s city"));
}

TEST_CASE("Questions keep the numbers of the class's table", "[worksheet]") {
    const auto numbers_of = [](const std::vector<Assignment>& assignments) {
        std::string numbers;
        for (const SheetEntry& entry : entries_of(assignments)) numbers += entry.number + ',';
        return numbers;
    };
    const Assignment lesson = lesson_to_print(two_tasks_at_one_table);
    CHECK(numbers_of({lesson}) == "1,2,,");
    CHECK(numbers_of({assignment_of(game_of(2, {})), lesson}) == "A,B1,B2,,");
}

TEST_CASE("Pages are few and even, and part what must be parted", "[worksheet]") {
    const auto sizes = [](const std::vector<BlockNeeds>& blocks, bool folds) {
        std::vector<std::size_t> counts;
        for (const PagePlan& page : plan_pages(blocks, 1000, 1000, folds)) counts.push_back(page.size());
        return counts;
    };
    using Counts = std::vector<std::size_t>;
    CHECK(sizes(std::vector(6, BlockNeeds{170}), false) == Counts{3, 3});
    CHECK(sizes({{100}, {1500}, {100}}, false) == Counts{1, 1, 1});
    const std::vector<BlockNeeds> telling{{100}, {100}, {.height = 100, .gives_away = 0}};
    CHECK(sizes(telling, false).size() == 2);
    CHECK(sizes(telling, true) == Counts{3});
}

TEST_CASE("A quiz's worksheet has all that its questions need, and its answers the slips", "[worksheet]") {
    const Quiz quiz{Topic::expansions, Difficulty::hard, every_box(), 7};
    const std::vector work{assignment_of(quiz)};
    const std::vector<Page> pages = printed(work), answers = printed(work, SheetSide::answers);
    check_printed(pages);
    check_printed(answers);
    for (const char* words : {"places the framed tile", "The King: ", "Before this tile"})
        CHECK_THAT(words_printed(pages), Contains(words));
    CHECK_THAT(words_printed(answers),
               Contains(plain_text(answer_of(question_of(quiz, 1)))) && Contains("Perhaps you"));
}

TEST_CASE("A whole game of six, the longest texts and tiles far apart all fit their pages", "[worksheet]") {
    std::string text;
    while (text.size() < 960) text += "Many long words. ";
    std::string steps = "table\ntiles: D 0,0 0; B 500,-300 0\nask: " + text +
                        "\nlist: bag\nmark: 501,-300\ndone: " + text + "\nanswer: " + text;
    for (const char* wrong : {"A", "B", "C"}) steps += std::string("\nwrong: ") + wrong + text + "| No.";
    const std::vector work{assignment_of(random_game(six_long_names(), everything(), 3, 150)), lesson_to_print(steps)};
    for (SheetSide side : {SheetSide::questions, SheetSide::answers}) {
        const std::vector<Page> pages =
            printed(work, side, {.title = std::string(60, 'W'), .paper = PaperSize::letter});
        CHECK(pages.front().size() == Size{816, 1056});
        check_printed(pages);
    }
}

TEST_CASE("The ready lessons fit their pages", "[worksheet]") {
    for (std::size_t at = 0; at < sweep<std::size_t>(all_languages.size(), 1); ++at) {
        const Speaking speaking(all_languages[at]);
        const std::vector work{assignment_of(lessons_of(Track::classroom)[at].lesson())};
        for (SheetSide side : {SheetSide::questions, SheetSide::answers}) check_printed(printed(work, side));
    }
}

TEST_CASE("Every lesson fits its pages, on either paper and in every language", "[.every-worksheet]") {
    const Speaking speaking(GENERATE(from_range(all_languages)));
    const PaperSize paper = GENERATE(PaperSize::a4, PaperSize::letter);
    for (const CourseLesson& lesson : course()) {
        INFO(lesson.name << ' ' << code_of(spoken()));
        for (SheetSide side : {SheetSide::questions, SheetSide::answers})
            check_printed(printed({assignment_of(lesson.lesson())}, side, {.paper = paper}));
    }
}

TEST_CASE("Paper goes by a locale's country", "[worksheet]") {
    for (const char* locale : {"en_US.UTF-8", "fr-CA", "es_MX"}) CHECK(paper_usual_in(locale) == PaperSize::letter);
    for (const char* locale : {"", "C", "en", "en_GB.UTF-8", "de_DE@euro"})
        CHECK(paper_usual_in(locale) == PaperSize::a4);
}

}  // namespace bastide::ui::test
