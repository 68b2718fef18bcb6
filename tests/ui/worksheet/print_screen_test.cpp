#include <catch2/catch.hpp>

#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/export_progress.hpp"
#include "ui/learn/course.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/worksheet/printed.hpp"

namespace bastide::ui::test {
namespace {

Export saved_by(Driver& driver, const std::string& button) {
    driver.effects.clear();
    driver.press(button);
    for (int frame = 0; frame < 100 && effects_like<Export>(driver).empty(); ++frame) driver.wait(0.1);
    return effects_like<Export>(driver).at(0);
}

std::string words_in(const Export& pdf) {
    std::string words;
    for (const Scene& page : pdf.pages) words += plain_text(text_of(page));
    return words;
}

}  // namespace

TEST_CASE("The print screen saves what is chosen on it", "[worksheet]") {
    Driver driver;
    driver.open(print_screen({assignment_of(course()[lesson_called("cities")].lesson())}));
    CHECK(saved_by(driver, "worksheet").title == "Cities");
    CHECK(driver.shows("Cities pay more"));
    CHECK(driver.has("fold"));
    check_layout_in(driver, Language::german, {1024, 640});
    check_layout_in(driver, Language::french, {1024, 640});
    check_layout_in(driver, Language::english, {1280, 720});
    for (const std::string& fault : reading_faults(driver.app())) FAIL_CHECK(fault);

    driver.press("paper 1");
    CHECK(effects_like<StorePreference>(driver).at(0).value == PreferenceValue("letter"));
    driver.press("entry 0");
    driver.press("title");
    driver.type("Monday");
    const Export answers = saved_by(driver, "answers");
    CHECK(answers.title == "Answers: Monday");
    CHECK(answers.pages.at(0).size == Size{816, 1056});
    CHECK_THAT(words_in(answers), !Catch::Contains("pennant") && Catch::Contains("2 The framed tile"));
}

TEST_CASE("More can be put on a worksheet, and taken off again", "[worksheet]") {
    Driver driver;
    driver.library.push_back({{"one"}, {}, {"one", write_game(game_of(2, {}))}});
    driver.library.push_back({{"two"}, {}, {"two", "no game"}});
    driver.open(print_screen({ready_positions().front()}));
    driver.press("add");
    CHECK_FALSE(driver.has("source 1"));
    check_layout_in(driver, Language::german, {1024, 640});
    check_layout_in(driver, Language::english, {1280, 720});
    for (const std::string& fault : reading_faults(driver.app())) FAIL_CHECK(fault);
    driver.press("kind 1");
    driver.press("source 3");
    driver.send(FileDropped{{"mine.lesson", "bastide-lesson 1\ntitle: Mine\ntable\nsay: Hello there."}});
    driver.send(FileDropped{{"bad.lesson", "bastide-lesson 1\ntitel: Mine"}});
    CHECK(driver.shows("bad.lesson: "));
    driver.app().dismiss_notice();
    driver.press("remove 0");
    CHECK_THAT(words_in(saved_by(driver, "worksheet")),
               Catch::Contains("A Two farmers") && Catch::Contains("Hello there") && !Catch::Contains("A road and"));
}

TEST_CASE("One switch leaves out a lesson's texts, and brings them back", "[worksheet]") {
    Driver driver;
    driver.open(print_screen({assignment_of(course()[lesson_called("farmers")].lesson())}));
    const std::string whole = words_in(saved_by(driver, "worksheet"));
    driver.press("questions only");
    const std::string questions = words_in(saved_by(driver, "worksheet"));
    CHECK(questions.size() < whole.size());
    CHECK_THAT(questions, Catch::Contains("Your working"));
    driver.press("questions only");
    CHECK(words_in(saved_by(driver, "worksheet")) == whole);
}

TEST_CASE("A quiz is printed from its set-up", "[worksheet]") {
    Driver driver;
    driver.open(quiz_screen());
    driver.press("length 0");
    driver.press("print");
    driver.wait(2);
    CHECK_THAT(words_in(saved_by(driver, "worksheet")),
               Catch::Contains("5 The game ends") && !Catch::Contains("6 The game ends"));
}

TEST_CASE("An export's dialog shows its progress, and stops it only if it is closed early", "[worksheet]") {
    Driver driver;
    driver.open(export_progress_dialog());
    driver.send(ExportProgressed{0.5F});
    CHECK(plain_text(driver.text()).find("50%") != std::string::npos);
    check_layout_in(driver, Language::german, {1024, 640});
    const bool is_cancelled = GENERATE(false, true);
    if (is_cancelled)
        driver.key(Key::escape);
    else
        driver.send(ExportProgressed{1, true});
    CHECK_FALSE(driver.has("cancel"));
    CHECK(effects_like<StopExport>(driver).size() == (is_cancelled ? 1 : 0));
}

}  // namespace bastide::ui::test
