#include "ui/app/screens.hpp"

#include "ui/app/app.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class UnsavedDialog : public Overlay {
public:
    explicit UnsavedDialog(const Unsaved::Entry& entry) : key_(entry.key) {
        if (auto game = read_game(entry.text)) game_ = std::move(*game);
    }

    void on_close(App& app) override { app.unsaved().note_question_closed(); }

    void refresh(App& app) override {
        if (app.is_on_top(*this) && app.unsaved().find(key_) == nullptr) app.pop();
    }

    void on_result(App& app, const Input& result) override {
        const auto* exported = std::get_if<Exported>(&result);
        if (exported != nullptr && !exported->failure) app.unsaved().forget(key_);
        const auto* saved = std::get_if<GameSaved>(&result);
        if (saved != nullptr && saved->key == key_ && std::exchange(trying_, false) && saved->failure)
            app.warn(say("It still can’t be saved."));
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key != Key::escape) return false;
        go_back(app);
        return true;
    }

    void lay_out(const App& app, Page& page) override {
        const Unsaved::Entry* entry = app.unsaved().find(key_);
        if (entry == nullptr) return;
        const auto back = [this](App& to) { go_back(to); };
        const auto elsewhere = [this, text = entry->text](App& to) {
            to.ask(Export{title(), ExportFormat::record, text});
        };
        const auto again = [this](App& to) {
            trying_ = true;
            to.unsaved().try_again(to);
        };
        const auto discard = [this](App& to) { to.unsaved().forget(key_); };
        const Views answers{button("elsewhere", say("Save somewhere else…"), elsewhere,
                                   {.tone = Tone::primary, .icon = art::Icon::save})
                                .high(44),
                            button("again", say("Try again"), again, {.icon = art::Icon::redo}),
                            button("cancel", say("Go back to it"), back).high(44),
                            button("discard", say("Leave anyway"), discard, {.tone = Tone::danger})};
        dialog(page, say("Leave without saving?"), 616,
               column({paragraph(warning(*entry), type::body, palette::ink, Align::centre), grid(answers, 2, 10)}, 26),
               back);
        page.start_focus_on("elsewhere");
    }

    News news(const App& app) const override {
        const Unsaved::Entry* entry = app.unsaved().find(key_);
        return entry != nullptr ? News{warning(*entry)} : News();
    }

private:
    std::string warning(const Unsaved::Entry& entry) const {
        return say("The latest changes to “{title}” could not be saved: {reason}. If you leave now, they are lost.",
                   {{"title", title()}, {"reason", entry.failure.value_or("")}});
    }

    std::string title() const { return game_ ? title_of(*game_) : key_.name; }

    void go_back(App& app) const {
        app.unsaved().stay();
        app.pop();
        if (!game_ || app.has_open(key_)) return;
        open_game(app, *game_, key_);
        app.unsaved().try_again(app);  // so that its screen hears of the failure
    }

    GameKey key_;
    std::optional<Game> game_;
    bool trying_ = false;
};

}  // namespace

ScreenPtr unsaved_dialog(const Unsaved::Entry& entry) { return std::make_unique<UnsavedDialog>(entry); }

}  // namespace bastide::ui
