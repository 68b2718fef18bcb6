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

void join_codes(std::vector<std::string>& codes, const std::vector<std::string>& more) {
    for (const std::string& code : more)
        if (std::ranges::count(codes, code) == 0) codes.push_back(code);
}

std::array<int, 5> when_handed_out(const ClassRecord& record) {
    const LocalTime& time = record.handed_out;
    return {time.year, time.month, time.day, time.hour, time.minute};
}

void join_classes(ClassRecord& record, const ClassRecord& other) {
    join_codes(record.codes, other.codes);
    join_codes(record.allowed, other.allowed);
    if (other.handed_out.year > 0 && when_handed_out(other) < when_handed_out(record))
        record.handed_out = other.handed_out;
}

// "2026-05-17 20:30"
LocalTime class_time_in(std::string_view text) {
    const auto next = [&](char end) { return read_integer<int>(trimmed(take_until(text, end))).value_or(0); };
    return {next('-'), next('-'), next(' '), next(':'), next(':')};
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
    if (const auto [year, month, day, hour, minute] = record.handed_out; year > 0)
        text += fmt::format("date: {}-{:02}-{:02} {:02}:{:02}\n", year, month, day, hour, minute);
    for (const std::string& code : record.allowed) text += "right: " + in_groups(code) + '\n';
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
            join_codes(record.codes, {symbols_in(value)});
        } else if (key == "right") {
            join_codes(record.allowed, {symbols_in(value)});
        } else if (key == "date") {
            record.handed_out = class_time_in(trimmed(value));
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
        if (record->handed_out.year <= 0) record->handed_out = paper.changed;
        const auto twin = std::ranges::find(records_, record->fingerprint, &ClassRecord::fingerprint);
        if (twin != records_.end())
            join_classes(*twin, *record);
        else
            records_.push_back(*std::move(record));
    }
    std::ranges::stable_sort(records_, std::greater(), when_handed_out);
    return true;
}

const ClassRecord* ClassBook::find(std::uint64_t fingerprint) const {
    const auto found = std::ranges::find(records_, fingerprint, &ClassRecord::fingerprint);
    return found == records_.end() ? nullptr : &*found;
}

void store_class(App& app, const ClassRecord& record) {
    std::vector<std::string> names = papers_for(app, record.fingerprint);
    if (names.empty()) names.push_back(new_paper_name(app));
    ClassRecord dated = record;
    if (dated.handed_out.year <= 0) dated.handed_out = app.today();
    store_paper(app, Shelf::classes, names.front(), write_class(dated));
    for (const std::string& name : std::span(names).subspan(1)) erase_paper(app, Shelf::classes, name);
}

void add_to_class(App& app, const ClassRecord& record) {
    const ClassBook book(app);
    const ClassRecord* stored = book.find(record.fingerprint);
    if (stored == nullptr) return store_class(app, record);
    ClassRecord both = *stored;
    join_classes(both, record);
    if (both.codes != stored->codes || both.allowed != stored->allowed) store_class(app, both);
}

void erase_class(App& app, std::uint64_t fingerprint) {
    for (const std::string& name : papers_for(app, fingerprint)) erase_paper(app, Shelf::classes, name);
}

void note_handed_out(App& app, const Assignment& assignment) { add_to_class(app, new_class_for(assignment)); }

}  // namespace bastide::ui
