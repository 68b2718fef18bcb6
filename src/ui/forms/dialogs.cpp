#include "ui/forms/dialogs.hpp"

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Size dialog_frame{56, 104};  // what `dialog` takes for its margins and heading

void close_dialog(App& app) { app.pop(); }

class QuestionScreen : public Screen {
public:
    explicit QuestionScreen(Question question) : question_(std::move(question)) {}

    bool is_overlay() const override { return true; }

    News news(const App&) const override { return {question_.text}; }

    void lay_out(const App&, Page& page) override {
        constexpr float width = 520;
        const float text_height = page.height_of(question_.text, type::body, width);
        Rect inside =
            dialog(page, question_.heading, {width + dialog_frame.width, text_height + dialog_frame.height + 70});
        const Rect buttons = inside.cut_bottom(44);
        page.paragraph(inside, question_.text, type::body, palette::ink, Align::centre);
        page.start_focus_on(question_.tone == Tone::danger || question_.button.empty() ? "cancel" : "confirm");
        if (question_.button.empty())
            return button(page, "cancel", buttons.column(1, 3, 0), say("Close"), close_dialog, {.tone = Tone::primary});
        button(page, "cancel", buttons.column(0, 2, 12), say("Cancel"), close_dialog);
        const auto confirm = [this](App& app) {
            app.pop();
            question_.action(app);
        };
        button(page, "confirm", buttons.column(1, 2, 12), question_.button, confirm, {.tone = question_.tone});
    }

private:
    Question question_;
};

class TextEntryScreen : public Screen {
public:
    TextEntryScreen(std::string heading, TextField field, std::function<void(App&, const std::string&)> enter)
        : heading_(std::move(heading)), field_(std::move(field)), enter_(std::move(enter)) {}

    bool is_overlay() const override { return true; }

    void lay_out(const App&, Page& page) override {
        Rect inside = dialog(page, heading_, {620, dialog_frame.height + 116});
        const auto confirm = [this](App& app) {
            app.pop();
            enter_(app, std::string(trimmed(field_.text())));
        };
        field_.lay_out(page, "text", heading_, inside.cut_top(44), say("Type a name"), confirm);
        const Rect buttons = inside.cut_bottom(44);
        button(page, "cancel", buttons.column(0, 2, 12), say("Cancel"), close_dialog);
        button(page, "confirm", buttons.column(1, 2, 12), say("Rename"), confirm, {.tone = Tone::primary});
        page.start_focus_on("text");
    }

private:
    std::string heading_;
    TextField field_;
    std::function<void(App&, const std::string&)> enter_;
};

class PickerScreen : public Screen {
public:
    PickerScreen(std::string heading, std::vector<Option> options, std::optional<std::size_t> chosen, Choose choose)
        : heading_(std::move(heading)), options_(std::move(options)), chosen_(chosen), choose_(std::move(choose)) {}

    bool is_overlay() const override { return true; }

    void lay_out(const App&, Page& page) override {
        constexpr float gap = 8;
        const bool has_notes = !options_.front().note.empty();
        const float row_height = has_notes ? 84 : 54;
        const float height = (row_height + gap) * static_cast<float>(options_.size()) + dialog_frame.height;
        Rect inside = dialog(page, heading_, {has_notes ? 600.F : 380.F, height});
        for (std::size_t number = 0; number < options_.size(); ++number)
            lay_out_option(page, inside.cut_top(row_height, gap), number);
        page.start_focus_on("option " + std::to_string(chosen_.value_or(0)));
    }

private:
    void lay_out_option(Page& page, Rect rect, std::size_t number) {
        constexpr Font note_font{Face::serif, 17};
        const Option& option = options_[number];
        const auto press = [this, number](App& app) {
            app.pop();
            choose_(app, number);
        };
        button_face(page, rect,
                    page.control({.id = "option " + std::to_string(number),
                                  .rect = rect,
                                  .press = press,
                                  .item = {.role = chosen_ ? Role::choice : Role::button, .on = number == chosen_}}),
                    {});
        if (number == chosen_) page.add(Box{.rect = rect, .radius = 7, .border = palette::go, .border_width = 2.5F});
        Rect inside = rect.inset(12, option.note.empty() ? 3 : 10);
        draw_picture(page, inside.cut_left(inside.height, 14), option.picture);
        const Point tick = inside.cut_right(28, 4).centre();
        if (number == chosen_) icon(page, art::Icon::tick, tick, 24, palette::go);
        const float note_height = page.height_of(option.note, note_font, inside.width);
        Rect words = Rect::around(inside.centre(), inside.width, 26 + note_height);
        page.label(words.cut_top(26), option.label, type::name);
        page.paragraph(words, option.note, note_font, palette::quiet);
    }

    std::string heading_;
    std::vector<Option> options_;
    std::optional<std::size_t> chosen_;
    Choose choose_;
};

}  // namespace

Rect dialog(Page& page, std::string_view heading, Size size, Action close) {
    if (!close) close = [](App& app) { app.pop(); };
    const Rect room = page.bounds().inset(12);
    const Rect whole =
        Rect::around(room.centre(), std::min(size.width, room.width), std::min(size.height, room.height));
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
    const float room = std::min(width, page.size().width - 24) - dialog_frame.width;
    const Size size{width, content.height(page, room) + dialog_frame.height};
    content.draw(page, dialog(page, heading, size, std::move(close)));
}

ScreenPtr question_screen(Question question) { return std::make_unique<QuestionScreen>(std::move(question)); }

ScreenPtr text_entry_screen(std::string heading, std::string_view text, std::size_t most,
                            std::function<void(App&, const std::string&)> enter) {
    return std::make_unique<TextEntryScreen>(std::move(heading), TextField(most, text), std::move(enter));
}

ScreenPtr picker_screen(std::string heading, std::vector<Option> options, std::optional<std::size_t> chosen,
                        Choose choose) {
    return std::make_unique<PickerScreen>(std::move(heading), std::move(options), chosen, std::move(choose));
}

}  // namespace bastide::ui
