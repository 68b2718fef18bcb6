#pragma once

#include <memory>

#include "bastide/rules.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// What the pointer did outside every control and block, in logical units.
struct Gesture {
    enum class Kind : std::uint8_t {
        hover,
        leave,
        click,  ///< The second click of a double click is never sent.
        secondary_click,
        drag,   ///< By `moved`.
        wheel,  ///< By `amount` notches.
        pinch,  ///< By the factor `amount`, and `moved`.
    };
    Kind kind = Kind::hover;
    Point at;
    Point moved;
    float amount = 0;
};

/// A game, a position or a lesson, as the text of its file.
struct Document {
    std::string title;
    std::string text;
    std::optional<GameKey> key;  ///< Where it is being saved, if it is.
    bool is_lesson = false;
};

/// Sentences on show that a screen reader should hear without looking for them.
using News = std::vector<std::string>;

/// One of the app's stack of screens. Only the top one gets the pointer and the keyboard.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Called for every frame and before input is routed. It changes nothing: it is not const only because the
    /// actions that it hands to the page do.
    virtual void lay_out(const App& app, Page& page) = 0;

    /// A dialog: the screen below shows through, dimmed, but no other dialog does.
    virtual bool is_overlay() const { return false; }
    /// Whether it is laid out for presentation mode, which P then turns on and off.
    virtual bool can_present() const { return false; }
    /// Tells its slides apart, since each keeps its own pen marks.
    virtual std::size_t slide() const { return 0; }
    /// What F1 explains. A screen with no rules of its own leaves that to those below it.
    virtual std::optional<Rules> rules_in_play() const { return std::nullopt; }
    /// What Ctrl+S saves a copy of. A screen with none leaves that to those below it.
    virtual std::optional<Document> document() const { return std::nullopt; }
    /// Whether it shows for itself that saving fails. On any other, the app puts up a warning.
    virtual bool tells_of_failed_save() const { return false; }

    /// It came to the top, at first or again.
    virtual void on_show(App& /*app*/) {}
    /// Another screen has come over it, or the program is about to end.
    virtual void on_hide(App& /*app*/) {}
    /// It has been closed.
    virtual void on_close(App& /*app*/) {}
    /// After every input, while it is visible: the place to follow the clock, the window's size and the settings.
    virtual void refresh(App& /*app*/) {}
    /// Says whether it used the key. If not, Tab, the arrows, Enter and Space work the controls, and Esc closes it.
    virtual bool on_key(App& /*app*/, const KeyPressed& /*key*/) { return false; }
    virtual void on_gesture(App& /*app*/, const Gesture& /*gesture*/) {}
    /// Says whether it took a file that was dropped or chosen. If not, the file opens wherever it belongs.
    virtual bool takes_file(App& /*app*/, const FileText& /*file*/) { return false; }
    /// The answer to an effect. Every screen on the stack gets it.
    virtual void on_result(App& /*app*/, const Input& /*result*/) {}
    /// Asked after every input, where there may be a screen reader. Each is announced once, as it appears.
    virtual News news(const App& /*app*/) const { return {}; }

    std::string focus;  ///< The id of the control that has it.
    News announced;
};

using ScreenPtr = std::unique_ptr<Screen>;

}  // namespace bastide::ui
