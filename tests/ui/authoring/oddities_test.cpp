// Lessons as people write them by hand, sound or not, under every kind of edit.
#include "support/sweep.hpp"
#include "ui/authoring/writing.hpp"

namespace bastide::ui::test {
namespace {

// No edit but deleting its step may lose a word that begins with "keep".
const std::array<std::string, 3> odd_lessons{
    "# keepA\n\n  Bastide-Lesson : 3\nTITLE：Odd\nsummary: keepB\nshort title: keepC\n\n\n"
    "table\n# keepD\ntiles: U 0,0 0\n"
    "TABLE\ntiles: d 0,0 0 ;\n# keepE\ntiles: U 1,0 0\nbag: E U V B\n\n"
    "task Close it.\nshort task: keepF\n\tsolution: place E 0,-1 180, meeple city S\naccept: gains 4\n"
    "wrong: at 0,-1 | No knight.\nshort wrong: keepG\n# keepH\n\n"
    "ask: Red has {red total}?\nplay: place U 2,0 0; pass\nanswer: Yes\nwrong: No\nlist: 3,0\nshort done: keepI\n"
    "# keepJ\ngame: Play on.\n\ntable\n# keepK\ntiles: B 0,0 0\n\n# keepL",

    "bastide-lesson 1\ntitel: Faults\nvoice: keepA\ntiles: D 0,0 0\nweather: keepB\nsay: A {set}\nmark: 1,0\n"
    "picture: keepC\ntable\ntiles: D 0,0 0; keepD\npoints: red 2\n# keepE\ntsak: Close it.\n"
    "solution: place E 0,-1 0; pass\nhint: keepF\nwrong: at 0,-1 | a | b\nask:\nplay: keepG\n# keepH\n",

    "bastide-lesson 1\n# keepA\nsay: No table yet.\ncolour: keepB\ntable\nrules: farmers, keepC\ntiles: D 0,0 0\n"
    "task: No solution.\ndone: One\ndone: keepD\nask: Two answers?\nanswer: 1\nanswer: keepE\nwrong: 1\n"};

using Edit = std::pair<std::string, Edited>;

std::vector<Edit> edits_of(const Manuscript& manuscript, std::size_t step) {
    const StepDraft& draft = manuscript.step(step);
    std::vector<Edit> edits{{"title", manuscript.with_title("New")},
                            {"add", manuscript.with_step(step, StepDraft::Kind::scores)},
                            {"copy", manuscript.with_step_copied(step)},
                            {"to first", manuscript.with_step_moved(step, 0)},
                            {"to last", manuscript.with_step_moved(step, manuscript.size() - 1)},
                            {"position", manuscript.with_position(step, with_tile(draft.position, "B 0,1 0"))},
                            {"marks", manuscript.with_marks(step, std::array{Cell{5, 5}})},
                            {"outline", manuscript.with_shown(step, Spot{})},
                            {"bag", manuscript.with_bag_listed(step, true)},
                            {"solution", manuscript.with_solution(step, moves_of("place U -1,0 0; pass"))},
                            {"accept", manuscript.with_accepted(step, moves_of("place E 0,1 180; pass"))},
                            {"refuse", manuscript.with_wrong_move(step, moves_of("place E 0,1 180; pass"))},
                            {"one wrong more", manuscript.with_wrong_answer(step)},
                            {"one wrong less", manuscript.without_wrong(step, 0)},
                            {"mend", manuscript.with_faults_set_aside(step)},
                            {"mend heading", manuscript.with_faults_set_aside({})}};
    for (Slot part : {Slot::text, Slot::done, Slot::answer, Slot::wrong, Slot::reply, Slot::other_reply})
        edits.emplace_back("sentence", manuscript.with_sentence(step, {part}, "New {|"));
    return edits;
}

std::string lost_between(const std::string& before, const std::string& after) {
    std::string lost;
    for (std::size_t at = before.find("keep"); at != std::string::npos; at = before.find("keep", at + 1))
        if (after.find(before.substr(at, 5)) == std::string::npos) lost += before.substr(at, 5);
    return lost;
}

std::vector<std::string> steps_as_drafted(const Manuscript& manuscript) {
    std::vector<std::string> steps;
    for (std::size_t number = 0; number < manuscript.size(); ++number) {
        const StepDraft& draft = manuscript.step(number);
        steps.push_back(draft.text.reads + draft.done.reads + authoring::written_moves(draft.solution) +
                        std::to_string(draft.table.state().board.tiles().size()));
        for (const StepFault& fault : draft.faults) steps.back() += fault.words;
    }
    return steps;
}

}  // namespace

TEST_CASE("No edit loses a line written by hand, and what is saved opens as it was left", "[authoring]") {
    const std::string text = "\xEF\xBB\xBF" + with_line_ends(GENERATE(from_range(odd_lessons)), "\r\n");
    const Manuscript manuscript = made(Manuscript::open(text));
    CHECK(manuscript.is_sound() == (text.find("Odd") != std::string::npos));
    for (std::size_t step = 0; step < manuscript.size(); step += sweep(1, 3)) {
        for (const auto& [name, edited] : edits_of(manuscript, step)) {
            if (!edited) continue;
            const std::string saved = edited->text();
            CAPTURE(step, name, saved);
            CHECK(lost_between(text, saved).empty());
            CHECK(saved.starts_with("\xEF\xBB\xBF"));
            CHECK(std::ranges::count(saved, '\r') == std::ranges::count(saved, '\n'));
            CHECK(edited->is_sound() == static_cast<bool>(read_lesson(saved)));
            CHECK(steps_as_drafted(made(Manuscript::open(saved))) == steps_as_drafted(*edited));
        }
    }
    // Undo goes back to this value.
    CHECK(manuscript.text() == text);
}

}  // namespace bastide::ui::test
