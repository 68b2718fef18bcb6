// The codes that joined no table, and typing or correcting one.
#include "ui/classwork/code.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/marking/desk.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr Font code_font{Face::bold, 17};

class DeskDialog : public Overlay {
public:
    explicit DeskDialog(Desk& desk) : desk_(desk) {}

    bool takes_file(App& app, const FileText& file) override { return desk_.takes_file(app, file); }
    void on_result(App& app, const Input& result) override {
        if (const auto* pasted = std::get_if<Pasted>(&result); pasted != nullptr && app.is_on_top(*this))
            desk_.take_pasted(app, pasted->text);
    }

protected:
    Desk& desk() const { return desk_; }

private:
    Desk& desk_;
};

bool is_slip_of_known_code(const Stray& stray, const ClassBook& book) {
    const std::string typed = symbols_in(stray.code.typed);
    return std::ranges::any_of(book.records(), [&](const ClassRecord& record) {
        return std::ranges::any_of(record.codes,
                                   [&](const std::string& code) { return is_one_slip_from(code, typed); });
    });
}

std::string reason_for_pile(const StrayPile& pile, const ClassBook& book, const Inbox& inbox) {
    using Why = Stray::Why;
    const Stray& stray = pile.front();
    const long long count = std::ssize(pile);
    const ClassRecord* home = stray.fingerprint ? book.find(*stray.fingerprint) : nullptr;
    if (home != nullptr && inbox.is_titled(home->title))
        return say_count(
            "{count} code is for another assignment of this title. A lesson that is changed gets a new table.",
            "{count} codes are for another assignment of this title. A lesson that is changed gets a new table.",
            count);
    if (home != nullptr)
        return say_count("{count} code is for another assignment, “{title}”.",
                         "{count} codes are for another assignment, “{title}”.", count, {{"title", home->title}});
    switch (stray.why) {
        case Why::mistyped:
            return is_slip_of_known_code(stray, book)
                       ? say("This code is mistyped, but it looks like one that is here already.")
                       : say("This code is mistyped.");
        case Why::other_class:
        case Why::unknown_class:
            return say_count(
                "{count} code is for another assignment, which is not known here. Open its file, or paste its link.",
                "{count} codes are for another assignment, which is not known here. Open its file, or paste its link.",
                count);
        case Why::later_format: return say("This code is from a newer Bastide. Update this one to read it.");
        case Why::class_is_full:
            return say("There is no room for this code: an assignment takes at most {most} hand-ins.",
                       {{"most", most_hand_ins}});
        case Why::too_long: return say("This text is over 1 MB. Copy only the part with the codes, and paste that.");
        case Why::too_many:
            return say("This text has more than {most} codes. Paste it in parts.", {{"most", most_codes_at_once}});
        case Why::no_code: break;
    }
    return stray.file.empty()
               ? say("There is no code in what was pasted. Copy the pupils’ messages first.")
               : say("No code was found in this file. If it holds one, open it, copy its text and paste that.");
}

// Whatever tells whose it is.
std::string source_of(const Stray& stray) {
    const std::optional<std::string> name =
        stray.why == Stray::Why::mistyped ? std::nullopt : name_in_code(stray.code.symbols);
    const std::string whose = name && !name->empty()      ? labelled(say("Name"), *name)
                              : stray.code.nearby.empty() ? ""
                                                          : say("Beside it: “{words}”", {{"words", stray.code.nearby}});
    const std::string file = stray.file.empty() ? "" : labelled(say("File"), stray.file);
    return whose + (whose.empty() || file.empty() ? "" : "\n") + file;
}

std::string names_on(const StrayPile& pile) {
    constexpr std::size_t most_named = 40;
    std::vector<std::string> names;
    for (const Stray& stray : std::span(pile).first(std::min(pile.size(), most_named)))
        if (const auto name = name_in_code(stray.code.symbols); name && !name->empty())
            names.push_back(isolated(*name));
    if (pile.size() > most_named) names.emplace_back("…");
    return joined(names);
}

class StraysDialog : public DeskDialog {
public:
    using DeskDialog::DeskDialog;

    News news(const App&) const override {
        News lines;
        for (const StrayPile& pile : shown()) lines.push_back(reason_for_pile(pile, book_, desk().inbox()));
        return lines;
    }

    void refresh(App& app) override {
        book_.follow(app);
        if (desk().inbox().strays().empty() && app.is_on_top(*this)) app.pop();
    }

    // What is said of a whole file needs no keeping.
    void on_close(App&) override {
        for (const Stray& stray : std::vector(desk().inbox().strays()))
            if (stray.code.typed.empty()) desk().inbox().forget(stray);
    }

    void lay_out(const App& app, Page& page) override {
        const Inbox& inbox = desk().inbox();
        Views rows;
        std::size_t more = inbox.strays().size();
        for (const StrayPile& pile : shown()) {
            rows.push_back(pile_view(pile, rows.size(), app.get(setting::hides_pupils)));
            more -= pile.size();
        }
        if (more > 0)
            rows.push_back(
                label(say_count("And {count} more.", "And {count} more.", static_cast<long long>(more)), type::aside));
        const View taken = column({row({icon(art::Icon::tick, 24, palette::go), paragraph(inbox.receipt()).grows()}),
                                   label(say("Not taken in"), type::section, palette::title)},
                                  14);
        dialog(page, inbox.has_receipt() ? say("Hand-ins") : say("Not taken in"), 800,
               column({View(taken).when(inbox.has_receipt()), scrolling(column(std::move(rows)), scroll_),
                       closing_button("done", say("Close"))},
                      14));
        page.start_focus_on("done");
    }

private:
    std::vector<StrayPile> shown() const {
        constexpr std::size_t most_shown = 40;
        std::vector<StrayPile> piles = desk().inbox().piles();
        piles.resize(std::min(piles.size(), most_shown));
        return piles;
    }

    View remedy(const Stray& stray, const std::string& number) const {
        const auto offer = [&](const std::string& text, Action press) {
            return button("mend " + number, text, std::move(press), {.tone = Tone::primary, .font = type::note})
                .middle();
        };
        if (const ClassRecord* home = stray.fingerprint ? book_.find(*stray.fingerprint) : nullptr)
            return offer(say("Go there"), [this, home](App& app) { desk().open_class(app, *home); });
        if (stray.why == Stray::Why::mistyped)
            return offer(say("Correct it"), [this, stray](App& app) { app.push(typing_dialog(desk(), stray)); });
        if (stray.why != Stray::Why::unknown_class && stray.why != Stray::Why::other_class) return {};
        return offer(say("Open a file…"), [](App& app) { app.ask(OpenFile{}); });
    }

    View pile_view(const StrayPile& pile, std::size_t at, bool hides_names) const {
        const Stray& stray = pile.front();
        const std::string number = std::to_string(at);
        const std::string source = hides_names && !stray.code.typed.empty() ? ""
                                   : pile.size() > 1                        ? names_on(pile)
                                                                            : source_of(stray);
        const auto leave_out = [this, pile](App&) {
            for (const Stray& one : pile) desk().inbox().forget(one);
        };
        return row({icon(art::Icon::warning, 24, palette::warning),
                    column({paragraph(reason_for_pile(pile, book_, desk().inbox()), type::note),
                            paragraph(stray.code.typed, code_font, palette::title).when(pile.size() == 1),
                            paragraph(source, type::aside, palette::quiet)},
                           2)
                        .middle()
                        .grows(),
                    remedy(stray, number),
                    icon_button("drop " + number, art::Icon::cross, say("Leave it out"), leave_out)
                        .middle()
                        .when(!stray.code.typed.empty())},
                   12)
            .padded(14, 9)
            .on({.radius = 8, .fill = palette::cream.faded(0.7F), .border = palette::rule.faded(0.6F)})
            .about(stray.code.typed);
    }

    ClassBook book_;
    float scroll_ = 0;
};

/// It stays open for the next code, since they come on a pile of paper.
class TypingDialog : public DeskDialog {
public:
    TypingDialog(Desk& desk, std::optional<Stray> stray)
        : DeskDialog(desk),
          stray_(std::move(stray)),
          field_(2 * longest_hand_in_code, stray_ ? stray_->code.typed : "") {}

    News news(const App&) const override { return {outcome_}; }

    void refresh(App&) override {
        if (field_.text() != outcome_for_) outcome_.clear();
    }

    bool on_key(App& app, const KeyPressed& key) override {
        const bool enters = key.key == Key::enter && focus == "code";
        if (enters) enter(app);
        return enters;
    }

    void lay_out(const App& app, Page& page) override {
        const std::string advice = say("Capitals and dashes do not matter, nor whether it is O or 0, I or 1, S or 5.");
        const std::string source = stray_ && !app.get(setting::hides_pupils) ? source_of(*stray_) : "";
        const Rgba colour = outcome_.empty() ? palette::quiet : outcome_for_.empty() ? palette::go : palette::warning;
        dialog(page, stray_ ? say("Correct the code") : say("Type a code"), 720,
               column({paragraph(source, type::aside, palette::quiet),
                       scrolling(field_.paragraph_view("code", say("Code"), ""), scroll_),
                       paragraph(outcome_.empty() ? advice : outcome_, type::note, colour).high(44),
                       columns({button("cancel", say("Close"), close_screen),
                                button("confirm", say("Take it in"), [this](App& to) { enter(to); },
                                       {.tone = Tone::primary})},
                               12)
                           .high(44)},
                      12));
        page.start_focus_on("code");
    }

private:
    std::optional<std::string> typed_code(const App& app) const {
        if (std::string symbols = symbols_in(field_.text()); is_sound_code(symbols)) return symbols;
        const std::vector<FoundCode> found = find_codes(field_.text(), known_tags(app), 2);
        return found.size() == 1 && !found[0].symbols.empty() ? std::optional(found[0].symbols) : std::nullopt;
    }

    void enter(App& app) {
        focus = "code";
        outcome_for_ = field_.text();
        if (outcome_for_.empty()) return;
        const std::optional<std::string> code = typed_code(app);
        if (!code && find_codes(field_.text(), known_tags(app), 2).size() < 2) {
            outcome_ = symbols_in(field_.text()).size() % 2 == 0
                           ? say("This code is mistyped: a character is missing, or there is one too many.")
                           : say("This code is mistyped. Compare it group by group.");
            return app.play(Sound::refusal);
        }
        Inbox& inbox = desk().inbox();
        const std::string text = code ? in_groups(*code) : field_.text();
        if (stray_) {
            inbox.forget(*stray_);
            app.pop();
            return desk().take(app, text);
        }
        if (inbox.take(app, text)) return app.replace(strays_dialog(desk()));
        const std::string name = code && !app.get(setting::hides_pupils) ? name_in_code(*code).value_or("") : "";
        outcome_ = name.empty() ? inbox.receipt() : labelled(name, inbox.receipt());
        field_.set_text("");
        outcome_for_.clear();
    }

    std::optional<Stray> stray_;
    TextField field_;
    float scroll_ = 0;
    std::string outcome_;
    std::string outcome_for_;  ///< The text that it is about; none once that was taken in.
};

}  // namespace

ScreenPtr strays_dialog(Desk& desk) { return std::make_unique<StraysDialog>(desk); }

ScreenPtr typing_dialog(Desk& desk, std::optional<Stray> stray) {
    return std::make_unique<TypingDialog>(desk, std::move(stray));
}

}  // namespace bastide::ui
