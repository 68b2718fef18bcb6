// The assignments that were handed out from here.
#include "ui/classwork/code_symbols.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/marking/desk.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

class HandInsScreen : public Desk {
public:
    HandInsScreen() : Desk(Inbox()) {}

    void refresh(App& app) override { book_.follow(app); }

    void lay_out(const App& app, Page& page) override {
        backdrop(page);
        const Rect inside = dialog(page, say("Hand-ins"), {940, 680});
        page.keep_notice_below(inside.bottom() - 150);
        Views rows;
        for (const ClassRecord& record : book_.records())
            rows.push_back(class_row(record, std::to_string(rows.size())));
        const bool is_empty = rows.empty();
        const std::string unread =
            say_count("{count} table is damaged or from a newer Bastide, and is left as it is.",
                      "{count} tables are damaged or from a newer Bastide, and are left as they are.",
                      static_cast<long long>(book_.unread()));
        column({is_empty ? invitation().grows() : scrolling(column(std::move(rows), 6), scroll_),
                paragraph(unread, type::note, palette::warning, Align::centre).when(book_.unread() > 0),
                paragraph(say("Paste the codes or drop the files here, in any order. Each finds its own assignment."),
                          type::aside, palette::quiet, Align::centre)
                    .when(!is_empty),
                is_empty ? intake_buttons().centred() : row({intake_buttons(), spring(), names_switch(app)})},
               10)
            .draw(page, inside);
        page.start_focus_on(is_empty ? "open" : "class 0");
    }

private:
    static View invitation() {
        return column({icon(art::Icon::people, 72, palette::rule),
                       paragraph(say("Whatever you hand out is listed here, ready for your pupils’ codes."), type::name,
                                 palette::ink, Align::centre),
                       paragraph(say("To mark work that was handed out from another computer, open the assignment’s "
                                     "file or paste its link."),
                                 type::note, palette::quiet, Align::centre)},
                      16)
            .centred(620);
    }

    static void remove(App& app, const ClassRecord& record) {
        app.notify({say("The table of “{title}” is deleted.", {{"title", record.title}}), false, say("Undo"),
                    [record](App& to) { add_to_class(to, record); }});
        erase_class(app, record.fingerprint);
    }

    View class_row(const ClassRecord& record, const std::string& number) {
        const auto count = static_cast<long long>(record.codes.size());
        const std::string handed_in =
            count == 0 ? say("No hand-in yet") : say_count("{count} hand-in", "{count} hand-ins", count);
        const auto news = inbox().added().find(record.fingerprint);
        const View badge = news == inbox().added().end() ? View()
                                                         : label("+" + std::to_string(news->second), {Face::bold, 15},
                                                                 palette::white, Align::centre)
                                                               .padded(10, 3)
                                                               .on({.radius = 13, .fill = palette::go})
                                                               .middle();
        const std::string facts = date_words(record.handed_out) + " · " +
                                  say("Its codes begin with {tag}", {{"tag", tag_for(record.fingerprint)}});
        View face = row({column({label(record.title, type::name), label(facts, {Face::italic, 16}, palette::quiet)}, 0)
                             .middle()
                             .grows(),
                         badge, icon(art::Icon::people, 22, count > 0 ? palette::title : palette::rule),
                         label(handed_in, type::body, count > 0 ? palette::title : palette::quiet).wide(170)},
                        10)
                        .padded(16, 6);
        return row({button({.id = "class " + number,
                            .press = [this, &record](App& app) { open_class(app, record); },
                            .item = {.name = joined({record.title, handed_in}), .description = facts}},
                           std::move(face))
                        .grows(),
                    button("delete " + number, "", [&record](App& app) { remove(app, record); },
                           {.tone = Tone::danger,
                            .icon = art::Icon::bin,
                            .tip = say("Delete this table, with its names and answers"),
                            .name = labelled(say("Delete"), record.title)})
                        .middle()})
            .high(62);
    }

    ClassBook book_;
    float scroll_ = 0;
};

}  // namespace

std::unique_ptr<Desk> list_desk() { return std::make_unique<HandInsScreen>(); }

ScreenPtr hand_ins_screen() { return list_desk(); }

}  // namespace bastide::ui
