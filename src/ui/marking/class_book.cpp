#include "ui/marking/class_book.hpp"

#include <fmt/core.h>

#include "record/text.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/classwork/doors.hpp"

namespace bastide::ui {
namespace {

constexpr std::string_view class_head = "bastide-class 1";

void join_codes(ClassRecord& record, const std::vector<std::string>& codes) {
    for (const std::string& code : codes)
        if (std::ranges::count(record.codes, code) == 0) record.codes.push_back(code);
}

std::optional<std::uint64_t> fingerprint_in(std::string_view hex) {
    std::uint64_t number = 0;
    const auto [end, problem] = std::from_chars(hex.data(), hex.data() + hex.size(), number, 16);
    return problem == std::errc() && end == hex.data() + hex.size() ? std::optional(number) : std::nullopt;
}

std::vector<std::string> papers_for(const App& app, std::uint64_t fingerprint) {
    std::vector<std::string> names;
    for (const Paper& paper : app.shelves().on(Shelf::classes))
        if (const auto record = read_class(paper.text); record && record->fingerprint == fingerprint)
            names.push_back(paper.name);
    return names;
}

}  // namespace

ClassRecord new_class_for(const Assignment& assignment) {
    return {fingerprint_of(assignment), plain_text(assignment.title), write_assignment(assignment)};
}

std::string write_class(const ClassRecord& record) {
    std::string text =
        fmt::format("{}\ntitle: {}\nfingerprint: {:016x}\n", class_head, record.title, record.fingerprint);
    for (const std::string& code : record.codes) text += "code: " + in_groups(code) + '\n';
    return text + '\n' + record.assignment;
}

std::optional<ClassRecord> read_class(std::string_view text) {
    if (trimmed(folded(take_until(text, '\n'))) != class_head) return std::nullopt;
    ClassRecord record;
    std::optional<std::uint64_t> fingerprint;
    while (!text.empty()) {
        const std::string_view from_here = text;
        std::string_view value = take_until(text, '\n');
        const std::string key(trimmed(folded(take_until(value, ':'))));
        if (key == "title") {
            record.title = cut_to(plain_text(trimmed(value)), max_title_length);
        } else if (key == "fingerprint") {
            fingerprint = fingerprint_in(trimmed(value));
        } else if (key == "code") {
            join_codes(record, {symbols_in(value)});
        } else if (!key.empty()) {
            record.assignment = from_here;
            break;
        }
    }
    if (!fingerprint || !is_assignment({"", record.assignment})) return std::nullopt;
    record.fingerprint = *fingerprint;
    return record;
}

bool ClassBook::follow(const App& app) {
    const std::span<const Paper> papers = app.shelves().on(Shelf::classes);
    if (std::ranges::equal(papers, papers_, {}, &Paper::text, &Paper::text)) return false;
    papers_.assign(papers.begin(), papers.end());
    records_.clear();
    unread_ = 0;
    for (const Paper& paper : papers) {
        std::optional<ClassRecord> record = read_class(paper.text);
        if (!record) {
            ++unread_;
            continue;
        }
        record->changed = paper.changed;
        const auto twin = std::ranges::find(records_, record->fingerprint, &ClassRecord::fingerprint);
        if (twin != records_.end())
            join_codes(*twin, record->codes);
        else
            records_.push_back(*std::move(record));
    }
    return true;
}

const ClassRecord* ClassBook::find(std::uint64_t fingerprint) const {
    const auto found = std::ranges::find(records_, fingerprint, &ClassRecord::fingerprint);
    return found == records_.end() ? nullptr : &*found;
}

void store_class(App& app, const ClassRecord& record) {
    std::vector<std::string> names = papers_for(app, record.fingerprint);
    if (names.empty()) names.push_back(new_paper_name(app));
    store_paper(app, Shelf::classes, names.front(), write_class(record));
    for (const std::string& name : std::span(names).subspan(1)) erase_paper(app, Shelf::classes, name);
}

void add_to_class(App& app, const ClassRecord& record) {
    const ClassBook book(app);
    const ClassRecord* stored = book.find(record.fingerprint);
    if (stored == nullptr) return store_class(app, record);
    ClassRecord both = *stored;
    join_codes(both, record.codes);
    if (both.codes != stored->codes) store_class(app, both);
}

void erase_class(App& app, std::uint64_t fingerprint) {
    for (const std::string& name : papers_for(app, fingerprint)) erase_paper(app, Shelf::classes, name);
}

void note_handed_out(App& app, const Assignment& assignment) { add_to_class(app, new_class_for(assignment)); }

}  // namespace bastide::ui
