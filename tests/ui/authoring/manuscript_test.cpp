#include "ui/authoring/writing.hpp"
#include "ui/learn/course.hpp"

namespace bastide::ui::test {
namespace {

using Catch::Contains;
using DraftKind = StepDraft::Kind;

const std::string commented_lesson =
    "# By hand\nBastide-Lesson 1\nTITLE :  Two   steps\nsummary: Kept\n\n# The table\ntable\n  tiles: d 0,0 0 ;\n\n"
    "# First\nTask:Close it.\n# inside\nsolution: place E 0,-1 180; meeple city S\ndone: {RED} points.\n# after "
    "first\n\n"
    "# Second\nsay: Look.\nmark: 1,0\n\n# The end";

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

}  // namespace

TEST_CASE("Each of our lessons opens as a sound manuscript, and is saved byte for byte", "[authoring]") {
    for (const CourseLesson& ours : course()) {
        if (ours.track == Track::children) continue;
        CAPTURE(ours.name);
        const Manuscript manuscript = made(Manuscript::open(ours.text));
        CHECK(manuscript.text() == ours.text);
        CHECK(manuscript.is_sound());
        for (std::size_t step = 0; step < manuscript.size(); ++step) {
            CHECK(manuscript.step(step).reminders.empty());
            CHECK(made(manuscript.with_position(step, manuscript.step(step).position)).text() == ours.text);
        }
    }
}

TEST_CASE("An edit changes only its own line, however the file was saved", "[authoring]") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string text =
        GENERATE("", "\xEF\xBB\xBF") + with_line_ends(commented_lesson + GENERATE("", "\n", "\n\n "), end);
    const Manuscript manuscript = made(Manuscript::open(text));
    CHECK(manuscript.text() == text);
    CHECK(manuscript.step(0).done == Sentence{"{RED} points.", "4 points."});
    CHECK(made(manuscript.with_sentence(0, {Slot::text}, "Shut it.")).text() == replaced(text, "Close", "Shut"));
    CHECK(made(manuscript.with_title("One")).text() == replaced(text, "Two   steps", "One"));
    CHECK(made(manuscript.with_shown(1, Spot{})).text() ==
          replaced(text, "mark: 1,0", "mark: 1,0" + end + "show: city N 0,0"));
}

TEST_CASE("Comments travel with their step, which gets the table that it had", "[authoring]") {
    const Manuscript manuscript = made(Manuscript::open(commented_lesson));
    CHECK(made(manuscript.with_step_moved(1, 0)).text() ==
          "# By hand\nBastide-Lesson 2\nTITLE :  Two   steps\nsummary: Kept\n\n"
          "table\ntiles: D 0,0 0; E 0,-1 180\npoints: red 4\nturn: blue\n\n# Second\nsay: Look.\nmark: 1,0\n\n"
          "# The table\ntable\n  tiles: d 0,0 0 ;\n\n# First\nTask:Close it.\n# inside\n"
          "solution: place E 0,-1 180; meeple city S\ndone: {RED} points.\n# after first\n\n# The end");
    CHECK(made(manuscript.without_step(0)).text() ==
          "# By hand\nBastide-Lesson 2\nTITLE :  Two   steps\nsummary: Kept\n\n# The table\ntable\n"
          "  tiles: D 0,0 0; E 0,-1 180\npoints: red 4\nturn: blue\n\n# Second\nsay: Look.\nmark: 1,0\n\n# The end");
}

TEST_CASE("A new step of any kind is sound at once, but for a task's solution", "[authoring]") {
    Manuscript manuscript;
    CHECK(manuscript.faults() == std::vector<std::string>{"The lesson has no step yet."});
    CHECK_FALSE(manuscript.rehearsal());
    for (DraftKind kind : {DraftKind::show, DraftKind::scores, DraftKind::question, DraftKind::game}) {
        manuscript = made(manuscript.with_step(manuscript.size(), kind));
        CHECK(made(Manuscript::open(manuscript.text())).step(manuscript.size() - 1).kind == kind);
        CHECK(manuscript.step(manuscript.size() - 1).text.is_stock);
    }
    CHECK(read_back(manuscript).steps.size() == 4);
    CHECK(manuscript.text().starts_with("bastide-lesson 1\n"));

    manuscript = made(manuscript.with_step(1, DraftKind::task));
    CHECK(manuscript.lesson().error() == "Step 2: Play the solution on the table.");
    CHECK(manuscript.rehearsal()->steps.size() == 4);
    CHECK(manuscript.place_in_rehearsal(3) == 2);
    manuscript = made(manuscript.with_solution(1, moves_of("place E 0,-1 180; meeple city S")));
    CHECK(read_back(manuscript).steps.size() == 5);
    CHECK(made(manuscript.with_step(2, DraftKind::show)).step(2).table.scores() == Scores{{4, 0}});
}

TEST_CASE("A teacher's text stays text", "[authoring]") {
    const std::string typed =
        GENERATE("a | b", "|", "{", "}", "{}", "{|}", "{{}", "{a, b} {green}", "{{red", "a; b", "# 1", "short say: no",
                 ": x:", "a ｜ b ∣ c", "🏰 👩‍🏫", "«\u00A0Où\u202F?\u00A0»", "table", "at 0,0 | no",
                 "\\n \"a\" %s", "كم نقطة؟\u200F", "得分：４；", "\u200B");
    CAPTURE(typed);
    static const Manuscript blank = manuscript_of(
        "tiles: D 0,0 0\nask: ?\nanswer: 1\nwrong: 2\nask: ?\nanswer: 1\nwrong: 2\ntask: !\nsolution: place U 1,0 0; "
        "pass\nwrong: at -1,0 | No");
    Manuscript manuscript = made(blank.with_title(typed));
    for (Slot part : {Slot::text, Slot::done, Slot::answer, Slot::reply})
        manuscript = made(manuscript.with_sentence(0, {part}, typed));
    manuscript = made(manuscript.with_sentence(1, {Slot::wrong}, typed));
    for (Slot part : {Slot::reply, Slot::other_reply}) manuscript = made(manuscript.with_sentence(2, {part}, typed));

    const Lesson lesson = read_back(manuscript);
    const auto choice = [&](std::size_t step, std::size_t written) {
        return *std::ranges::find(lesson.steps[step].choices, written, &LessonStep::Choice::written);
    };
    for (const std::string& read :
         {lesson.title, lesson.steps[0].text, lesson.steps[0].done, choice(0, 0).label, choice(0, 1).reply,
          choice(1, 1).label, lesson.steps[2].replies.at(0).text, lesson.steps[2].replies.at(1).text})
        CHECK(read == typed);
    CHECK(manuscript.step(1).wrongs[0].answer == Sentence{typed, typed});
    CHECK(manuscript.step(2).other_reply == Sentence{typed, typed});
}

TEST_CASE("Line breaks, emptiness, numbers, length and equal answers", "[authoring]") {
    const Manuscript manuscript =
        manuscript_of("table\ntiles: D 0,0 0\nask: ?\nanswer: 1\nwrong: 2 | No\nwrong: 3 | No\ndone: Yes\n");
    const auto text_after = [&](const std::string& typed) {
        return read_back(made(manuscript.with_sentence(0, {Slot::text}, typed))).steps[0].text;
    };
    CHECK(text_after(" one\r\ntable\t\u2028two ") == "one table two");
    CHECK(text_after(" \u00A0\n") == "Which answer is right?");
    CHECK(text_after("\xFF\x1b") == "\uFFFD\uFFFD");
    CHECK(text_after("{red total} of { fit 1,0 }") == "0 of 44");
    CHECK(text_after(std::string(995, 'a')).size() == 995);
    for (const std::string& typed : {std::string(996, 'a'), std::string(400, '{'), std::string(2'000'000, 'a')})
        CHECK_THAT(refusal_in(manuscript.with_sentence(0, {Slot::text}, typed)), Contains("too long"));
    CHECK_THAT(refusal_in(manuscript.with_title(std::string(61, 'a'))), Contains("at most 60"));

    Manuscript emptied = made(manuscript.with_title(""));
    for (SentenceSlot slot :
         {SentenceSlot{Slot::answer}, {Slot::wrong, 1}, {Slot::wrong, 0}, {Slot::reply}, {Slot::done}})
        emptied = made(emptied.with_sentence(0, slot, ""));
    CHECK(read_back(emptied).steps[0].choices.size() == 3);
    CHECK(emptied.step(0).reminders.at(0).words == "An answer is still to be written.");

    const Manuscript twice = made(manuscript.with_sentence(0, {Slot::wrong, 1}, "1"));
    CHECK(twice.step(0).faults ==
          std::vector<StepFault>{{StepFault::Part::answers, "Two answers are both “1”. Change one of them."}});
    CHECK(made(twice.with_sentence(0, {Slot::wrong, 1}, "12")).is_sound());
    CHECK_THAT(refusal_in(made(manuscript.with_wrong_answer(0)).with_wrong_answer(0)), Contains("at most 3"));
    CHECK_THAT(refusal_in(made(manuscript.without_wrong(0, 0)).without_wrong(0, 0)), Contains("a wrong one"));
}

TEST_CASE("A lesson takes sixty steps with a table each, and no more", "[authoring]") {
    std::string body;
    for (int step = 1; step < 60; ++step) body += "table\nsay: Look\n";
    const Manuscript full = made(manuscript_of(body).with_step(0, DraftKind::show));
    CHECK(read_back(full).tables.size() == 60);
    CHECK_THAT(refusal_in(full.with_step_copied(3)), Contains("at most 60 steps"));
    CHECK_THAT(refusal_in(Manuscript::open(full.text() + "say: More")), Contains("at most 60 steps"));
    CHECK_THAT(refusal_in(Manuscript::open("bastide-lesson 4")), Contains("version 4"));
    CHECK_THAT(refusal_in(Manuscript::open("{}")), Contains("a lesson begins with"));
}

TEST_CASE("An unsound lesson opens with each fault at its step, and has a way out", "[authoring]") {
    const std::string text =
        "bastide-lesson 1\ntitel: Faults\nvoice: soft\ntable\ntiles: Zz 0,0 0\ntable\ntiles: D 0,0 0; U 0,-1 0\nsay: A "
        "{set}\nmark: here\n"
        "table\ntiles: D 0,0 0\npoints: red 2\nsay: Sound\ntsak: Close it.\nsolution: place E 0,-1 180; pass\naccept: "
        "claims tower\n"
        "wrong: at 0,-1 | a | b\nask:\n# " +
        std::string(1200, 'x') + "\nsay: " + std::string(1200, 'y');
    Manuscript manuscript = made(Manuscript::open(text));
    CHECK(manuscript.text() == text);
    CHECK(manuscript.faults().size() == 4);
    std::vector<std::size_t> faults;
    for (std::size_t step = 0; step < manuscript.size(); ++step) faults.push_back(manuscript.step(step).faults.size());
    CHECK(faults == std::vector<std::size_t>{3, 0, 3, 2, 2});

    manuscript = made(manuscript.with_faults_set_aside({}));
    for (std::size_t step = 0; step < manuscript.size(); ++step)
        manuscript = made(manuscript.with_faults_set_aside(step));
    const Lesson lesson = read_back(manuscript);
    CHECK(lesson.title == "Faults");
    CHECK(lesson.steps[0].text == "A {set}");
    CHECK(lesson.steps[2].replies.at(0).text == "a | b");
    for (const char* kept :
         {"# voice: soft", "# tiles: Zz", "# tiles: D 0,0 0; U 0,-1 0", "# mark: here", "# accept: claims tower"})
        CHECK_THAT(manuscript.text(), Contains(kept));
}

TEST_CASE("One of our lessons is edited in the language being spoken", "[authoring]") {
    const Speaking speaking(Language::german);
    const CourseLesson& ours = course()[lesson_called("strategy-winning-fields")];
    const std::string text = made(Manuscript::open(ours.text)).translated().text();
    for (LessonForm form : {LessonForm::full, LessonForm::short_form}) {
        const Lesson own = *read_lesson(text, Prose::as_written, form);
        const Lesson shipped = *read_lesson(ours.text, Prose::translated, form);
        CHECK(own.title == shipped.title);
        CHECK(own.steps[0].done == shipped.steps[0].done);
        CHECK(own.steps[0].replies[0].text == shipped.steps[0].replies[0].text);
    }
}

}  // namespace bastide::ui::test
