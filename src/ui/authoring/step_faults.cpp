// What is wrong with a step, for a teacher who never sees its lines.
#include "rules/state.hpp"
#include "ui/authoring/leaf.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/words/names.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::authoring {
namespace {

using FaultPart = StepFault::Part;

class FaultTeller {
public:
    FaultTeller(StepReading& reading, const Leaf& leaf)
        : reading_(reading), draft_(reading.draft), leaf_(leaf), stanza_(leaf.step), kind_(reading.step.kind) {}

    void tell(const std::vector<BadLesson>& faults) {
        tell_of_table();
        tell_of_gaps();
        tell_of_solution();
        tell_of_equal_answers();
        for (const BadLesson& fault : faults) tell_of_line(fault);
        draft_.can_set_faults_aside |= !reading_.places_to_set_aside.empty();
        remind_of_sentences();
        remind_of_moves();
    }

private:
    void fault(FaultPart part, const std::string& words) {
        const StepFault told{part, as_sentences({words})};
        if (std::ranges::count(draft_.faults, told) == 0) draft_.faults.push_back(told);
    }
    void remind(FaultPart part, std::string words) { draft_.reminders.push_back({part, std::move(words)}); }
    bool is_ask() const { return kind_ == LessonStep::Kind::ask; }
    bool is_task() const { return kind_ == LessonStep::Kind::task; }

    void tell_of_table() {
        if (leaf_.table_reading) {
            for (const BadLesson& bad : leaf_.table_reading->faults)
                fault(FaultPart::position, labelled(say("The position"), bad.reason));
            draft_.can_set_faults_aside = !leaf_.table_reading->faults.empty();
        } else if (!reading_.start.doubts.empty()) {
            fault(FaultPart::position,
                  say("This step has no sound position to start from. Mend the step before it, or arrange one here."));
        }
        if (kind_ == LessonStep::Kind::game && reading_.start.game.step() == Step::over)
            fault(FaultPart::position, say("The game is already over. Arrange a position to play from."));
    }

    void tell_of_gaps() {
        const std::size_t wrongs = draft_.wrongs.size();
        const bool lacks_text = stanza_.at(stanza_.head()).value.empty();
        const bool lacks_answer = is_ask() && (stanza_.value("answer").empty() || wrongs == 0);
        if (lacks_text) fault(FaultPart::text, say("This step says nothing yet."));
        if (lacks_answer) fault(FaultPart::answers, say("A question needs a right answer and a wrong one."));
        if (is_ask() && wrongs > most_wrong_answers)
            fault(FaultPart::answers,
                  say("A question can have at most {most} wrong answers.", {{"most", most_wrong_answers}}));
        draft_.can_set_faults_aside |= lacks_text || lacks_answer;
    }

    void tell_of_solution() {
        if (!is_task()) return;
        const auto moves = moves_in(stanza_.value("solution"));
        if (!moves) return;
        if (moves->empty()) return fault(FaultPart::solution, say("Play the solution on the table."));
        const auto refusal = first_refusal(draft_.table.state(), *moves);
        if (!refusal) return;
        told_solution_ = true;
        fault(FaultPart::solution, as_sentences({say("The solution does not work in this position."),
                                                 describe(*refusal, draft_.table.players(), Voice::table),
                                                 say("Play it again, or change the position.")}));
    }

    void tell_of_equal_answers() {
        std::vector<std::string> answers{draft_.answer.reads};
        for (const StepDraft::Wrong& wrong : is_ask() ? draft_.wrongs : std::vector<StepDraft::Wrong>{}) {
            if (std::ranges::count(answers, wrong.answer.reads) > 0) {
                fault(FaultPart::answers, say("Two answers are both “{answer}”. Change one of them.",
                                              {{"answer", excerpt_of(wrong.answer.reads)}}));
                told_.push_back(
                    say("\"{word}\" is already one of the answers", {{"word", excerpt_of(wrong.answer.reads)}}));
            }
            answers.push_back(wrong.answer.reads);
        }
    }

    // The reader's reasons for what has been told above.
    bool is_told(const BadLesson& bad, std::size_t place) const {
        const Line& line = stanza_.lines[place];
        const auto is_missing = [&](std::string_view key) {
            return bad.reason == say("\"{key}\" is missing or empty", {{"key", key}});
        };
        return (told_solution_ && stanza_.place("solution") == place && bad.premise == Premise::table) ||
               (!line.is("short") &&
                (is_missing(stanza_.at(stanza_.head()).key) || is_missing("answer") || is_missing("solution"))) ||
               (line.is("wrong") && std::ranges::count(told_, bad.reason) > 0) ||
               bad.reason == say("the game is already over") ||
               bad.reason == say("a question needs 1 to {most} wrong answers", {{"most", most_wrong_answers}});
    }

    void tell_of_line(const BadLesson& bad) {
        const std::size_t place = bad.line == 0 ? stanza_.head() : bad.line - 1;
        if (is_told(bad, place) && !draft_.faults.empty()) return;
        const Line& line = stanza_.lines[place];
        reading_.places_to_set_aside.insert(place);
        if (place == stanza_.head() || line.is("done"))
            return fault(FaultPart::text, labelled(say("A sentence"), bad.reason));
        const FaultPart part = line.is("play")                                           ? FaultPart::position
                               : is_task() && (line.is("solution") || line.is("accept")) ? FaultPart::solution
                               : is_ask() && (line.is("answer") || line.is("wrong"))     ? FaultPart::answers
                                                                                         : FaultPart::other;
        fault(part, say("In the line “{line}”: {reason}",
                        {{"line", excerpt_of(on_one_line(line.text))}, {"reason", bad.reason}}));
    }

    void remind_of_sentences() {
        const auto is_unwritten = [](const StepDraft::Wrong& wrong) { return wrong.answer.is_stock; };
        if (reading_.scores) {
            if (!reading_.scores->pays_anyone)
                remind(FaultPart::position, say("No one scores yet. Put a meeple on the table."));
        } else if (is_ask() && (draft_.answer.is_stock || std::ranges::any_of(draft_.wrongs, is_unwritten))) {
            draft_.lacks_answer = true;
            remind(FaultPart::answers, say("An answer is still to be written."));
        }
    }

    void remind_of_moves() {
        if (!is_task()) return;
        const auto is_dead = [&](std::size_t place) {
            const std::string& value = stanza_.at(place).value;
            const auto moves = moves_in(stanza_.lines[place].is("wrong") ? WrongLine::in(value, kind_).first : value);
            if (!moves || moves->empty() || moves->front().kind != MoveKind::place) return false;
            const bool has_other_tile = !draft_.solution.empty() && draft_.solution.front().tile != moves->front().tile;
            return has_other_tile || first_refusal(draft_.table.state(), *moves).has_value();
        };
        if (std::ranges::any_of(places_of_accepted(stanza_), is_dead))
            remind(FaultPart::solution, say("One of the other right moves can no longer be played."));
        if (std::ranges::any_of(places_of_wrongs(stanza_, kind_), is_dead))
            remind(FaultPart::solution, say("One of the wrong moves that have a reply can no longer be played."));
    }

    StepReading& reading_;
    StepDraft& draft_;
    const Leaf& leaf_;
    const Stanza& stanza_;
    LessonStep::Kind kind_;
    bool told_solution_ = false;
    std::vector<std::string> told_;
};

}  // namespace

void tell_faults(StepReading& reading, const Leaf& leaf, const std::vector<BadLesson>& faults) {
    FaultTeller(reading, leaf).tell(faults);
}

}  // namespace bastide::ui::authoring
