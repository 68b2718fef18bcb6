// Small dialogs that ask one thing. Each closes itself before it acts on the answer.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// A screen over another, which shows through.
class Overlay : public Screen {
public:
    bool is_overlay() const final { return true; }
};

void close_screen(App& app);
/// The lone button at the foot of a dialog.
View closing_button(std::string id, std::string text);
/// For a screen that is empty until a game has been played: set-up takes its place.
View new_game_button();

/// A sheet in the middle of the window, no larger than it, with a heading and a button that closes the screen.
/// Gives the room inside. With `close`, the button does that instead.
Rect dialog(Page& page, std::string_view heading, Size size, Action close = {});
/// The same, as high as its content.
void dialog(Page& page, std::string_view heading, float width, const View& content, Action close = {});

struct Question {
    std::string heading;
    std::string text;
    std::string button;  ///< If empty, there is nothing to decide and the dialog only informs.
    Action action;
    Tone tone = Tone::primary;  ///< For `Tone::danger`, the focus starts on Cancel.
};
ScreenPtr question_screen(Question question);

ScreenPtr text_entry_screen(std::string heading, std::string_view text, std::size_t most,
                            std::function<void(App&, const std::string&)> enter);

struct Option {
    art::Picture picture;
    std::string label;
    std::string note;
};
/// It has a tick if the control's item is `on`.
View option_button(const Control& control, const Option& option, bool is_compact = false);
using Choose = std::function<void(App&, std::size_t)>;
/// The ids of its options are "option", a space and their number from 0.
ScreenPtr picker_screen(std::string heading, std::vector<Option> options, std::optional<std::size_t> chosen,
                        Choose choose);

}  // namespace bastide::ui
