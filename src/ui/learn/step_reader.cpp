#include "record/notation.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t most_choices = 4;

class StepReader {
public:
    StepReader(const LessonSection& section, Game& game, Prose prose, LessonFaults& faults)
        : section_(section), game_(game), prose_(prose), faults_(faults) {}

    LessonStep read() {
        using Kind = LessonStep::Kind;
        step_.kind = *spelling::read<Kind>(step_keys, section_.head().key);
        section_.allow(keys_after(step_.kind));
        if (!section_.all("tiles").empty()) faults_.doubt(Premise::table);  // a new table has lost its head
        if (step_.kind == Kind::game && game_.step() == Step::over)
            faults_.add({section_.head().number, say("the game is already over"), Premise::table});
        step_.begins = game_.now();
        step_.waits = play("play");
        // From version 3, a last tile stays in view unless the author asks for the scoring.
        step_.walks_final_scoring = step_.waits > step_.begins && game_.step() == Step::over &&
                                    (faults_.version() < 3 || game_.record().moves.back().kind == MoveKind::end);
        step_.ends = play("solution");
        faults_.attempt([&] { step_.text = filled_in(section_.need(section_.head().key)); });
        if (step_.kind != Kind::say) faults_.attempt([&] { step_.done = done(); });
        section_.read_each(section_.items("mark"),
                           [&](const LessonLine& cell) { step_.marks.push_back(cell.checked(read_cell(cell.value))); });
        if (const auto shown = section_.find("show")) faults_.attempt([&] { step_.shown = shown->spot(game_); });
        if (const auto list = section_.find("list")) faults_.attempt([&] { read_list(*list); });
        if (step_.kind == Kind::task) read_task();
        if (step_.kind == Kind::ask) read_choices();
        return std::move(step_);
    }

private:
    static std::vector<std::string> keys_after(LessonStep::Kind kind) {
        switch (kind) {
            case LessonStep::Kind::say: return {"play", "mark", "show", "list", "short"};
            case LessonStep::Kind::task:
                return {"play", "mark", "solution", "accept", "wrong", "done", "show", "list", "short"};
            case LessonStep::Kind::ask:
                return {"play", "mark", "solution", "answer", "wrong", "done", "show", "list", "short"};
            case LessonStep::Kind::game: break;
        }
        return {"done", "short"};
    }

    // After a fault here, the table is no longer the one that the author has in mind.
    template <class Read>
    void attempt_on_table(const Read& read) {
        if (!faults_.attempt(read)) faults_.doubt(Premise::table);
    }

    void make(const LessonLine& move) {
        const auto refusal = game_.play(move.checked(read_move(move.value)));
        if (!refusal) return;
        const std::string reason =
            with_way_out(reason_for(error_for(*refusal, game_.rules()), game_.players()), refusal, game_.state());
        move.fail(say("\"{text}\": {reason}", {{"text", excerpt_of(move.value)}, {"reason", reason}}), Premise::table);
    }

    std::size_t play(std::string_view key) {
        const LessonLine line = section_.find(key).value_or(LessonLine{});
        for (const LessonLine& move : line.items()) attempt_on_table([&] { make(move); });
        attempt_on_table([&] {
            if (game_.step() == Step::figure)
                line.fail(say("the last tile needs a meeple move, or \"pass\""), Premise::table);
        });
        return game_.now();
    }

    std::string filled_in(const LessonLine& line) const {
        return with_braces_filled_in({line.number, "", worded(line.value, prose_)}, step_, game_, faults_);
    }

    std::string done() const {
        const LessonLine line = section_.find("done").value_or(LessonLine{});
        return line.value.empty() ? usual_done(step_.kind) : filled_in(line);
    }

    void read_list(const LessonLine& list) {
        faults_.need_version(3, list.number);
        if (list.word() == "bag")
            step_.lists_bag = true;
        else
            step_.listed_space = list.open_space(game_.state(step_.ends));
    }

    std::span<const Move> solution() const { return std::span(game_.record().moves).subspan(step_.waits); }

    void check_solution() const {
        const LessonLine line = section_.need("solution");
        const std::span<const Move> moves = solution();
        if (moves.empty() || moves.size() != (moves[0].kind == MoveKind::place ? 2 : 1) ||
            moves[0].kind == MoveKind::end || moves[0].kind == MoveKind::leave)
            line.fail(say("a task is one decision: a tile with its meeple move, or one other move"), Premise::table);
    }

    void read_task() {
        attempt_on_table([&] { check_solution(); });
        const Game before = game_.up_to(step_.waits);
        const bool is_played = !faults_.doubts(Premise::table);
        section_.read_each(section_.all("accept"), [&](const LessonLine& accept) {
            step_.accepted.push_back(accept.pattern(before, faults_));
            const Pattern& first = step_.accepted.front();
            if (is_played && step_.accepted.size() == 1 && !is_whole_decision(first) &&
                !matches(first, before.state(), solution()))
                accept.fail(say("the solution itself does not meet this"));
        });
        if (is_played) step_.accepted.push_back(section_.need("solution").pattern(before, faults_));
        section_.read_each(section_.all("wrong"), [&](const LessonLine& wrong) {
            const std::vector<LessonLine> halves = wrong.halves();
            if (halves.empty() || halves.size() > 2) wrong.fail(say("write a reply, or conditions, a | and a reply"));
            Pattern pattern = halves.size() == 2 ? halves[0].pattern(before, faults_) : Pattern();
            step_.replies.push_back({std::move(pattern), filled_in(halves.back())});
        });
    }

    void read_choices() {
        faults_.attempt([&] { step_.choices.push_back({filled_in(section_.need("answer"))}); });
        const std::vector<LessonLine> wrongs = section_.all("wrong");
        section_.read_each(wrongs, [&](const LessonLine& wrong) {
            const std::vector<LessonLine> halves = wrong.halves();
            if (halves.empty() || halves.size() > 2) wrong.fail(say("write the wrong answer, a | and the reply to it"));
            const std::string label = filled_in(halves[0]);
            step_.choices.push_back(
                {label, halves.size() == 2 ? filled_in(halves[1]) : usual_reply(), step_.choices.size()});
            if (std::ranges::count(step_.choices, label, &LessonStep::Choice::label) > 1)
                wrong.fail(say("\"{word}\" is already one of the answers", {{"word", excerpt_of(label)}}),
                           Premise::table);
        });
        if (wrongs.empty() || wrongs.size() >= most_choices)
            faults_.add({section_.head().number,
                         say("a question needs 1 to {most} wrong answers", {{"most", most_choices - 1}})});
        // Shortest first puts numbers in order, and gives nothing away.
        std::ranges::sort(step_.choices, {},
                          [](const LessonStep::Choice& one) { return std::pair(one.label.size(), one.label); });
    }

    const LessonSection& section_;
    Game& game_;
    Prose prose_;
    LessonFaults& faults_;
    LessonStep step_;
};

}  // namespace

std::string usual_done(LessonStep::Kind kind) {
    return kind == LessonStep::Kind::game ? say("That is the end of the game.") : say("That is right.");
}

std::string usual_reply() { return say("Not quite. Try again."); }

LessonStep read_lesson_step(const LessonSection& section, Game& table, Prose prose, LessonFaults& faults) {
    return StepReader(section, table, prose, faults).read();
}

}  // namespace bastide::ui
