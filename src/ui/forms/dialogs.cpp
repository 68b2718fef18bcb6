#include "ui/forms/dialogs.hpp"

#include "record/text.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Size dialog_frame{56, 104};  // what `dialog` takes for its margins and heading

View cancel_or(const std::string& text, const Action& confirm, Tone tone) {
    return columns({button("cancel", say("Cancel"), close_screen), button("confirm", text, confirm, {.tone = tone})},
                   12)
        .high(44);
}

class QuestionScreen : public Overlay {
public:
    explicit QuestionScreen(Question question) : question_(std::move(question)) {}

    News news(const App&) const override { return {question_.text}; }

    void lay_out(const App&, Page& page) override {
        const auto confirm = [this](App& app) {
            app.pop();
            question_.action(app);
        };
        const bool informs = question_.button.empty();
        dialog(page, question_.heading, 576,
               column({paragraph(question_.text, type::body, palette::ink, Align::centre),
                       informs ? closing_button("cancel", say("Close"))
                               : cancel_or(question_.button, confirm, question_.tone)},
                      26));
        page.start_focus_on(question_.tone == Tone::danger || informs ? "cancel" : "confirm");
    }

private:
    Question question_;
};

class TextEntryScreen : public Overlay {
public:
    TextEntryScreen(std::string heading, TextField field, std::function<void(App&, const std::string&)> enter)
        : heading_(std::move(heading)), field_(std::move(field)), enter_(std::move(enter)) {}

    void lay_out(const App&, Page& page) override {
        const auto confirm = [this](App& app) {
            app.pop();
            enter_(app, std::string(trimmed(field_.text())));
        };
        dialog(page, heading_, 620,
               column({field_.view("text", heading_, say("Type a name"), confirm),
                       cancel_or(say("Rename"), confirm, Tone::primary)},
                      28));
        page.start_focus_on("text");
    }

private:
    std::string heading_;
    TextField field_;
    std::function<void(App&, const std::string&)> enter_;
};

class PickerScreen : public Overlay {
public:
    PickerScreen(std::string heading, std::vector<Option> options, std::optional<std::size_t> chosen, Choose choose)
        : heading_(std::move(heading)), options_(std::move(options)), chosen_(chosen), choose_(std::move(choose)) {}

    void lay_out(const App&, Page& page) override {
        constexpr std::size_t most_roomy = 6;
        Views all(options_.size());
        for (std::size_t number = 0; number < all.size(); ++number) {
            const auto press = [this, number](App& app) {
                app.pop();
                choose_(app, number);
            };
            all[number] =
                option_button({.id = "option " + std::to_string(number),
                               .press = press,
                               .item = {.role = chosen_ ? Role::choice : Role::button, .on = number == chosen_}},
                              options_[number], all.size() > most_roomy);
        }
        const std::size_t across = all.size() > most_roomy ? 2 : 1;
        const float width = options_.front().note.empty() ? 380 : across == 1 ? 600 : 980;
        dialog(page, heading_, width, scrolling(grid(all, across), scroll_));
        page.start_focus_on("option " + std::to_string(chosen_.value_or(0)));
    }

private:
    std::string heading_;
    std::vector<Option> options_;
    float scroll_ = 0;
    std::optional<std::size_t> chosen_;
    Choose choose_;
};

}  // namespace

void close_screen(App& app) { app.pop(); }

View closing_button(std::string id, std::string text) {
    return button(std::move(id), std::move(text), close_screen, {.tone = Tone::primary}).high(44).centred(220);
}

View new_game_button() {
    return button("new game", say("New game"), [](App& app) { app.replace(setup_screen()); },
                  {.tone = Tone::primary, .icon = art::Icon::plus})
        .high(46)
        .centred(190);
}

Rect dialog(Page& page, std::string_view heading, Size size, Action close) {
    if (!close) close = close_screen;
    const Rect whole = room_for(page, size);
    sheet(page, whole);
    Rect inside = whole.inset(28, 18);
    const Rect head = inside.cut_top(42, 22);
    page.label(head.inset(40, 0), heading, type::heading, palette::title, Align::centre);
    flourish(page, {head.centre().x, head.bottom() + 6}, std::min(260.F, head.width));
    button(page, "close", Rect::around({whole.right() - 34, whole.y + 34}, 36), "", std::move(close),
           {.icon = art::Icon::cross, .tip = say("Close (Esc)"), .focusable = false, .radius = 18});
    if (head.y < 64) page.keep_notice_below(head.bottom() - 12);
    inside.height -= 4;
    return inside;
}

void dialog(Page& page, std::string_view heading, float width, const View& content, Action close) {
    const float room = room_for(page, {width, 0}).width - dialog_frame.width;
    const Size size{width, content.height(page, room) + dialog_frame.height};
    content.draw(page, dialog(page, heading, size, std::move(close)));
}

ScreenPtr question_screen(Question question) { return std::make_unique<QuestionScreen>(std::move(question)); }

ScreenPtr text_entry_screen(std::string heading, std::string_view text, std::size_t most,
                            std::function<void(App&, const std::string&)> enter) {
    return std::make_unique<TextEntryScreen>(std::move(heading), TextField(most, text), std::move(enter));
}

View option_button(const Control& control, const Option& option, bool is_compact) {
    const auto& [picture, text, note] = option;
    const bool is_roomy = !note.empty() && !is_compact;
    const bool is_chosen = control.item.on;
    View face =
        row({picture_view(picture, is_roomy ? 64 : 48),
             column({label(text, type::name), paragraph(note, type::small, palette::quiet)}, 0).middle().grows(),
             is_chosen ? icon(art::Icon::tick, 24, palette::go) : blank(24)},
            12)
            .padded(12, is_roomy ? 10 : 3);
    if (is_chosen) face = std::move(face).on({.radius = 7, .border = palette::go, .border_width = 2.5F});
    return button(control, face);
}

ScreenPtr picker_screen(std::string heading, std::vector<Option> options, std::optional<std::size_t> chosen,
                        Choose choose) {
    return std::make_unique<PickerScreen>(std::move(heading), std::move(options), chosen, std::move(choose));
}

}  // namespace bastide::ui
