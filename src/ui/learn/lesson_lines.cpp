#include "ui/learn/lesson_lines.hpp"

#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t longest_lesson_line = 1000;
constexpr std::size_t most_lesson_lines = 2000;

Condition condition_of(const LessonLine& part, const Game& game) {
    using Kind = Condition::Kind;
    const LessonLine said = part.phrase();
    if (said.key == "at") return {.kind = Kind::at, .spot = {said.checked(read_cell(said.value))}};
    if (said.key == "gains") return {.kind = Kind::gains, .points = said.whole_number(0, 9999)};
    if (said.key == "joins") return {.kind = Kind::joins, .spot = said.spot(game)};
    if (said.key == "holds") return {.kind = Kind::holds, .spot = said.spot(game)};
    if (said.key != "claims") return {.move = part.checked(read_move(part.value))};
    const auto ground = spelling::read<SegmentKind>(spelling::segment_kinds, said.value);
    if (!ground) part.fail(say("\"claims\" takes road, city, monastery, garden or field"));
    return {.kind = Kind::claims, .ground = *ground};
}

}  // namespace

void LessonLine::fail(const std::string& reason) const {
    throw BadLesson{say("line {line}: {reason}", {{"line", number}, {"reason", reason}})};
}

std::vector<LessonLine> LessonLine::parts(std::string_view separators) const {
    std::vector<LessonLine> found;
    for (std::size_t from = 0; from < value.size();) {
        const std::size_t to = std::min(value.find_first_of(separators, from), value.size());
        const std::string_view part = trimmed(std::string_view(value).substr(from, to - from));
        if (!part.empty()) found.push_back({number, key, std::string(part)});
        from = to + 1;
    }
    return found;
}

LessonLine LessonLine::phrase() const {
    const std::size_t end = std::min(value.find_first_of(" :"), value.size());
    std::string_view rest = trimmed(std::string_view(value).substr(end));
    if (rest.starts_with(':')) rest = trimmed(rest.substr(1));
    return {number, folded(value.substr(0, end)), std::string(rest)};
}

int LessonLine::whole_number(int least, int most) const {
    const auto read = read_integer<int>(value);
    if (!read || *read < least || *read > most)
        fail(say("\"{word}\" is not a whole number from {least} to {most}",
                 {{"word", excerpt_of(value)}, {"least", least}, {"most", most}}));
    return *read;
}

Rules LessonLine::rules() const {
    Rules read{.farmers = false};
    for (const LessonLine& part : parts(",;")) {
        const LessonLine said = part.phrase();
        if (const auto expansion = spelling::read<Expansion>(spelling::expansions, part.value))
            read.expansions.add(*expansion);
        else if (said.key == "edition")
            read.edition = static_cast<Edition>(said.whole_number(1, 3));
        else if (spelling::same(part.value, "farmers"))
            read.farmers = true;
        else
            fail(say("\"{word}\" is no rule (known: edition 1, edition 2, edition 3, farmers, {expansions})",
                     {{"word", excerpt_of(part.value)},
                      {"expansions", joined({spelling::expansions.begin(), spelling::expansions.end()})}}));
    }
    return read;
}

Colour LessonLine::colour() const {
    const auto read = spelling::read<Colour>(spelling::colours, value);
    if (!read)
        fail(say(
            "\"{word}\" is no colour (known: {colours})",
            {{"word", excerpt_of(value)}, {"colours", joined({spelling::colours.begin(), spelling::colours.end()})}}));
    return *read;
}

Spot LessonLine::spot(const Game& game) const {
    const Spot read = checked(read_spot(value, game.position().tiles));
    const Board& board = game.state().board;
    if (board.segment_of(board.node_at(read)).kind == SegmentKind::river) fail(say("a river is never scored"));
    return read;
}

Pattern LessonLine::pattern(const Game& game) const {
    Pattern read;
    for (const LessonLine& part : parts()) read.push_back(condition_of(part, game));
    return read;
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::vector<LessonLine> lines_of_lesson(std::string_view text) {
    if (text.size() > max_record_bytes) throw BadLesson{describe(RecordError{Fault::too_large})};
    std::vector<LessonLine> lines;
    text = without_byte_order_mark(text);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        LessonLine line{number, "", std::string(text.substr(0, end))};
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));

        const auto length = code_points(line.value);
        if (!length || line.value.find('\0') != std::string::npos) line.fail(say("the file must be saved as UTF-8"));
        if (*length > longest_lesson_line)
            line.fail(say("a line may have at most {most} characters", {{"most", longest_lesson_line}}));
        std::string words;
        for (const LessonLine& word : line.parts(" \t")) words += word.value + ' ';
        line.value = plain_text(trimmed(words));
        if (line.value.empty() || line.value.starts_with('#')) continue;
        if (lines.size() == most_lesson_lines)
            line.fail(say("a lesson may have at most {most} lines", {{"most", most_lesson_lines}}));
        lines.push_back(line.phrase());
    }
    return lines;
}

}  // namespace bastide::ui
