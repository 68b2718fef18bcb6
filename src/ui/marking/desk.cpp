#include "ui/marking/desk.hpp"

#include "record/progress.hpp"
#include "record/text.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/classwork/link.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string name_for_messages(const FileText& file) {
    constexpr std::size_t longest = 80;
    return std::string(cut_to(plain_text(file.name), longest));
}

std::optional<Assignment> assignment_to_mark_in(const FileText& file) {
    if (is_assignment(file)) {
        auto assignment = read_assignment(file.text);
        return assignment ? std::optional(std::move(*assignment)) : std::nullopt;
    }
    if (!is_lesson(file)) return std::nullopt;
    auto lesson = read_lesson(file.text, prose_of(file.text));
    return lesson ? std::optional(assignment_of(std::move(*lesson))) : std::nullopt;
}

bool opens_elsewhere(const FileText& file) {
    return file.failure || is_assignment(file) || is_lesson(file) || folded(file.name).ends_with(".bastide") ||
           folded(file.name).ends_with(progress_extension);
}

}  // namespace

void Desk::take(App& app, std::string_view text, const std::string& file) {
    const bool has_new_strays = inbox_.take(app, text, file);
    if (has_new_strays && app.is_on_top(*this))
        app.push(strays_dialog(*this));
    else if (inbox_.has_receipt() && (app.is_on_top(*this) || inbox_.strays().empty()))
        app.notify(inbox_.receipt());
}

void Desk::open_class(App& app, const Assignment& assignment) {
    while (!app.is_on_top(*this)) app.pop();
    const std::uint64_t fingerprint = fingerprint_of(assignment);
    if (inbox_.is_for(fingerprint)) return;
    note_handed_out(app, assignment);
    std::unique_ptr<Desk> opened = class_desk(assignment);
    Desk& desk = *opened;
    app.push(std::move(opened));
    if (const std::string waiting = inbox_.hand_over(fingerprint); !waiting.empty()) desk.take(app, waiting);
}

void Desk::open_class(App& app, const ClassRecord& record) {
    const auto assignment = read_assignment(record.assignment);
    if (assignment) return open_class(app, *assignment);
    app.warn(say("This assignment cannot be read: {reason}", {{"reason", lines_in(assignment.error()).at(0)}}));
}

void Desk::on_show(App& app) { app.ask(ReadShelf{Shelf::classes}); }

bool Desk::on_key(App& app, const KeyPressed& key) {
    if (!key.control || key.character != 'o' || key.repeat) return false;
    app.ask(OpenFile{.several = true});
    return true;
}

void Desk::on_result(App& app, const Input& result) {
    if (const auto* pasted = std::get_if<Pasted>(&result); pasted != nullptr && app.is_on_top(*this))
        take_pasted(app, pasted->text);
}

void Desk::take_pasted(App& app, const std::string& text) {
    const FileText pasted{"", text};
    if (text.size() > max_record_bytes || !is_link(pasted) || !takes_file(app, pasted)) take(app, text);
}

bool Desk::takes_file(App& app, const FileText& file) {
    const bool is_only_link = is_link(file) && find_codes(file.text, known_tags(app), 1).empty();
    const FileText meant = is_only_link ? file_in_link(file) : file;
    if (const std::optional<Assignment> assignment = assignment_to_mark_in(meant))
        open_class(app, *assignment);
    else if (is_only_link || opens_elsewhere(file))
        return false;
    else
        take(app, file.text, name_for_messages(file));
    return true;
}

View Desk::intake_buttons() {
    const auto strays = static_cast<long long>(inbox_.strays().size());
    return row({button("paste", say("Paste codes"), [](App& app) { app.ask(Paste{}); },
                       {.tone = Tone::primary,
                        .icon = art::Icon::copy,
                        .tip = say("Paste any text with codes in it (Ctrl+V)"),
                        .font = type::note}),
                button("type", say("Type a code"), [this](App& app) { app.push(typing_dialog(*this)); },
                       {.icon = art::Icon::pencil, .font = type::note}),
                button("open", say("Open files…"), [](App& app) { app.ask(OpenFile{.several = true}); },
                       {.icon = art::Icon::folder,
                        .tip = say("The pupils’ files, or an assignment that was handed out elsewhere"),
                        .font = type::note}),
                button("strays", std::to_string(strays), [this](App& app) { app.push(strays_dialog(*this)); },
                       {.tone = Tone::danger,
                        .icon = art::Icon::warning,
                        .tip = say("Not taken in"),
                        .font = type::note,
                        .name = say("Not taken in")})
                    .wide(72)
                    .when(strays > 0)});
}

View Desk::names_switch(const App& app) {
    const bool hides = app.get(setting::hides_pupils);
    const std::string text = say("Hide names");
    return toggle("hide", text, hides, [hides](App& to) { to.set(setting::hides_pupils, !hides); })
        .wide(app.blank_page().width_of(text, type::body) + 70);
}

bool take_hand_ins(App& app, const FileText& file) {
    if (opens_elsewhere(file) || file.text.size() > max_record_bytes) return false;
    const ClassBook book(app);
    const std::vector<FoundCode> found = find_codes(file.text, known_tags(app), most_codes_at_once + 1);
    if (found.empty()) return false;

    const auto has_them_all = [&](const ClassRecord& record) {
        const std::string tag = tag_for(record.fingerprint);
        return std::ranges::all_of(found, [&](const FoundCode& code) { return code.symbols.starts_with(tag); });
    };
    std::unique_ptr<Desk> opened = list_desk();
    if (const auto only = std::ranges::find_if(book.records(), has_them_all); only != book.records().end())
        if (const auto assignment = read_assignment(only->assignment)) opened = class_desk(*assignment);
    Desk& desk = *opened;
    app.push(std::move(opened));
    desk.take(app, file.text, name_for_messages(file));
    return true;
}

}  // namespace bastide::ui
