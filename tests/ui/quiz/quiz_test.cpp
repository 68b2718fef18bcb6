#include <catch2/catch.hpp>

#include "record/notation.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/tableau.hpp"
#include "ui/quiz/asking.hpp"
#include "ui/quiz/worksheet.hpp"
#include "ui/support/driver.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui::test {
namespace {

std::string written(const QuizQuestion& question) {
    std::string text;
    for (const Tile& tile : question.state.board.tiles()) text += write_tile(tile) + "; ";
    return text + answer_of(question);
}

void type_answer(Driver& driver, const Scores& answer, std::size_t players) {
    for (std::size_t player = 0; player < players; ++player) {
        for (char digit : std::to_string(answer[player])) driver.key(digit);
        driver.key(Key::tab);
    }
}

}  // namespace

TEST_CASE("Every question is small, and asks about its topic", "[quiz]") {
    const auto [topic, source] = GENERATE(table<Topic, Source>({{Topic::roads, Source::road},
                                                                {Topic::cities, Source::city},
                                                                {Topic::monasteries, Source::monastery},
                                                                {Topic::fields, Source::field}}));
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::medium, Difficulty::hard);
    for (std::uint32_t number = 1; number <= 6; ++number) {
        Rules rules = number % 2 == 0 ? everything() : Rules{};
        rules.edition = static_cast<Edition>(1 + number % 3);
        const QuizQuestion question = question_of({topic, difficulty, rules, 7}, number);
        INFO(written(question));
        const Rect bounds = Tableau(question.state, question.players).bounds();
        const int more = rules.has(Expansion::count) ? 2 : 0;
        CHECK((bounds.width <= 4 + more && bounds.height <= 3 + more));
        const Source asked = question.about == SegmentKind::garden ? Source::garden : source;
        CHECK(std::ranges::count(question.awards, asked, &Award::source) > 0);
        // A meeple stands in a finished feature only if the last tile may just have finished it.
        CHECK(std::ranges::count_if(question.awards, [](const Award& award) {
                  return award.source != Source::field && award.source != Source::fairy && award.feature.finished;
              }) <= 1);
        if (difficulty == Difficulty::easy) CHECK(std::ranges::max(question.answer) > 0);
    }
}

TEST_CASE("Titles, shrines and the City show in the questions of a quiz that has them", "[quiz]") {
    const Set<Expansion> boxes = GENERATE(Set<Expansion>{Expansion::king_robber}, Set<Expansion>{Expansion::cult},
                                          Set<Expansion>{Expansion::count},
                                          Set<Expansion>{Expansion::king_robber, Expansion::cult, Expansion::count});
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::medium, Difficulty::hard);
    for (std::uint32_t number = 1; number <= 8; ++number) {
        const Rules rules{.edition = static_cast<Edition>(1 + number % 3), .expansions = boxes};
        const QuizQuestion question = question_of({Topic::mixed, difficulty, rules, 7}, number);
        INFO(written(question));
        const auto has_award = [&](const auto& test) { return std::ranges::any_of(question.awards, test); };
        CHECK(has_award([](const Award& award) { return award.source == Source::title; }) ==
              boxes.has(Expansion::king_robber));
        if (question.about == SegmentKind::monastery)
            CHECK(has_award([](const Award& award) {
                      return award.source == Source::monastery && award.feature.marks.has(Mark::shrine);
                  }) == boxes.has(Expansion::cult));
        if (question.about != SegmentKind::field) continue;
        const Feature field = survey(question.state, question.state.board.feature_of(question.state.figures[0].node));
        CHECK(std::ranges::any_of(field.cities, &Feature::City::is_carcassonne) == boxes.has(Expansion::count));
    }
}

TEST_CASE("A title's holder is named in the question and on the worksheet, and every award is explained",
          "[quiz][layout]") {
    const Quiz quiz{
        Topic::fields,
        Difficulty::hard,
        {.edition = Edition::first, .expansions = {Expansion::king_robber, Expansion::cult, Expansion::count}},
        7};
    const QuizQuestion question = question_of(quiz, 1);
    const Seat holder = question.state.titles[index(Title::king)].holder.value();
    const std::string named = name_of(Title::king) + ": " + name_of(question.players[index(holder)]);
    Driver driver;
    driver.open(asking_screen(quiz));
    CHECK(driver.shows(named));
    check_layout(driver);
    driver.key('p');
    check_layout(driver);
    for (std::size_t award = 0; award < question.awards.size(); ++award) driver.key(Key::page_down);
    CHECK(driver.shows("Next question"));

    const std::vector<Page> pages = worksheet_pages(quiz, real_fonts());
    CHECK(std::ranges::count(pages[0].texts(), named, &PlacedText::text) > 0);
    for (const Page& page : pages)
        for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);
}

TEST_CASE("A seed gives the same questions on every machine", "[quiz]") {
    CHECK(written(question_of({Topic::cities, Difficulty::medium, {}, 7}, 1)) ==
          "O 0,0 0; R 0,-1 90; E 1,-1 270; E -1,0 90; L 0,-2 180; Red 0, Blue 12");
    CHECK(written(question_of({Topic::fields, Difficulty::hard, {}, 7}, 2)) ==
          "F 0,0 180; H 0,-1 270; E 0,-2 0; I 1,-2 90; I 2,-2 270; K -1,-1 90; K 1,-1 270; L 2,-1 0; Red 0, Blue 12, "
          "Yellow 6");
}

TEST_CASE("A question is answered by keyboard or by mouse, and then explained", "[quiz]") {
    const Quiz quiz{Topic::cities, Difficulty::easy, {}, 7};
    Driver driver;
    driver.open(asking_screen(quiz));
    CHECK_FALSE(driver.shows("tiles × 2"));
    type_answer(driver, question_of(quiz, 1).answer, 2);
    driver.key(Key::enter);
    CHECK(driver.shows("Right!"));
    CHECK(driver.shows("tiles × 2"));

    driver.press("go on");
    driver.press("player 1");
    driver.press("digit 9");
    driver.press("digit 7");
    driver.press("go on");
    CHECK(driver.shows("You said 97"));
    CHECK(driver.shows("1 of 2 right"));
}

TEST_CASE("The quiz fits every window, and in presentation mode hides its answer until Page Down", "[quiz][layout]") {
    Driver driver;
    driver.open(quiz_screen());
    check_layout(driver);
    driver.open(asking_screen({Topic::fields, Difficulty::hard, everything(), 7}));
    check_layout(driver);
    driver.key('p');
    check_layout(driver);
    CHECK_FALSE(driver.shows("finished cit"));
    driver.key(Key::page_down);
    CHECK(driver.shows("finished cit"));
    CHECK_FALSE(driver.shows("Not quite."));
    check_layout(driver);
}

TEST_CASE("A seed that is no number is refused", "[quiz]") {
    Driver driver;
    driver.open(quiz_screen());
    driver.press("seed");
    driver.type("seven");
    driver.press("start");
    CHECK(driver.shows("number is a whole number"));
}

TEST_CASE("A worksheet has the quiz's questions, and then their answers", "[quiz]") {
    const Quiz quiz{Topic::mixed, Difficulty::hard, everything(), 7};
    const std::vector<Page> pages = worksheet_pages(quiz, real_fonts());
    REQUIRE(pages.size() >= 3);
    for (const Page& page : pages)
        for (const std::string& fault : layout_faults(page)) FAIL_CHECK(fault);
    CHECK(std::ranges::count(pages[2].texts(), "1. " + answer_of(question_of(quiz, 1)), &PlacedText::text) == 1);

    Driver driver;
    driver.open(quiz_screen());
    driver.press("worksheet");
    CHECK(std::ranges::any_of(driver.effects, [](const Effect& effect) {
        const auto* pdf = std::get_if<Export>(&effect);
        return pdf != nullptr && pdf->format == ExportFormat::pdf && pdf->pages.size() == 3;
    }));
}

}  // namespace bastide::ui::test
