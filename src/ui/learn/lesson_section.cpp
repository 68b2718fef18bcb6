#include "ui/learn/lesson_section.hpp"

#include "record/text.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

bool opens_section(std::string_view key, bool is_in_heading) {
    return key == "table" || spelling::find(step_keys, key) || (is_in_heading && spelling::find(table_keys, key));
}

LessonSection::LessonSection(std::vector<LessonLine> lines, LessonFaults& faults)
    : lines_(std::move(lines)), faults_(&faults) {
    if (!lines_.empty() && spelling::find(table_keys, head().key))
        lines_.insert(lines_.begin(), {head().number, "table"});
}

bool LessonSection::allow(const std::vector<std::string>& keys) const {
    const auto belongs = [&](const LessonLine& line) { return std::ranges::count(keys, line.key) > 0; };
    const auto rest = std::span(lines_).subspan(1);
    for (const LessonLine& line : rest)
        if (!belongs(line))
            faults_->add(
                {line.number, say("\"{word}\" does not belong after \"{head}\" (allowed: {keys})",
                                  {{"word", excerpt_of(line.key)}, {"head", head().key}, {"keys", joined(keys)}})});
    return std::ranges::all_of(rest, belongs);
}

std::vector<LessonLine> LessonSection::all(std::string_view key) const {
    std::vector<LessonLine> found;
    std::ranges::copy_if(lines_, std::back_inserter(found), [&](const LessonLine& line) { return line.key == key; });
    return found;
}

std::vector<LessonLine> LessonSection::items(std::string_view key, std::string_view separators) const {
    std::vector<LessonLine> found;
    for (const LessonLine& line : all(key))
        std::ranges::move(separators.empty() ? line.items() : line.parts(separators), std::back_inserter(found));
    return found;
}

std::optional<LessonLine> LessonSection::find(std::string_view key) const {
    const std::vector<LessonLine> found = all(key);
    for (std::size_t again = 1; again < found.size(); ++again)
        faults_->add({found[again].number, say("\"{key}\" is given twice", {{"key", key}})});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

LessonLine LessonSection::need(std::string_view key) const {
    const auto line = find(key);
    if (!line || line->value.empty()) line.value_or(head()).fail(say("\"{key}\" is missing or empty", {{"key", key}}));
    return *line;
}

LessonSection LessonSection::shortened() const {
    std::vector<std::string_view> worded_keys{"title", "summary"};
    if (spelling::find(step_keys, head().key)) worded_keys = {head().key, "done", "answer", "wrong", "mark"};
    std::vector<LessonLine> lines;
    read_each(all("short"), [&](const LessonLine& line) {
        faults_->need_version(3, line.number);
        const LessonLine said = line.phrase();
        LessonLine{line.number, "", said.key}.one_of(worded_keys);
        lines.push_back(said);
    });
    const LessonSection own(lines, *faults_);
    for (const LessonLine& line : lines_)
        if (!own.has(line.key)) lines.push_back(line);
    std::ranges::stable_partition(lines, [&](const LessonLine& line) { return line.key == head().key; });
    return {std::move(lines), *faults_};
}

std::vector<LessonSection> sections_of(std::span<const LessonLine> lines, LessonFaults& faults) {
    std::vector<LessonSection> sections;
    const auto opens = [&](const LessonLine& line) { return opens_section(line.key, sections.empty()); };
    for (auto from = lines.begin(); from != lines.end();) {
        const auto to = std::find_if(from + 1, lines.end(), opens);
        sections.emplace_back(std::vector(from, to), faults);
        from = to;
    }
    return sections;
}

}  // namespace bastide::ui
