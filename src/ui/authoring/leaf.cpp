#include "ui/authoring/leaf.hpp"

#include "rules/turn.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::authoring {
namespace {

constexpr std::array doubtable{Premise::players, Premise::table};

// The version is the whole manuscript's affair, so here it is never too low.
LessonFaults faults_of_any_version() {
    LessonFaults faults;
    faults.set_version(newest_lesson_version);
    return faults;
}

Set<Premise> doubts_in(const LessonFaults& faults) {
    Set<Premise> doubts;
    for (Premise premise : doubtable)
        if (faults.doubts(premise)) doubts.add(premise);
    return doubts;
}

LessonStep play_step(const LessonSection& section, TableAt& table, LessonFaults& faults) {
    faults.begin_table();
    for (Premise premise : doubtable)
        if (table.doubts.has(premise)) faults.doubt(premise);
    LessonStep step = read_lesson_step(section, table.game, Prose::as_written, faults);
    table.doubts = doubts_in(faults);
    return step;
}

class Drafter {
public:
    Drafter(const Stanza& stanza, StepReading& reading)
        : stanza_(stanza), reading_(reading), draft_(reading.draft), kind_(reading.step.kind) {}

    void fill() {
        using Kind = StepDraft::Kind;
        const LessonStep& step = reading_.step;
        draft_.kind =
            reading_.scores ? Kind::scores : for_this(kind_, Kind::show, Kind::task, Kind::question, Kind::game);
        draft_.marks = step.marks;
        draft_.shown = step.shown;
        draft_.lists_bag = step.lists_bag;
        draft_.has_unchecked_words = std::ranges::any_of(stanza_.lines, is_unchecked_comment);
        fill_sentences();
        if (kind_ == LessonStep::Kind::task) fill_task();
        fill_position();
    }

private:
    using Part = SentenceSlot::Part;

    Sentence sentence_of(const std::string& spelt, Part part, const std::string& engines = {}) const {
        if (spelt.empty()) {
            const std::string stock = stock_sentence(kind_, {part});
            return {stock, stock, true};
        }
        Sentence read{as_typed(spelt), as_typed(spelt), spelt == engines || is_stock_sentence(spelt, kind_, part)};
        LessonFaults faults = faults_of_any_version();
        faults.attempt([&] {
            std::string filled = with_braces_filled_in({0, "", spelt}, reading_.step, reading_.end.game, faults);
            if (faults.empty()) read.reads = std::move(filled);
        });
        return read;
    }

    void fill_sentences() {
        const ScoresWording engines = reading_.scores.value_or(ScoresWording{});
        draft_.text = sentence_of(stanza_.at(stanza_.head()).value, Part::text, engines.text);
        if (kind_ == LessonStep::Kind::say) return;
        draft_.done = sentence_of(stanza_.value("done"), Part::done, engines.done);
        if (kind_ != LessonStep::Kind::ask) return;
        draft_.answer = sentence_of(stanza_.value("answer"), Part::answer, engines.answer);
        for (std::size_t place : places_of_wrongs(stanza_, kind_)) {
            const WrongLine line = WrongLine::in(stanza_.at(place).value, kind_);
            const ScoresWording::Wrong* ours = engines.wrong_called(line.first);
            draft_.wrongs.push_back(
                {.answer = sentence_of(line.first, Part::wrong, ours != nullptr ? ours->first : ""),
                 .reply = sentence_of(line.reply, Part::reply, ours != nullptr ? ours->reply : "")});
        }
    }

    StepDraft::Moves moves_meant_by(const std::string& conditions) const {
        const auto pattern = pattern_in(conditions, draft_.table);
        if (!pattern) return {.unreadable = conditions};
        return {.pattern = *pattern, .played = playable(conditions)};
    }

    std::vector<Move> playable(const std::string& value) const {
        const std::vector<Move> moves = moves_in(value).value_or(std::vector<Move>{});
        const bool is_whole = !moves.empty() && moves.size() == (moves.front().kind == MoveKind::place ? 2 : 1);
        return is_whole && !first_refusal(draft_.table.state(), moves) ? moves : std::vector<Move>{};
    }

    void fill_task() {
        draft_.solution = playable(stanza_.value("solution"));
        for (std::size_t place : places_of_accepted(stanza_))
            draft_.accepted.push_back(moves_meant_by(stanza_.at(place).value));
        for (std::size_t place : places_of_wrongs(stanza_, kind_)) {
            const WrongLine line = WrongLine::in(stanza_.at(place).value, kind_);
            draft_.wrongs.push_back(
                {.moves = moves_meant_by(line.first), .reply = sentence_of(line.reply, Part::reply)});
        }
        const auto other = place_of_other_reply(stanza_);
        draft_.other_reply =
            sentence_of(other ? WrongLine::in(stanza_.at(*other).value, kind_).reply : "", Part::other_reply);
    }

    void fill_position() {
        const LessonStep& step = reading_.step;
        const Game& game = reading_.end.game;
        // Opening moves that the table refuses may fit again once it has been rearranged.
        auto [position, moment] = footing_of(game, reading_.has_faulty_play ? step.begins : step.waits);
        const std::span<const Move> lead_in = std::span(game.record().moves).subspan(moment, step.waits - moment);
        draft_.position = std::move(position);
        draft_.lead_in.assign(lead_in.begin(), lead_in.end());
        reading_.position_moment = moment;
        const std::vector<Move> solution = moves_in(stanza_.value("solution")).value_or(std::vector<Move>{});
        if (draft_.position.deck.empty() && lead_in.empty() && !solution.empty() && solution.front().draws() &&
            draft_.table.state().bag.count(solution.front().tile) > 0)
            draft_.position.deck = {solution.front().tile};
    }

    const Stanza& stanza_;
    StepReading& reading_;
    StepDraft& draft_;
    LessonStep::Kind kind_;
};

std::vector<std::string> lines_only_the_file_shows(const Leaf& leaf, const StepDraft& draft) {
    std::vector<std::string> kept;
    for (const Stanza* stanza : {&leaf.table, &leaf.step})
        for (const Line& line : stanza->lines)
            if ((!line.said && !line.is_blank() && !is_unchecked_comment(line)) || line.is("short") ||
                line.is("play") || (line.is("list") && !draft.lists_bag) ||
                (line.is("solution") && draft.kind != StepDraft::Kind::task))
                kept.push_back(on_one_line(line.text));
    return kept;
}

}  // namespace

TableReading read_table(const Stanza& table) {
    LessonFaults faults = faults_of_any_version();
    Game game = read_lesson_table(table.section(faults), faults);
    return {{std::move(game), doubts_in(faults)}, faults.found(), faults.needed_version()};
}

StepReading read_step(const Leaf& leaf, const TableAt& start) {
    LessonFaults faults = faults_of_any_version();
    const LessonSection section = leaf.step.section(faults);
    TableAt end = start;
    LessonStep step = play_step(section, end, faults);
    if (TableAt again = start; section.has("short")) play_step(section.shortened(), again, faults);

    StepDraft draft{end.game.up_to(step.waits)};
    const auto opening = moves_in(leaf.step.value("play"));
    const bool has_faulty_play = !opening || opening->size() != step.waits - step.begins;
    StepReading reading{.start = start,
                        .end = std::move(end),
                        .step = std::move(step),
                        .draft = std::move(draft),
                        .scores = scores_wording_of(leaf.step, start.game),
                        .has_faulty_play = has_faulty_play,
                        .version = faults.needed_version()};
    Drafter(leaf.step, reading).fill();
    reading.draft.kept_lines = lines_only_the_file_shows(leaf, reading.draft);
    tell_faults(reading, leaf, faults.found());
    return reading;
}

std::vector<std::size_t> places_of_wrongs(const Stanza& step, LessonStep::Kind kind) {
    std::vector<std::size_t> places = step.places("wrong");
    if (kind == LessonStep::Kind::task)
        std::erase_if(places,
                      [&](std::size_t place) { return WrongLine::in(step.at(place).value, kind).first.empty(); });
    return places;
}

std::vector<std::size_t> places_of_accepted(const Stanza& step) {
    const auto solution = moves_in(step.value("solution"));
    std::vector<std::size_t> places = step.places("accept");
    if (solution && !solution->empty())
        std::erase_if(places, [&](std::size_t place) { return moves_in(step.at(place).value) == solution; });
    return places;
}

std::optional<std::size_t> place_of_other_reply(const Stanza& step) {
    for (std::size_t place : step.places("wrong"))
        if (WrongLine::in(step.at(place).value, LessonStep::Kind::task).first.empty()) return place;
    return std::nullopt;
}

std::optional<Pattern> pattern_in(const std::string& conditions, const Game& table) {
    LessonFaults faults = faults_of_any_version();
    Pattern pattern = LessonLine{0, "", conditions}.pattern(table, faults);
    return faults.empty() ? std::optional(std::move(pattern)) : std::nullopt;
}

std::optional<Refusal> first_refusal(State state, std::span<const Move> moves) {
    for (Move move : moves) {
        if (auto refusal = refusal_of(state, move)) return refusal;
        play(state, move);
    }
    return std::nullopt;
}

}  // namespace bastide::ui::authoring
