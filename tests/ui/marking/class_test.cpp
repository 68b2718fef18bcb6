#include "classroom.hpp"

#include "record/spreadsheet.hpp"
#include "support/sweep.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/marking/class_table.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

std::string lesson_code(const std::string& name, const char* figure = "meeple city S",
                        const char* answer = "Back in my hand") {
    return code_of(sample_lesson(), {name, {played({"place E 0,-1 180", figure}), picked_in_sample(answer)}});
}

struct Teacher : Driver {
    std::vector<std::string> codes_for(const Assignment& assignment) {
        const ClassBook book(app());
        const ClassRecord* record = book.find(fingerprint_of(assignment));
        return record != nullptr ? record->codes : std::vector<std::string>();
    }
    void shelve(const std::vector<std::string>& texts) {
        ShelfRead read{Shelf::classes};
        for (const std::string& text : texts) read.papers.push_back({std::to_string(read.papers.size()), text, today});
        send(read);
    }
};

}  // namespace

TEST_CASE("A class's table has totals each way, the commonest wrong answer and the hardest question", "[class]") {
    std::vector<std::string> codes;
    for (const std::string& code :
         {lesson_code("zoe", "pass", "In the box"), lesson_code("Émile", "pass"), lesson_code("Ada"),
          lesson_code("Zoe", "pass"), code_of(sample_lesson(), {"Finn", {played({"place E 0,1 90", "pass"})}})})
        codes.push_back(symbols_in(code));
    const ClassTable table = class_table_of(sample_lesson(), codes);
    CHECK(table.hardest == 0);
    CHECK(table.questions[0].wrong == 4);
    CHECK(table.questions[0].answers[0].count == 3);
    CHECK(Asked(sample_lesson(), 0).slip_behind(table.questions[0].answers[0].attempt).starts_with("It is finished"));
    CHECK(table.questions[1].right == 3);

    const std::string above = "\"Tile on B1, turned by 180°. ";
    CHECK(csv_of(sample_lesson(), table) ==
          "\xEF\xBB\xBF\"Name\",\"Right answers\",\"Question 1\",\"Question 2\",\"Answer 1\",\"Answer 2\"\r\n"
          "\"Ada\",2,1,1," +
              above +
              "Knight in the city. It scores 4 points.\",\"Back in my hand\"\r\n"
              "\"Émile\",1,0,1," +
              above +
              "No meeple.\",\"Back in my hand\"\r\n"
              "\"Finn\",0,0,,\"Tile on B3, turned by 90°. No meeple.\",\r\n"
              "\"zoe\",0,0,0," +
              above +
              "No meeple.\",\"In the box\"\r\n"
              "\"Zoe (2)\",1,0,1," +
              above + "No meeple.\",\"Back in my hand\"\r\n");
    const Speaking speaking(Language::german);
    CHECK_THAT(csv_of(sample_lesson(), table), Catch::Contains("\"Ada\";2;1;1;"));
}

TEST_CASE("The slip behind wrong points is the engine's guess", "[class]") {
    const QuizQuestion& question = sample_quiz().quiz()->front();
    std::size_t slip = 0;
    while (!turns_on(question, static_cast<Miscount>(slip))) REQUIRE(++slip < miscount_kinds);
    CHECK(Asked(sample_quiz(), 0).slip_behind(answer_with(static_cast<Miscount>(slip), question)) ==
          guess_at(static_cast<Miscount>(slip)));
    CHECK(Asked(sample_quiz(), 0).slip_behind(Scores{777, 3}).empty());
}

TEST_CASE("In a spreadsheet a text stays text", "[class]") {
    const auto field = [](const std::string& text) { return write_csv({{text}}, ',').substr(3); };
    for (const std::string risky : {"=1+1", "+49", "-A1", "@SUM(A1)", "007", "3/5", "March 3", "Mai 2026", "févr. 3",
                                    "1e5", " =1", "＝1", "true", "Wahr", "CHF 5", "5 CHF", "5 pm", "3 May 26", "(5)"})
        CHECK(field(risky) == "\"'" + risky + "\"\r\n");
    for (const std::string plain :
         {"Ada", "May", "Maria 2", "Tom 5b", "Red 8, Blue 0", "李明", "a;b", "8 points", "3 in 10"})
        CHECK(field(plain) == '"' + plain + "\"\r\n");
    CHECK(field("\t=1") == "\"'\uFFFD=1\"\r\n");
    CHECK(field("Al \"X\"") == "\"Al \"\"X\"\"\"\r\n");
}

TEST_CASE_METHOD(Teacher, "Papers for one assignment are joined, and one that can't be read is left alone", "[class]") {
    const std::string sample = class_sample("lesson-1.class");
    CHECK(write_class(*read_class(sample)) == sample);
    ClassRecord other = new_class_for(sample_lesson());
    other.codes = {symbols_in(lesson_code("Ada")), symbols_in(lesson_code("Ben"))};
    std::string resaved = "\xEF\xBB\xBF";
    for (const char byte : write_class(other)) resaved += byte == '\n' ? "\r\n" : std::string(1, byte);
    shelve({sample, resaved, "bastide-class 2\n"});
    open(hand_ins_screen());
    CHECK(shows("5 hand-ins"));
    CHECK(shows("1 table is damaged or from a newer Bastide"));

    send(Pasted{lesson_code("Cy")});
    CHECK(app().shelves().on(Shelf::classes).size() == 2);
    press("delete 0");
    CHECK(app().shelves().on(Shelf::classes).size() == 1);
    press("notice");
    CHECK(codes_for(sample_lesson()).size() == 6);
}

TEST_CASE_METHOD(Teacher, "Codes pasted on the list go each to its own assignment", "[class]") {
    open(hand_ins_screen());
    check_layout(*this);
    note_handed_out(app(), sample_lesson());
    note_handed_out(app(), sample_quiz());
    press("paste");
    CHECK(effects_like<Paste>(*this).size() == 1);
    send(Pasted{lesson_code("Ada") + ' ' + code_of(sample_quiz(), {"Ben"}) + '\n' + lesson_code("Ada")});
    CHECK(shows("2 new hand-ins."));
    CHECK_FALSE(shows("already"));
    send(Pasted{lesson_code("Ada")});
    CHECK(shows("1 code was here already."));
    CHECK(codes_for(sample_lesson()).size() == 1);
    CHECK(codes_for(sample_quiz()).size() == 1);
    check_layout(*this);
    press("class 0");
    CHECK(has("pupil 0"));
}

TEST_CASE_METHOD(Teacher, "A mistyped code can be corrected, and one for another assignment leads there", "[class]") {
    note_handed_out(app(), sample_quiz());
    open(class_screen(sample_lesson()));
    const std::string slip = lesson_code("Ben").erase(6, 1);
    send(Pasted{"Ada: " + lesson_code("Ada") + "\nBen: " + slip + "\n" + code_of(sample_quiz(), {"Cy"})});
    CHECK_THAT(text(), Catch::Contains("1 new hand-in.") &&
                           Catch::Contains("This code is mistyped. " + slip + " Beside it: “Ben:”") &&
                           Catch::Contains("another assignment, “" + sample_quiz().title + "”") &&
                           Catch::Contains("Name: Cy"));
    check_layout(*this);
    press("mend 0");
    key(Key::enter);
    CHECK(shows("a character is missing"));
    check_layout(*this);
    send(TextEdited{lesson_code("Ben")});
    key(Key::enter);
    CHECK(codes_for(sample_lesson()).size() == 2);
    CHECK(codes_for(sample_quiz()).empty());
    press("mend 0");
    CHECK(codes_for(sample_quiz()).size() == 1);
    CHECK(shows("Cy"));
    key(Key::escape);
    CHECK(shows("Ben"));
    CHECK_FALSE(has("strays"));
}

TEST_CASE_METHOD(Teacher, "Codes for a lesson as it was before a change go to its own table together", "[class]") {
    note_handed_out(app(), sample_lesson());
    open(class_screen(*read_assignment(write_assignment(sample_lesson()) + "say: Well done.\n")));
    send(Pasted{lesson_code("Ada") + ' ' + lesson_code("Ben")});
    CHECK_THAT(text(),
               Catch::Contains("2 codes are for another assignment of this title") && Catch::Contains("Ada, Ben"));
    CHECK_FALSE(has("mend 1"));
    check_layout(*this);
    press("mend 0");
    CHECK(codes_for(sample_lesson()).size() == 2);
}

TEST_CASE_METHOD(Teacher, "Namesakes with the same answers have a row each, and a slip of a known code says so",
                 "[class]") {
    open(class_screen(sample_lesson()));
    const std::string second = code_of(sample_lesson(), {"Anna", {}, hand_in_lots - 1});
    CHECK(hand_in_from(sample_lesson(), second)->lot == hand_in_lots - 1);
    send(Pasted{code_of(sample_lesson(), {"Anna"}) + ' ' + second});
    CHECK(shows("Anna (2)"));
    send(Pasted{std::string(second).erase(6, 1)});
    CHECK(shows("it looks like one that is here already"));
}

TEST_CASE_METHOD(Teacher, "Codes can be typed one after another", "[class]") {
    open(class_screen(sample_lesson()));
    check_layout(*this);
    CHECK_FALSE(shows("Right answer"));
    press("type");
    for (const char* name : {"Ada", "Ben"}) {
        type(symbols_in(lesson_code(name)));
        key(Key::enter);
        CHECK(shows(name + std::string(": 1 new hand-in.")));
    }
    CHECK(codes_for(sample_lesson()).size() == 2);
}

TEST_CASE_METHOD(Teacher, "Files come several at once, and wait for an assignment from another computer", "[class]") {
    const auto drop = [&](const std::string& name) {
        send(FileDropped{{name + ".txt", hand_in_file(sample_lesson(), {name})}});
    };
    open(hand_ins_screen());
    press("open");
    CHECK(last_asked<OpenFile>(*this).several);
    drop("Ada");
    CHECK(shows("not known here"));
    send(FileDropped{{"work.assignment", write_assignment(sample_lesson())}});
    drop("Ben");
    drop("Cy");
    CHECK(shows("2 new hand-ins."));
    CHECK(codes_for(sample_lesson()).size() == 3);
}

TEST_CASE_METHOD(Teacher, "A file of codes finds its class from any screen", "[class]") {
    note_handed_out(app(), sample_lesson());
    CHECK_FALSE(take_hand_ins(app(), {"notes.txt", "Nothing here"}));
    CHECK(take_hand_ins(app(), {"Ada.txt", hand_in_file(sample_lesson(), {"Ada"})}));
    wait(0.1);
    CHECK(has("pupil 0"));
}

TEST_CASE_METHOD(Teacher, "A row can be removed and brought back, and names hidden", "[class]") {
    open(class_screen(sample_lesson()));
    send(Pasted{lesson_code("Ada") + ' ' + lesson_code("Ada", "pass") + ' ' + lesson_code("Ben")});
    const std::vector<std::string> all = codes_for(sample_lesson());
    CHECK(shows("Ada (2)"));
    send(Pasted{"Ben: " + lesson_code("Ben").erase(6, 1)});
    press("done");
    check_layout(*this);
    press("cell 1 0");
    key(Key::up);
    key(Key::erase);
    CHECK_FALSE(shows("Ada (2)"));
    key('z', true);
    CHECK(codes_for(sample_lesson()) == all);

    press("hide");
    CHECK_THAT(text(), Catch::Contains("Pupil 3") && !Catch::Contains("Ada") && !Catch::Contains("Ben"));
    press("export");
    CHECK_THAT(last_asked<Export>(*this).text, Catch::Contains("\"Ben\",2"));
}

TEST_CASE_METHOD(Teacher, "The table tells what a pupil answered, and presents a question", "[class]") {
    shelve({class_sample("lesson-1.class")});
    open(class_screen(sample_lesson()));
    send(PointerMoved{page().find("cell 1 1")->rect.centre()});
    CHECK(shows("Zoë O’Neil: Still in the city"));
    for (const Key arrow : {Key::down, Key::down, Key::left}) key(arrow);
    CHECK_THAT(text(), Catch::Contains("Close the city") && Catch::Contains("No meeple."));
    CHECK(has("remove"));
    check_layout(*this);
    key(Key::right);
    press("present");
    CHECK(app().presenting());
    CHECK(shows("Where is your knight now?"));
    key(Key::escape);
    CHECK(has("export"));
}

TEST_CASE_METHOD(Teacher, "A wrong answer can be counted as right for all who gave it, and as wrong again", "[class]") {
    using Catch::Contains;
    const auto csv = [&] {
        press("export");
        return last_asked<Export>(*this).text;
    };
    open(class_screen(sample_lesson()));
    send(Pasted{lesson_code("Ada", "pass") + ' ' + lesson_code("Ben", "pass") + ' ' +
                code_of(sample_lesson(), {"Cy", {played({"place E 0,1 90", "pass"})}})});
    CHECK_THAT(text(), Contains("Wrong: 2 pupils") && Contains("Wrong: 1 pupil"));
    const std::string before = csv();
    press("allow");
    CHECK(shows("Counted as right: 2 pupils"));
    CHECK_THAT(csv(), Contains("\"Ada\",2,1,1") && Contains("\"Ben\",2,1,1") && Contains("\"Cy\",0,0"));
    press("allow");
    CHECK(csv() == before);

    press("cell 2 0");
    press("allow");
    check_layout(*this);
    press("cell 2 0");
    press("remove");
    key(Key::escape);
    open(class_screen(sample_lesson()));
    send(Pasted{code_of(sample_lesson(), {"Di", {played({"place E 0,1 90", "pass"})}})});
    CHECK_THAT(csv(), Contains("\"Di\",1,1") && Contains("\"Ada\",1,0,1"));
}

TEST_CASE("What a table counts as right is right on its slides too", "[class]") {
    const Assignment& lesson = sample_lesson();
    const Attempt move = played({"place E 0,1 90", "pass"}), pick = picked_in_sample("In the box");
    const std::vector codes{symbols_in(code_of(lesson, {"Cy", {move, pick}}))};
    std::vector<std::string> allowed;
    toggle_allowed(allowed, lesson, 0, move);
    toggle_allowed(allowed, lesson, 1, pick);
    const ClassTable table = class_table_of(lesson, codes, allowed);
    CHECK(table.pupils[0].marks == std::vector{Marked::allowed, Marked::allowed});
    const Assignment shown = as_marked(lesson, table);
    CHECK(is_right(shown, 0, move));
    CHECK_FALSE(is_right(shown, 0, played({"place E 0,-1 180", "pass"})));

    Driver driver;
    present(driver.app(), shown, 1);
    driver.wait(0.1);
    const std::string answer = "answer " + std::to_string(std::get<Picked>(pick).choice);
    driver.press(answer);
    driver.wait(0.1);
    CHECK_FALSE(driver.has(answer));  // the question is solved
}

TEST_CASE("A lesson about tiles alone has no right move with a meeple", "[class]") {
    const Assignment task = *read_assignment(
        "bastide-assignment 1\nbastide-lesson 1\ntitle: Any\ntable\ntiles: D 0,0 0\ntask: Lay it.\n"
        "solution: place B 0,1 0; pass\naccept: at 0,1\nwrong: No.\ndone: Yes.\n");
    CHECK(Asked(task, 0).right_moves().size() == 1);
}

TEST_CASE_METHOD(Teacher, "Every right move of a task is told", "[class]") {
    const Assignment open_task = *read_assignment(
        "bastide-assignment 1\nbastide-lesson 1\ntitle: Any\ntable\ntiles: D 0,0 0\ntask: Lay it.\n"
        "solution: place E 0,-1 180; meeple city S\naccept: place E 0,1 90; pass\nwrong: No.\ndone: Yes.\n");
    open(class_screen(open_task));
    send(Pasted{code_of(open_task, {"Ada"})});
    CHECK_THAT(text(), Catch::Contains("One of 2 right moves") && Catch::Contains("B1, B3") &&
                           Catch::Contains("Tile on B3, turned by 90°"));
}

TEST_CASE_METHOD(Teacher, "A table keeps the day that it went out, and what was counted as right", "[class]") {
    shelve({class_sample("lesson-1.class")});
    open(hand_ins_screen());
    send(Pasted{code_of(sample_lesson(), {"Cy", {played({"place E 0,1 90", "pass"})}})});
    CHECK(shows("5 hand-ins"));
    CHECK(shows("2 March 2026, 08:05"));
    press("class 0");
    press("question 0");
    CHECK(shows("Counted as right"));
}

TEST_CASE_METHOD(Teacher, "A large class fits, with its headings kept", "[class]") {
    Assignment long_quiz{"A long quiz", std::vector<QuizQuestion>(22, sample_quiz().quiz()->front())};
    ClassRecord record = new_class_for(long_quiz);
    Dice dice(3);
    for (int pupil = 0; pupil < sweep(35, 25); ++pupil)
        record.codes.push_back(symbols_in(
            code_of(long_quiz, random_quiz_work(long_quiz, "Maximiliane " + std::to_string(pupil + 10), dice))));
    shelve({write_class(record)});
    open(class_screen(long_quiz));
    key(Key::end);
    const Page whole = page();
    CHECK(whole.find("question 0") != nullptr);
    CHECK(whole.find("total 21") != nullptr);
    CHECK(whole.find("cell " + std::to_string(record.codes.size() - 1) + " 21") != nullptr);
    CHECK(whole.find("cell 0 0") == nullptr);
    check_layout_in(*this, Language::german, least_size);
    CHECK(has("earlier") != has("later"));
}

TEST_CASE_METHOD(Teacher, "Past a limit, or with no code, a text is refused with the reason", "[class]") {
    ClassRecord full = new_class_for(sample_lesson());
    for (std::size_t pupil = 0; pupil < most_hand_ins; ++pupil) full.codes.push_back(std::to_string(pupil));
    shelve({write_class(full)});
    open(hand_ins_screen());
    std::string many;
    for (const std::string code = lesson_code("Ada"); many.size() <= 1001 * code.size() + 1001;) many += code + '\n';
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"Hello", "There is no code"},
        {std::string(max_record_bytes + 1, 'x'), "over 1 MB"},
        {many, "more than 1000 codes"},
        {lesson_code("Ada"), "at most 200 hand-ins"}};
    for (const auto& [pasted, reason] : refusals) {
        send(Pasted{pasted});
        CHECK(shows(reason));
    }
    CHECK(codes_for(sample_lesson()) == full.codes);
}

}  // namespace bastide::ui::test
