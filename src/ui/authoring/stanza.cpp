#include "ui/authoring/stanza.hpp"

#include "record/text.hpp"

namespace bastide::ui::authoring {
namespace {

// Any other key, such as a head's, comes before these.
constexpr spelling::Words<21> usual_order{"title",    "rules",  "players", "tiles", "figures", "points", "titles",
                                          "waiting",  "count",  "turn",    "bag",   "play",    "mark",   "list",
                                          "solution", "accept", "answer",  "wrong", "done",    "show",   "short"};

std::string keyed(std::string_view key, const std::string& value) {
    return std::string(key) + (value.empty() ? "" : ": " + value);
}

// What stands before the value, if another value can follow it as it is.
std::optional<std::string> key_as_typed(const Line& line, const std::string& value) {
    if (line.said->value.empty() || value.empty()) return std::nullopt;
    const std::string signs = with_signs_folded(line.text, ":");
    std::size_t at = signs.find_first_not_of(' ', signs.find_first_of(" :", signs.find_first_not_of(' ')));
    if (at != std::string::npos && signs[at] == ':') at = signs.find_first_not_of(' ', at + 1);
    std::string typed = line.text.substr(0, at);
    const Line trial(typed + value);
    return trial.is(line.said->key) && trial.said->value == value ? std::optional(std::move(typed)) : std::nullopt;
}

}  // namespace

Line::Line(std::string written, std::string end) : text(std::move(written)), ending(std::move(end)) {
    LessonFaults unheard;
    said = read_lesson_line(text, 0, unheard);
}

bool Line::is_blank() const { return !said && LessonLine{0, "", text}.prose().empty(); }

std::size_t Stanza::head() const {
    return std::ranges::find_if(lines, [](const Line& line) { return line.said.has_value(); }) - lines.begin();
}

std::vector<std::size_t> Stanza::places(std::string_view key) const {
    std::vector<std::size_t> found;
    for (std::size_t number = 0; number < lines.size(); ++number)
        if (lines[number].is(key)) found.push_back(number);
    return found;
}

std::optional<std::size_t> Stanza::place(std::string_view key) const {
    const std::vector<std::size_t> found = places(key);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string Stanza::value(std::string_view key) const {
    const auto found = place(key);
    return found ? at(*found).value : std::string();
}

LessonSection Stanza::section(LessonFaults& faults) const {
    std::vector<LessonLine> said;
    for (std::size_t number = 1; const Line& line : lines)
        if (auto read = read_lesson_line(line.text, number++, faults)) said.push_back(*std::move(read));
    return {std::move(said), faults};
}

void Stanza::rewrite(std::size_t place, const std::string& value) {
    Line& line = lines[place];
    if (line.said->value == value) return;
    const std::optional<std::string> key = key_as_typed(line, value);
    line = Line(key ? *key + value : keyed(line.said->key, value), line.ending);
}

void Stanza::insert(std::size_t place, std::string_view key, const std::string& value) {
    lines.emplace(lines.begin() + static_cast<std::ptrdiff_t>(place), keyed(key, value));
}

void Stanza::add(std::string_view key, const std::string& value) {
    const std::vector<std::size_t> like = places(key);
    if (!like.empty()) return insert(like.back() + 1, key, value);
    std::size_t after = head();
    for (std::size_t number = after; number < lines.size(); ++number)
        if (lines[number].said && spelling::find(usual_order, at(number).key) < spelling::find(usual_order, key))
            after = number;
    insert(after + 1, key, value);
}

void Stanza::erase(std::size_t place) { lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(place)); }

void Stanza::put(std::string_view key, const std::string& value) {
    const auto found = place(key);
    if (found)
        value.empty() ? erase(*found) : rewrite(*found, value);
    else if (!value.empty())
        add(key, value);
}

void Stanza::set(std::string_view key, const std::vector<std::string>& values) {
    std::vector<std::size_t> found = places(key);
    for (; found.size() > values.size(); found.pop_back()) erase(found.back());
    for (std::size_t number = 0; const std::string& one : values)
        number < found.size() ? rewrite(found[number++], one) : add(key, one);
}

void Stanza::set_aside(std::size_t place) {
    const Line line = lines[place];
    std::vector<Line> comments;
    for (std::string_view rest = line.text; !rest.empty();) {
        std::size_t length = std::min(rest.size(), longest_lesson_line - 2);
        while (!code_points(rest.substr(0, length))) --length;
        comments.emplace_back("# " + std::string(rest.substr(0, length)), line.ending);
        rest.remove_prefix(length);
    }
    erase(place);
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(place), comments.begin(), comments.end());
}

Stanza stanza_headed(std::string_view key, const std::string& value) { return {{Line(), Line(keyed(key, value))}}; }

std::vector<std::string> in_lines(const std::vector<std::string>& items, std::string_view separator) {
    constexpr std::size_t easy_length = 160;
    std::vector<std::string> values;
    for (const std::string& item : items) {
        if (values.empty() || values.back().size() + item.size() > easy_length)
            values.push_back(item);
        else
            values.back().append(separator).append(item);
    }
    return values;
}

std::string written_moves(std::span<const Move> moves) {
    std::string text;
    for (Move move : moves) text += (text.empty() ? "" : "; ") + write_move(move);
    return text;
}

std::optional<std::vector<Move>> moves_in(const std::string& value) {
    std::vector<Move> moves;
    for (const LessonLine& item : LessonLine{0, "", value}.items()) {
        const auto move = read_move(item.value);
        if (!move) return std::nullopt;
        moves.push_back(*move);
    }
    return moves;
}

}  // namespace bastide::ui::authoring
