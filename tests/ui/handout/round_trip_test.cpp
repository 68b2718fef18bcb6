// From the teacher's dialog to the pupil's code.
#include <catch2/catch.hpp>

#include "ui/app/screens.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/code.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/classwork/link.hpp"
#include "ui/handout/sample_assignments.hpp"
#include "ui/pupil/work.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

Launch opening_sample(const std::string& name) { return {.file = FileText{"work.assignment", text_of_sample(name)}}; }

/// The same machine, started again.
Launch reopening_sample(const std::string& name, Driver& before) {
    Launch launch = opening_sample(name);
    launch.entropy = before.app().random_seed();
    const auto papers = before.app().shelves().on(Shelf::work);
    launch.shelves = {{Shelf::work, {papers.begin(), papers.end()}}};
    return launch;
}

void begin_as(Driver& driver, const std::string& name) {
    driver.type(name);
    driver.key(Key::enter);
    driver.wait(0.1);
}

HandIn copied_hand_in(Driver& driver, const std::string& sample) {
    driver.press("copy");
    return *hand_in_from(sample_assignment(sample), last_asked<CopyText>(driver).text);
}

}  // namespace

TEST_CASE("The address is set once, and its link opens on a name field", "[handout]") {
    Driver teacher;
    teacher.open(quiz_screen());
    teacher.press("length 0");
    teacher.press("hand out");
    CHECK_FALSE(teacher.has("link"));
    CHECK(teacher.shows("hand out the file"));
    teacher.press("file");
    CHECK(question_count(*read_assignment(last_asked<Export>(teacher).text)) == 5);
    CHECK_FALSE(teacher.app().shelves().on(Shelf::classes).empty());
    teacher.press("address");
    teacher.type(" school.example/bastide/#open=eJx");
    teacher.key(Key::escape);
    teacher.press("hand out");
    teacher.press("link");
    const std::string link = last_asked<CopyText>(teacher).text;
    CHECK_THAT(link, Catch::StartsWith("https://school.example/bastide/#open="));

    Driver pupil;
    pupil.send(FileDropped{{"", link.substr(0, link.size() - 9)}});
    CHECK(pupil.shows("cut short"));
    pupil.send(FileDropped{{"", link}});
    CHECK(pupil.shows("There are 5 questions"));
    CHECK(pupil.page().attention().focused == "name");
}

TEST_CASE("A page on the web offers its own address, and a file does not", "[handout]") {
    const std::string address = GENERATE("http://server/games/", "file:///home/ada/bastide.html");
    Driver driver(Launch{.in_browser = true, .page_address = address});
    driver.open(hand_out_screen(sample_assignment("lesson-1")));
    CHECK(driver.has("link") == address.starts_with("http"));
}

TEST_CASE("Each title that goes out has a table, and one that was only typed over has none", "[handout]") {
    Driver driver(Launch{.in_browser = true, .page_address = "http://server/games/"});
    driver.open(hand_out_screen(sample_assignment("quiz-1")));
    for (std::size_t tables = 1; const char* title : {"Roads, 7a", "Roads, 7b"}) {
        driver.press("title");
        driver.send(TextEdited{title});
        driver.press("link");
        CHECK(read_assignment(file_in_link({"", last_asked<CopyText>(driver).text}).text)->title == title);
        CHECK(driver.app().shelves().on(Shelf::classes).size() == tables++);
    }
}

TEST_CASE("A quiz is kept at every answer, and the next pupil starts afresh", "[handout]") {
    Driver first(opening_sample("quiz-1"));
    first.key(Key::enter);
    CHECK(first.has("begin"));
    begin_as(first, "Ada");
    for (const Key key : {Key::page_down, Key::tab}) first.key(key);
    first.key('p');
    CHECK_FALSE(first.app().presenting());
    CHECK_FALSE(first.shows("tiles ×"));
    first.key('3');
    first.key(Key::enter);
    CHECK(first.shows("Right!"));

    Driver again(reopening_sample("quiz-1", first));
    again.press("earlier 0");
    CHECK(again.shows("2 of 3"));
    again.key('9');
    again.key(Key::enter);
    again.key(Key::escape);
    again.press("hand in");
    CHECK(again.shows("1 of 3"));
    const HandIn ada = copied_hand_in(again, "quiz-1");
    CHECK(ada == HandIn{"Ada", {Scores{{0, 3}}, Scores{{9, 0}}, NoAnswer{}}, ada.lot});

    again.press("next pupil");
    begin_as(again, "ada ");
    CHECK(again.shows("Was that you?"));
    again.press("cancel");
    again.type("K");
    again.key(Key::enter);
    CHECK(again.shows("1 of 3"));
    CHECK(again.app().shelves().on(Shelf::work).size() == 3);  // with the assignment itself
    CHECK(effects_like<StoreProgress>(first).empty());
    CHECK(effects_like<StoreProgress>(again).empty());

    again.key(Key::escape);
    again.press("next pupil");
    again.press("erase");
    again.press("confirm");
    CHECK(again.app().shelves().on(Shelf::work).empty());
    CHECK_FALSE(again.has("earlier 0"));
}

TEST_CASE("What is handed out has a table, which a pupil's file opens from anywhere", "[handout]") {
    const Assignment quiz = sample_assignment("quiz-1");
    Driver teacher;
    teacher.open(hand_out_screen(quiz));
    teacher.press("class");
    CHECK(teacher.has("paste"));
    teacher.app().go_home();
    teacher.send(FileDropped{{"mail.txt", hand_in_file(quiz, {"Zoë", std::vector<Attempt>(3)})}});
    CHECK(teacher.shows("Zoë"));
    CHECK(teacher.shows("Three tables"));
}

TEST_CASE("In a lesson the first try counts, and the code can be seen again", "[handout]") {
    const Assignment lesson = sample_assignment("lesson-1");
    // As version 1 keeps it: Ben has come to the last step.
    const std::string code = code_of(lesson, {"Ben", {NoAnswer{}, NoAnswer{}}});
    Launch launch = opening_sample("lesson-1");
    launch.shelves = {{Shelf::work, {{"ben", "bastide-work 1 210219ba5b3a3617\n2\n" + code + "\n"}}}};
    Driver driver(launch);
    driver.press("earlier 0");
    driver.wait(0.1);
    CHECK_FALSE(driver.app().document());
    for (const char* id : {"answer 0", "answer 1", "check", "answer 0", "check", "go on"}) driver.press(id);
    const HandIn ben = copied_hand_in(driver, "lesson-1");
    CHECK(ben == HandIn{"Ben", {NoAnswer{}, Picked{1}}});

    Driver again(reopening_sample("lesson-1", driver));
    again.press("earlier 0");
    CHECK(copied_hand_in(again, "lesson-1") == ben);
    again.press("save");
    CHECK(last_asked<Export>(again).text == hand_in_file(lesson, ben));
}

TEST_CASE("A table with nothing to score is asked about like any other, and a teacher's try is not kept", "[handout]") {
    Driver driver;
    driver.open(hand_out_screen(assignment_of(game_of(6, everything()))));
    driver.press("try");
    begin_as(driver, "Ms Oak");
    driver.key('0');
    driver.key(Key::enter);
    CHECK(driver.shows("Right!"));
    driver.key(Key::enter);
    CHECK(driver.shows("1 of 1"));
    CHECK(driver.app().shelves().on(Shelf::work).empty());
}

TEST_CASE("A faulty lesson that is dropped on the window can be edited", "[handout]") {
    Driver driver;
    driver.send(FileDropped{{"7b.lesson", "bastide-lesson 1\ntitle: Week two\ntable\ntiles: D 0,0 0\nask: Why?\n"}});
    CHECK(driver.shows("cannot be opened"));
    driver.press("edit");
    CHECK(driver.shows("Week two"));
}

TEST_CASE("Handing out and handing in fit every window", "[handout][layout]") {
    Assignment assignment = sample_assignment("quiz-1");
    assignment.title = "Klasse 7b: Straßen, Städte und Klöster, zweite Woche, Teil 2";
    Driver driver;
    driver.open(hand_out_screen(assignment));
    check_layout(driver);
    driver.press("address");
    driver.type("localhost:8000");
    check_layout(driver);
    driver.press("qr");
    check_layout(driver);
    start_work(driver.app(), assignment);
    driver.wait(0.1);
    begin_as(driver, std::string(most_name_length, 'W'));
    driver.key(Key::escape);
    check_layout(driver);
    driver.press("hand in");
    check_layout(driver);
    for (int pupil = 0; pupil < 12; ++pupil)
        keep_work(driver.app(), assignment, {std::to_string(pupil), {"Ada " + std::to_string(pupil), {}}});
    driver.press("next pupil");
    check_layout(driver);
}

}  // namespace bastide::ui::test
