// One assignment's hand-ins: the table, and beside it one question.
#include "ui/classwork/code_symbols.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/kit/focus.hpp"
#include "ui/marking/desk.hpp"
#include "ui/marking/question_panel.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class ClassScreen : public Desk {
public:
    ClassScreen(Assignment assignment, ClassRecord record)
        : Desk(Inbox(record)), assignment_(std::move(assignment)), record_(std::move(record)) {}

    void refresh(App& app) override {
        const std::pair look(app.get(setting::hides_pupils), app.language());
        const bool is_restyled = std::exchange(look_, look) != look;
        if (!book_.follow(app) && !is_restyled) return;
        const ClassRecord* stored = book_.find(record_.fingerprint);
        record_ = stored != nullptr ? *stored : new_class_for(assignment_);
        const std::string chosen_code = chosen_.pupil && !is_restyled ? table_.pupils[*chosen_.pupil].code : "";
        const bool had_panel = has_panel();
        table_ = class_table_of(assignment_, record_.codes, record_.allowed);
        if (look.first) table_ = without_names(std::move(table_));
        const auto kept = std::ranges::find(table_.pupils, chosen_code, &PupilRow::code);
        chosen_.pupil.reset();
        if (kept != table_.pupils.end()) chosen_.pupil = kept - table_.pupils.begin();
        if (!has_chosen_) chosen_.question = table_.hardest.value_or(0);
        if (has_questions()) panel_.show(assignment_, table_, chosen_);
        if (has_panel() && (!had_panel || focus.starts_with("pupil "))) focus = control_for(chosen_);
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.control && key.character == 's' && !table_.pupils.empty())
            export_table(app);
        else if (key.key == Key::erase && chosen_.pupil && !key.repeat)
            remove_chosen(app);
        else if ((key.is('p') || key.key == Key::f5) && has_panel())
            present_chosen(app);
        else
            return walk(app, key) || Desk::on_key(app, key);
        return true;
    }

    void lay_out(const App& app, Page& page) override {
        constexpr float least_panel = 330, most_panel = 760, present_width = 270, gap = 14;
        backdrop(page);
        const Rect whole = room_for(page, {1600, 1100});
        sheet(page, whole);
        Rect inside = whole.inset(22, 14);
        const Rect head = inside.cut_top(40, 8);
        Rect foot = inside.cut_bottom(button_height, 10);
        keep_notice_on_title(page, head);
        const float width =
            std::floor(std::clamp(inside.width - gap - roomy_width_of(table_), least_panel, most_panel));
        const Rect side = has_panel() ? inside.cut_right(width, gap) : Rect();

        head_view(app).draw(page, head);
        if (table_.pupils.empty())
            invitation().draw(page, inside);
        else if (!has_questions())
            names_view().draw(page, inside);
        else
            lay_out_grid(page, inside,
                         {assignment_, table_, chosen_, [this](App&, TablePlace place) { choose(place); }, scroll_});
        if (has_panel()) {
            panel_
                .view([this](App& to) { remove_chosen(to); },
                      [this](App& to, const Attempt& attempt) { allow(to, attempt); })
                .draw(page, side);
            button(page, "present", foot.cut_right(present_width, gap), say("Present this question"),
                   [this](App& to) { present_chosen(to); }, {.icon = art::Icon::projector, .font = type::note});
        }
        intake_buttons().draw(page, foot);
        page.start_focus_on(has_panel() ? control_for(chosen_) : "paste");
    }

private:
    bool has_questions() const { return !table_.questions.empty(); }
    // An empty table may be on the wall while the class works, so it gives no answer away.
    bool has_panel() const { return has_questions() && !table_.pupils.empty(); }

    // Anywhere else it would cover marks, answers or buttons.
    static void keep_notice_on_title(Page& page, Rect head) {
        page.usher_with([head](const Page&, Rect wanted, Rect subject) {
            const bool is_tip = subject.width > 0;
            return is_tip ? wanted : Rect{head.x + 46, head.y - 4, wanted.width, wanted.height};
        });
    }

    void allow(App& app, const Attempt& attempt) {
        has_chosen_ = true;  // though another may now be the hardest
        ClassRecord changed = record_;
        toggle_allowed(changed.allowed, assignment_, chosen_.question, attempt);
        store_class(app, changed);
    }

    void choose(TablePlace place) {
        chosen_ = place;
        has_chosen_ = true;
        if (place.pupil) focus = control_for(place);
        panel_.show(assignment_, table_, chosen_);
    }

    // The table is one stop for Tab, and the arrows move within it.
    bool walk(App& app, const KeyPressed& key) {
        if (!focus.starts_with("question ") && !focus.starts_with("pupil ")) return false;
        std::size_t question = chosen_.question;
        std::size_t line = chosen_.pupil ? *chosen_.pupil + 1 : 0;
        switch (key.key) {
            case Key::left: question -= question > 0 ? 1 : 0; break;
            case Key::right: question = std::min(question + 1, table_.questions.size() - 1); break;
            case Key::up: line -= line > 0 ? 1 : 0; break;
            case Key::down: line = std::min(line + 1, table_.pupils.size()); break;
            case Key::home: line = 0; break;
            case Key::end: line = table_.pupils.size(); break;
            default: return false;
        }
        choose({question, line > 0 ? std::optional(line - 1) : std::nullopt});
        if (line == 0) scroll_ = 0;
        const Page page = app.page();
        if (const Control* control = page.find(control_for(chosen_))) focus_on(app, *this, page, *control);
        return true;
    }

    void present_chosen(App& app) const { present(app, as_marked(assignment_, table_), chosen_.question); }

    void export_table(App& app) const {
        app.ask(Export{assignment_.title, ExportFormat::csv,
                       csv_of(assignment_, class_table_of(assignment_, record_.codes, record_.allowed))});
    }

    void remove_chosen(App& app) const { remove(app, table_.pupils[*chosen_.pupil]); }

    void remove(App& app, const PupilRow& pupil) const {
        ClassRecord rest = record_;
        const auto place = std::ranges::find(rest.codes, pupil.code) - rest.codes.begin();
        std::erase(rest.codes, pupil.code);
        store_class(app, rest);
        // Back in its place, which tells it from a namesake's. The notice may outlive this screen.
        const auto undo = [rest, place, code = pupil.code](App& to) {
            const ClassBook book(to);
            const ClassRecord* stored = book.find(rest.fingerprint);
            ClassRecord all = stored != nullptr ? *stored : rest;
            std::erase(all.codes, code);
            all.codes.insert(all.codes.begin() + std::min(place, std::ssize(all.codes)), code);
            store_class(to, all);
        };
        app.notify({say("The hand-in of {name} is removed.", {{"name", pupil.name}}), false, say("Undo"), undo});
    }

    View head_view(const App& app) {
        const auto count = static_cast<long long>(table_.pupils.size());
        return row({icon_button("close", art::Icon::left, say("Back (Esc)"), close_screen),
                    label(isolated(assignment_.title), type::section, palette::title).gives_way(),
                    label(say_count("{count} hand-in", "{count} hand-ins", count), type::aside, palette::quiet)
                        .when(count > 0),
                    spring(), names_switch(app),
                    button("export", say("Save as CSV…"), [this](App& to) { export_table(to); },
                           {.icon = art::Icon::save,
                            .enabled = count > 0,
                            .tip = say("For a spreadsheet, with the names"),
                            .font = type::note})},
                   12);
    }

    View invitation() const {
        const auto centred = [](const std::string& text, Font font, Rgba colour) {
            return paragraph(text, font, colour, Align::centre);
        };
        return column({icon(art::Icon::people, 64, palette::rule),
                       centred(say("No hand-in yet"), type::section, palette::title),
                       centred(say("Copy your pupils’ messages and paste them here, with any text round the codes. Or "
                                   "drop their files on this window."),
                               type::body, palette::ink),
                       centred(say("Its codes begin with {tag}", {{"tag", tag_for(record_.fingerprint)}}), type::aside,
                               palette::quiet)},
                      12)
            .centred(420);
    }

    // A lesson that asks nothing can only tell who has read it.
    View names_view() {
        Views names;
        for (const PupilRow& pupil : table_.pupils)
            names.push_back(row({icon(art::Icon::tick, 20, palette::go), label(isolated(pupil.name)).grows(),
                                 icon_button("remove " + std::to_string(names.size()), art::Icon::bin,
                                             say("Remove the hand-in of {name}", {{"name", pupil.name}}),
                                             [this, &pupil](App& app) { remove(app, pupil); })}));
        return scrolling(grid(std::move(names), 3, 16), scroll_);
    }

    Assignment assignment_;
    ClassRecord record_;
    ClassBook book_;
    std::optional<std::pair<bool, Language>> look_;  ///< Whether the table hides names, and its language.
    ClassTable table_;
    TablePlace chosen_;
    bool has_chosen_ = false;  ///< Until then, the chosen question is the hardest.
    QuestionPanel panel_;
    float scroll_ = 0;
};

}  // namespace

std::unique_ptr<Desk> class_desk(const Assignment& assignment) {
    return std::make_unique<ClassScreen>(assignment, new_class_for(assignment));
}

ScreenPtr class_screen(const Assignment& assignment) { return class_desk(assignment); }

}  // namespace bastide::ui
