// Every weight and count here is part of the format.
#include "ui/classwork/code.hpp"

#include "record/characters.hpp"
#include "record/text.hpp"

#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/classwork/code_tape.hpp"
#include "ui/classwork/marks.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

template <std::size_t Count>
using Weights = std::array<std::uint8_t, Count>;

template <class Enum, std::size_t Count>
Enum taped(CodeTape& tape, Enum value, const Weights<Count>& weights) {
    return static_cast<Enum>(tape.one_of(index(value), weights));
}
template <class Enum>
Enum taped(CodeTape& tape, Enum value, std::uint32_t count) {
    return static_cast<Enum>(tape.number(static_cast<std::uint32_t>(value), count));
}

/// Each character is told by what came before it: its case, and its script.
class NameOnTape {
public:
    explicit NameOnTape(CodeTape& tape) : tape_(tape) {}

    std::u32string operator()(std::u32string_view name) {
        while (done_.size() < most_name_length) {
            const char32_t next = character(done_.size() < name.size() ? name[done_.size()] : U'\0');
            if (next == U'\0') break;
            done_ += next;
            if (next >= block_size) block_ = next - next % block_size;
        }
        return done_;
    }

private:
    enum class Kind : std::uint8_t { letter, end, space, ascii, same_block, any };
    static constexpr std::uint32_t block_size = 128, plane_size = 0x10000, end_of_latin = 0x280;

    char32_t first_letter() const {
        const auto is_capital = [&](std::size_t back) {
            return done_.size() >= back && done_[done_.size() - back] >= 'A' && done_[done_.size() - back] <= 'Z';
        };
        const bool begins_word = done_.empty() || done_.back() == ' ' || done_.back() == '-';
        return begins_word || (is_capital(1) && is_capital(2)) ? 'A' : 'a';
    }

    Kind kind_for(char32_t point) const {
        if (point == U'\0') return Kind::end;
        if (point == ' ') return Kind::space;
        if (point >= first_letter() && point < first_letter() + 26) return Kind::letter;
        if (point < block_size) return Kind::ascii;
        return point - point % block_size == block_ ? Kind::same_block : Kind::any;
    }

    char32_t character(char32_t point) {
        constexpr Weights<6> in_latin{48, 8, 3, 2, 2, 1}, in_other_script{1, 5, 2, 1, 20, 3};
        constexpr Weights<26> letters{30, 4,  6, 7, 24, 3,  4, 8, 20, 4, 5, 17, 11,
                                      18, 13, 3, 1, 15, 11, 9, 7, 3,  2, 1, 5,  2};
        const bool is_latin = done_.empty() || block_ < end_of_latin;
        switch (taped(tape_, kind_for(point), is_latin ? in_latin : in_other_script)) {
            case Kind::letter:
                return first_letter() + static_cast<char32_t>(tape_.one_of(point - first_letter(), letters));
            case Kind::end: return U'\0';
            case Kind::space: return ' ';
            case Kind::ascii: return '!' + tape_.number(point - '!', 94);
            case Kind::same_block: return block_ + tape_.number(point - block_, block_size);
            case Kind::any: break;
        }
        const bool is_beyond = tape_.is_rare(point >= plane_size, 8);
        return is_beyond ? plane_size + tape_.number(point - plane_size, 16 * plane_size)
                         : tape_.number(point, plane_size);
    }

    CodeTape& tape_;
    std::u32string done_;
    char32_t block_ = block_size;
};

std::optional<std::string> name_read_from(CodeTape& tape) {
    const std::u32string characters = NameOnTape(tape)({});
    const std::string name = utf8_of(characters);
    return plain_text(name) == name ? std::optional(name) : std::nullopt;
}

/// A decision by what it does, so that the order in which the engine lists moves is of no account.
class DecisionOnTape {
public:
    DecisionOnTape(CodeTape& tape, const Asked& task) : tape_(tape), solution_(task.solution().front()) {
        std::vector<Cell> cells;
        for (const Tile& tile : task.state().board.tiles()) cells.push_back(tile.cell);
        if (cells.empty()) cells.push_back(solution_.cell);
        const auto across = std::ranges::minmax(cells, {}, &Cell::x);
        const auto down = std::ranges::minmax(cells, {}, &Cell::y);
        corner_ = shifted({across.min.x, down.min.y}, -1, -1);
        columns_ = across.max.x - across.min.x + 3;
        rows_ = down.max.y - down.min.y + 3;
    }

    std::vector<Move> operator()(std::vector<Move> moves) {
        moves.resize(solution_.kind == MoveKind::place ? 2 : 1);
        if (moves.size() == 2) {
            const Cell where = cell(moves[0].cell);
            moves[0] = Move::place({solution_.tile, where, taped(tape_, moves[0].rotation, 4)});
        }
        moves.back() = other_move(moves.back());
        return moves;
    }

private:
    Cell cell(Cell value) {
        const std::uint32_t east = tape_.number(value.x - corner_.x, columns_);
        return shifted(corner_, east, tape_.number(value.y - corner_.y, rows_));
    }

    SegmentName segment(SegmentName value) {
        const SegmentKind kind = taped(tape_, value.kind, Weights<6>{6, 5, 1, 4, 2, 1});
        if (kind == SegmentKind::garden) return {kind};
        if (kind == SegmentKind::monastery) return {kind, SegmentName::centre, tape_.is_rare(value.is_shrine, 4)};
        const std::uint32_t edges = kind == SegmentKind::field ? 8 : 4;
        const std::uint32_t port = tape_.number(std::min<std::uint32_t>(value.port, edges), edges + 1);
        return {kind, port == edges ? SegmentName::centre : static_cast<std::uint8_t>(port)};
    }

    Move other_move(Move value) {
        using enum MoveKind;
        // `place`, `end` and `leave` can't be meant.
        Move move{.kind = taped(tape_, value.kind, Weights<15>{0, 1, 1, 0, 0, 26, 26, 1, 1, 1, 2, 2, 1, 1, 1})};
        const auto is = [&](Set<MoveKind> kinds) { return kinds.has(move.kind); };
        if (move.draws()) move.tile = solution_.tile;
        if (is({figure, deploy, send})) move.figure = taped(tape_, value.figure, Weights<5>{12, 1, 1, 1, 1});
        if (is({figure, princess, fairy, deploy, score})) move.segment = segment(value.segment);
        if (is({figure})) move.through_portal = tape_.is_rare(value.through_portal, 16);
        if (is({princess, fairy, dragon, deploy, score}) || move.through_portal) move.cell = cell(value.cell);
        if (is({send, count})) move.quarter = taped(tape_, value.quarter, 4);
        return is({deploy}) ? Move::deploy(move.figure, move.segment, move.cell) : move;
    }

    CodeTape& tape_;
    Move solution_;
    Cell corner_;  ///< Of the tiles' extent with a margin of one.
    std::uint32_t columns_ = 0, rows_ = 0;
};

Scores points_on_tape(CodeTape& tape, const QuizQuestion& question, Scores given) {
    enum class Points : std::uint8_t { right, none, few, many };
    constexpr int few = 20;
    Scores scores{};
    for (std::size_t at = 0; at < question.players().size(); ++at) {
        const Points size = given[at] == question.answer[at] ? Points::right
                            : given[at] == 0                 ? Points::none
                            : given[at] <= few               ? Points::few
                                                             : Points::many;
        switch (taped(tape, size, Weights<4>{6, 2, 7, 1})) {
            case Points::right: scores[at] = question.answer[at]; break;
            case Points::none: break;
            case Points::few: scores[at] = 1 + tape.number(given[at] - 1, few); break;
            case Points::many: scores[at] = tape.number(given[at], most_points_handed_in + 1); break;
        }
    }
    return scores;
}

// By its place in the lesson's file, since the order on the screen goes by the language.
Picked choice_on_tape(CodeTape& tape, const LessonStep& step, Picked given) {
    const auto wrongs = static_cast<std::uint32_t>(step.choices.size() - 1);
    const std::size_t written =
        1 + tape.number(static_cast<std::uint32_t>(step.choices[given.choice].written - 1), wrongs);
    const auto choice = std::ranges::find(step.choices, written, &LessonStep::Choice::written);
    return {static_cast<std::size_t>(choice - step.choices.begin())};
}

template <class Kind>
Kind held_in(const Attempt& attempt) {
    const Kind* held = std::get_if<Kind>(&attempt);
    return held != nullptr ? *held : Kind{};
}

/// `given` is `NoAnswer` or an answer to the question.
Attempt attempt_on_tape(CodeTape& tape, const Asked& asked, const Attempt& given, bool follows_blank) {
    enum class Gist : std::uint8_t { solution, other, blank };
    const Gist gist = is_any<NoAnswer>(given)                       ? Gist::blank
                      : asked.is_same(asked.right_attempt(), given) ? Gist::solution
                                                                    : Gist::other;
    // Whoever ran out of time left all the rest.
    switch (taped(tape, gist, follows_blank ? Weights<3>{2, 1, 13} : Weights<3>{10, 5, 1})) {
        case Gist::solution: return asked.right_attempt();
        case Gist::blank: return NoAnswer{};
        case Gist::other: break;
    }
    if (asked.quiz() != nullptr) return points_on_tape(tape, *asked.quiz(), held_in<Scores>(given));
    if (!asked.is_task()) return choice_on_tape(tape, *asked.step(), held_in<Picked>(given));
    return Played{DecisionOnTape(tape, asked)(held_in<Played>(given).moves)};
}

std::vector<Attempt> attempts_on_tape(CodeTape& tape, const Assignment& assignment, std::vector<Attempt> attempts) {
    attempts.resize(question_count(assignment));
    for (std::size_t at = 0; at < attempts.size(); ++at) {
        const Asked asked(assignment, at);
        attempts[at] = attempt_on_tape(tape, asked, asked.is_answered_by(attempts[at]) ? attempts[at] : NoAnswer{},
                                       at > 0 && is_any<NoAnswer>(attempts[at - 1]));
    }
    return attempts;
}

CodeTape tape_in(std::string_view symbols) {
    return CodeTape(symbols.substr(code_group, symbols.size() - code_group - code_check_length));
}

std::string name_to_hand_in(const HandIn& hand_in) {
    return std::string(trimmed(cut_to(plain_text(trimmed(hand_in.name)), most_name_length)));
}

}  // namespace

std::string code_of(const Assignment& assignment, const HandIn& hand_in) {
    CodeTape tape;
    NameOnTape{tape}(characters_of(name_to_hand_in(hand_in)));
    attempts_on_tape(tape, assignment, hand_in.attempts);
    tape.number(hand_in.lot % hand_in_lots, hand_in_lots);
    std::string symbols = tag_for(fingerprint_of(assignment)) + tape.symbols();
    while (symbols.size() % 2 == 1 || symbols.size() + code_check_length < shortest_code) symbols += '0';
    CodeCheck check;
    check.add(symbols);
    return in_groups(symbols + check.ending());
}

std::string hand_in_file(const Assignment& assignment, const HandIn& hand_in) {
    return plain_text(labelled("Bastide", assignment.title)) + "\n\n" + name_to_hand_in(hand_in) + '\n' +
           code_of(assignment, hand_in) + "\n\n" +
           plain_text(say("For the teacher: drop this file on Bastide, or paste its text under Teach, Hand-ins.")) +
           '\n';
}

std::optional<HandIn> hand_in_from(const Assignment& assignment, std::string_view code) {
    const std::string symbols = symbols_in(code);
    if (!symbols.starts_with(tag_for(fingerprint_of(assignment)))) return std::nullopt;
    return hand_in_under_tag(assignment, symbols);
}

std::optional<HandIn> hand_in_under_tag(const Assignment& assignment, std::string_view symbols) {
    if (!is_sound_code(symbols)) return std::nullopt;
    CodeTape tape = tape_in(symbols);
    std::optional<std::string> name = name_read_from(tape);
    if (!name) return std::nullopt;
    HandIn hand_in{*std::move(name), attempts_on_tape(tape, assignment, {})};
    hand_in.lot = tape.number(0, hand_in_lots);
    for (std::size_t at = 0; const Attempt& attempt : hand_in.attempts)
        if (const Asked asked(assignment, at++); !is_any<NoAnswer>(attempt) && !asked.is_answered_by(attempt))
            return std::nullopt;
    return tape.is_used_up() ? std::optional(std::move(hand_in)) : std::nullopt;
}

std::optional<std::string> name_in_code(std::string_view symbols) {
    if (!is_sound_code(symbols) || is_of_later_format(symbols)) return std::nullopt;
    CodeTape tape = tape_in(symbols);
    return name_read_from(tape);
}

}  // namespace bastide::ui
