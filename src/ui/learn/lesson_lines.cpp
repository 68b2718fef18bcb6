#include "ui/learn/lesson_lines.hpp"

#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/odds.hpp"
#include "rules/spelling.hpp"
#include "rules/state.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr spelling::Words<28> lesson_keys{"title",   "summary",  "chapter", "table",   "rules", "players", "tiles",
                                          "figures", "turn",     "bag",     "say",     "task",  "ask",     "game",
                                          "play",    "solution", "accept",  "answer",  "wrong", "done",    "mark",
                                          "show",    "points",   "titles",  "waiting", "count", "list",    "short"};

// "3 at 1,0"
Condition leaves_condition(const LessonLine& said, const Game& game) {
    const LessonLine most = said.phrase();
    const LessonLine where = most.phrase();
    const int tiles = LessonLine{said.number, "", most.key}.whole_number(0, max_tiles);
    LessonLine{said.number, "", where.key}.one_of(spelling::Words<1>{"at"});
    return {.kind = Condition::Kind::leaves, .spot = {where.open_space(game.state())}, .number = tiles};
}

Condition condition_of(const LessonLine& part, const Game& game, LessonFaults& faults) {
    using Kind = Condition::Kind;
    const LessonLine said = part.phrase();
    if (spelling::find(spelling::Words<3>{"finishes", "leaves", "leads"}, said.key))
        faults.need_version(3, part.number);
    if (said.key == "finishes") return {.kind = Kind::finishes, .spot = said.spot(game)};
    if (said.key == "leaves") return leaves_condition(said, game);
    if (said.key == "leads") return {.kind = Kind::leads, .number = said.whole_number(-9999, 9999)};
    if (said.key == "at") return {.kind = Kind::at, .spot = {said.checked(read_cell(said.value))}};
    if (said.key == "gains") return {.kind = Kind::gains, .number = said.whole_number(0, 9999)};
    if (said.key == "joins") return {.kind = Kind::joins, .spot = said.spot(game)};
    if (said.key == "holds") return {.kind = Kind::holds, .spot = said.spot(game)};
    if (said.key != "claims") return {.move = part.checked(read_move(part.value))};
    const auto ground = spelling::read<SegmentKind>(spelling::segment_kinds, said.word());
    if (!ground) part.fail(say("\"claims\" takes road, city, monastery, garden or field"));
    return {.kind = Kind::claims, .ground = *ground};
}

std::string_view without_spaces_round(std::string_view text) {
    const std::string signs = with_signs_folded(text, "");
    const std::string_view kept = trimmed(signs);
    return kept.empty() ? std::string_view() : text.substr(kept.data() - signs.data(), kept.size());
}

// `signs` is the line's value, offset for offset, with the separators as they are to count.
std::vector<LessonLine> split_lesson_line(const LessonLine& line, std::string_view signs, std::string_view separators) {
    std::vector<LessonLine> found;
    for (std::size_t from = 0; from < signs.size();) {
        const std::size_t to = std::min(signs.find_first_of(separators, from), signs.size());
        const std::string_view part = trimmed(signs.substr(from, to - from));
        if (!part.empty())
            found.push_back({line.number, line.key, line.value.substr(part.data() - signs.data(), part.size())});
        from = to + 1;
    }
    return found;
}

bool says_nothing(const LessonLine& said) {
    return said.key.starts_with('#') || (said.key.empty() && said.value.empty());
}

// Reading on with the key that was meant keeps the lines that depend on it from being blamed.
void mend_misspelt_key(const LessonLine& typed, LessonLine& said, LessonFaults& faults) {
    const bool is_key = said.value.empty() || with_signs_folded(typed.value, ":").find(':') != std::string::npos;
    const auto meant = probably_meant(said.key, lesson_keys);
    if (!is_key || !meant || *meant == said.key) return;
    faults.add({said.number,
                describe(RecordError{.fault = Fault::unknown_key, .word = said.key, .meant = std::string(*meant)})});
    said.key = *meant;
}

}  // namespace

Premise premise_of(const RecordError& error) {
    if (!error.refusal) return Premise::none;
    return error.refusal->objection == Objection::not_playing ? Premise::players : Premise::table;
}

void LessonLine::fail(const std::string& reason, Premise premise) const { throw BadLesson{number, reason, premise}; }

std::string_view sign_in_braces(std::string_view text) {
    constexpr std::size_t longest = 6;  // a sign has four bytes at most
    const std::size_t end = text.substr(0, longest).find('}');
    if (!text.starts_with('{') || end == std::string_view::npos) return {};
    const std::string_view sign = text.substr(1, end - 1);
    const bool is_bar = code_points(sign) == 1 && with_signs_folded(sign, "|").starts_with('|');
    return sign == "{" || is_bar ? sign : std::string_view();
}

std::vector<LessonLine> LessonLine::parts(std::string_view separators) const {
    return split_lesson_line(*this, with_signs_folded(value, separators), separators);
}

std::vector<LessonLine> LessonLine::items() const {
    std::string signs = with_signs_folded(value, ",;");
    for (std::size_t at = signs.find(','); at != std::string::npos; at = signs.find(',', at + 1)) {
        const std::size_t next = std::min(signs.find_first_not_of(' ', at + 1), signs.size());
        if ((signs[next] >= 'a' && signs[next] <= 'z') || (signs[next] >= 'A' && signs[next] <= 'Z')) signs[at] = ';';
    }
    return split_lesson_line(*this, signs, ";");
}

std::vector<LessonLine> LessonLine::halves() const {
    std::string signs = with_signs_folded(value, "|");
    for (std::size_t at = signs.find("{|"); at != std::string::npos; at = signs.find("{|", at + 1))
        if (!sign_in_braces(std::string_view(value).substr(at)).empty()) signs[at + 1] = '_';
    return split_lesson_line(*this, signs, "|");
}

LessonLine LessonLine::phrase() const {
    const std::string signs = with_signs_folded(value, ":");
    const std::size_t end = signs.find_first_of(" :");
    std::size_t rest = signs.find_first_not_of(' ', end);
    if (rest != std::string::npos && signs[rest] == ':') rest = signs.find_first_not_of(' ', rest + 1);
    return {number, folded(value.substr(0, end)), value.substr(std::min(rest, value.size()))};
}

std::string LessonLine::word() const { return folded(prose()); }

std::string LessonLine::prose() const {
    constexpr std::array clinging{":", ";", "!", "?", "%", "»"};
    const std::string signs = with_signs_folded(value, "");
    std::string text;
    for (std::size_t from = signs.find_first_not_of(' '); from < signs.size();) {
        const std::size_t gap = std::min(signs.find(' ', from), signs.size());
        text += value.substr(from, gap - from);
        from = signs.find_first_not_of(' ', gap);
        if (from == std::string::npos) break;
        const std::string_view space = std::string_view(value).substr(gap, from - gap);
        const auto comes_next = [&](const char* sign) {
            return std::string_view(value).substr(from).starts_with(sign);
        };
        const bool clings = text.ends_with("«") || std::ranges::any_of(clinging, comes_next);
        text += clings && (space == "\u00A0" || space == "\u202F") ? space : " ";
    }
    return text;
}

int LessonLine::whole_number(int least, int most) const {
    const auto read = read_integer<int>(word());
    if (!read || *read < least || *read > most)
        fail(say("\"{word}\" is not a whole number from {least} to {most}",
                 {{"word", excerpt_of(value)}, {"least", least}, {"most", most}}));
    return *read;
}

void LessonLine::add_rule_to(Rules& rules) const {
    const LessonLine said = phrase();
    if (const auto expansion = spelling::read<Expansion>(spelling::expansions, word()))
        rules.expansions.add(*expansion);
    else if (said.key == "edition")
        rules.edition = static_cast<Edition>(said.whole_number(1, 3));
    else if (word() == "farmers")
        rules.farmers = true;
    else if (word() == "solo")
        rules.solo = true;
    else
        fail(say("\"{word}\" is no rule (known: edition 1, edition 2, edition 3, farmers, solo, {expansions})",
                 {{"word", excerpt_of(value)},
                  {"expansions", joined({spelling::expansions.begin(), spelling::expansions.end()})}}));
}

Colour LessonLine::colour() const {
    const auto read = spelling::read<Colour>(spelling::colours, word());
    if (!read)
        fail(say(
            "\"{word}\" is no colour (known: {colours})",
            {{"word", excerpt_of(value)}, {"colours", joined({spelling::colours.begin(), spelling::colours.end()})}}));
    return *read;
}

Seat LessonLine::seat_among(std::span<const Player> players) const {
    const auto player = std::ranges::find(players, colour(), &Player::colour);
    if (player == players.end())
        fail(say("no one plays {colour} at this table", {{"colour", value}}), Premise::players);
    return seat(player - players.begin());
}

Cell LessonLine::open_space(const State& state) const {
    const Cell cell = checked(read_cell(value));
    if (std::ranges::count(open_cells(state.board), cell) == 0)
        fail(say("{space} is not an empty space beside a tile", {{"space", excerpt_of(value)}}), Premise::table);
    return cell;
}

std::size_t LessonLine::one_of(std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, word());
    if (found == words.end())
        fail(say("\"{word}\" is not one of these: {words}",
                 {{"word", excerpt_of(value)}, {"words", joined({words.begin(), words.end()})}}));
    return found - words.begin();
}

Spot LessonLine::spot(const Game& game) const {
    const Spot read = checked(read_spot(value, game.position().tiles));
    const Board& board = game.state().board;
    if (board.segment_of(board.node_at(read)).kind == SegmentKind::river)
        fail(say("a river is never scored"), Premise::table);
    return read;
}

Pattern LessonLine::pattern(const Game& game, LessonFaults& faults) const {
    Pattern read;
    for (const LessonLine& part : items()) faults.attempt([&] { read.push_back(condition_of(part, game, faults)); });
    return read;
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view take_lesson_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
    return line;
}

std::optional<LessonLine> read_lesson_line(std::string_view line, std::size_t number, LessonFaults& faults) {
    LessonLine typed{number, "", std::string(without_spaces_round(line))};
    if (code_points(typed.value) > longest_lesson_line) {
        faults.close_line({number, say("a line may have at most {most} characters", {{"most", longest_lesson_line}})});
        typed.value = std::string(cut_to(typed.value, longest_lesson_line));
    }
    typed.value = plain_text(typed.prose());
    LessonLine said = typed.phrase();
    if (says_nothing(said)) return std::nullopt;
    mend_misspelt_key(typed, said, faults);
    return said;
}

std::vector<LessonLine> lines_of_lesson(std::string_view text, LessonFaults& faults) {
    if (text.size() > max_record_bytes) faults.abandon({0, describe(RecordError{Fault::too_large})});
    std::vector<LessonLine> lines;
    const bool is_utf16 = is_saved_as_utf16(text);
    text = without_byte_order_mark(text);
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_lesson_line(text);
        if (!is_utf16 && line.find('\0') != std::string::npos)
            faults.abandon({number, say("the file is damaged: it holds a zero byte")});
        if (!is_utf8_text(line)) faults.abandon({number, say("the file must be saved as UTF-8")});
        std::optional<LessonLine> said = read_lesson_line(line, number, faults);
        if (!said) continue;
        if (lines.size() == most_lesson_lines)
            faults.abandon({number, say("a lesson may have at most {most} lines", {{"most", most_lesson_lines}})});
        lines.push_back(*std::move(said));
    }
    return lines;
}

std::string first_key_of(std::string_view text) {
    for (text = without_byte_order_mark(text); !text.empty();) {
        const LessonLine line{0, "", std::string(without_spaces_round(take_lesson_line(text)))};
        if (const LessonLine said = line.phrase(); !says_nothing(said)) return said.key;
    }
    return {};
}

}  // namespace bastide::ui
