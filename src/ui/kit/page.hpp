// One frame of one screen: what is drawn, and what can be pressed. Drawing and input read the same layout,
// so a click always lands on what was shown.
#pragma once

#include <functional>
#include <utility>

#include "ui/input.hpp"
#include "ui/kit/item.hpp"
#include "ui/kit/theme.hpp"

namespace bastide::ui {

class App;

using Action = std::function<void(App&)>;

enum class Align : std::uint8_t { left, centre, right };

struct Control {
    std::string id;  ///< Unique on its page and the same from frame to frame: focus and tests go by it.
    Rect rect;
    Action press;     ///< By a click, or by Enter or Space while it has the focus.
    std::string tip;  ///< Shown while it is pointed at or focused.
    bool focusable = true;
    bool takes_text = false;
    std::function<void(App&, Point)> slide;            ///< Called as it is pressed and dragged, in place of `press`.
    std::function<bool(App&, const Input&)> on_input;  ///< Gets keys and text first while it has the focus.
    /// Where a pointer presses, and with `true` where it is dragged to, or presses with Shift held.
    std::function<void(App&, Point, bool)> point;
    /// Where it is dragged to, and with `true` where it is let go. A click is still a `press`.
    std::function<void(App&, Point, bool)> carry;
    Action on_focus;
    Action on_hover;
    bool enabled = true;        ///< If not, it is only read out.
    bool pointer_only = false;  ///< It is not read out, since it offers nothing that another control does not.
    /// Its role, state and words for a screen reader; by default a button. With no name, it takes the first text
    /// that is written on it, or else its tip.
    Item item;

    std::optional<std::size_t> scroll_area;  ///< Set by the page.
};

/// How a control should look now.
struct Look {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;  ///< It has the focus, and the keyboard is in use or it takes text.
};

/// What the pointer and the keyboard are on.
struct Attention {
    std::string hovered;
    std::string pressed;
    std::string focused;
    bool by_keyboard = false;
    bool by_touch = false;  ///< The last press was a finger's, so there may be no keys to speak of.
};

struct ScrollArea {
    Rect view;
    float content_height = 0;
    float* offset = nullptr;

    float clamped(float wanted) const { return std::clamp(wanted, 0.F, std::max(0.F, content_height - view.height)); }
};

/// Where a piece of text went, for the layout tests.
struct PlacedText {
    std::string text;
    Rect rect;
    std::size_t layer = 0;  ///< How many blocks were laid before it.
    bool cut = false;       ///< It did not fit.
    float shrunk_to = 1;    ///< The part of its size that a label kept.
};

class Page {
public:
    Page(const TextMeasure& measure, Size size, float scale, Theme theme = Theme::table, Seconds now = 0);

    Size size() const { return scene_.size; }
    Rect bounds() const { return {0, 0, size().width, size().height}; }
    float scale() const { return scene_.scale; }
    Seconds now() const { return now_; }
    Theme theme() const { return theme_; }
    Sizes sizes() const { return sizes_of(theme_); }
    bool presenting() const { return theme_ == Theme::presentation; }
    bool is_paper() const { return theme_ == Theme::print || theme_ == Theme::photocopy; }

    void add(Shape shape) {
        if (theme_ == Theme::photocopy) return add_in_black_and_white(std::move(shape));
        scene_.shapes.push_back(std::move(shape));
    }
    void add_upcoming(const Sprite& sprite) { scene_.upcoming.push_back(sprite); }

    // Text. Every font is first raised to the theme's smallest size.
    Font legible(Font font) const;
    /// The rest of this screen's text is in the heavy sans, whatever face it asks for.
    void use_heavy_type() { is_heavy_ = true; }
    float width_of(std::string_view text, Font font) const;
    float line_height(Font font) const;
    std::vector<std::string> wrapped(std::string_view text, Font font, float width) const;
    float height_of(std::string_view text, Font font, float width) const;
    /// One line, centred in the height of `rect`. If it is too wide it shrinks, and at last is cut. Gives its width.
    float label(Rect rect, std::string_view text, Font font, Rgba colour = palette::ink, Align align = Align::left);
    /// Wrapped to the width of `rect`, from its top; "\n" breaks a line. Gives its height.
    float paragraph(Rect rect, std::string_view text, Font font, Rgba colour = palette::ink, Align align = Align::left);
    /// Centred on a point of the board, where it may well run off the window.
    void stamp(Point centre, std::string_view text, Font font, Rgba colour);

    // Input. Later controls and blocks lie over earlier ones.
    Look control(Control control);
    /// Keeps the pointer from whatever lies under this rectangle.
    void block(Rect rect);
    /// The control that has the focus until the player moves it.
    void start_focus_on(std::string id) { first_focus_ = std::move(id); }
    /// The app's notice goes at the top of the window, unless a screen has controls there.
    void keep_notice_below(float y) { notice_top_ = y; }
    /// Gives the place for a notice or a tip that would like to lie at `wanted`, and is about `subject`.
    using Usher = std::function<Rect(const Page&, Rect wanted, Rect subject)>;
    /// For a screen with things that neither may cover.
    void usher_with(Usher usher) { usher_ = std::move(usher); }
    Rect ushered(Rect wanted, Rect subject) const { return usher_ ? usher_(*this, wanted, subject) : wanted; }
    /// Clips what follows to `view`, and gives the rectangle to lay the content out in. The wheel, a drag,
    /// the page keys and the focus all move `offset`, which the screen keeps.
    Rect begin_scroll(Rect view, float content_height, float& offset);
    void end_scroll();

    // For a screen reader. Texts and controls become items by themselves, in the order that they are laid out in.
    /// If not, the rest of these do nothing, so words that take time to find can be left out.
    bool is_read() const { return is_read_; }
    /// Reads this in place of the texts that are written inside `rect` from now until the next block.
    void read_as(Rect rect, std::string text, Role role = Role::text, std::string id = {});
    /// Words for what is only drawn.
    void read_also(Rect rect, std::string text, Role role = Role::text, std::string id = {});
    /// Names a list's row, or a group of choices, in each control that follows, until it is given nothing.
    void about(std::string subject = {}) { subject_ = std::move(subject); }
    /// The title is the first heading, unless this is called.
    void entitle(std::string title) { title_ = std::move(title); }
    /// The item that the keyboard is on while no control has the focus.
    void rest_keyboard_on(std::string id) { walked_ = std::move(id); }
    /// The screen keeps Tab for choices of its own, and is now on this one.
    void walk_with_tab(std::string id) {
        walked_ = std::move(id);
        goes_round_ = true;
    }

    // For the app and its tests.
    void start_reading() { is_read_ = true; }
    std::vector<Item> items() const;
    bool has_item(std::string_view id) const;
    std::string title() const;
    std::string keyboard_on() const;
    bool tab_goes_round() const { return goes_round_; }
    void begin_screen(Attention attention, Theme theme);
    const Attention& attention() const { return attention_; }
    const std::vector<Control>& controls() const { return controls_; }
    const std::vector<ScrollArea>& scroll_areas() const { return scroll_areas_; }
    const std::vector<PlacedText>& texts() const { return texts_; }
    const std::string& first_focus() const { return first_focus_; }
    float notice_top() const { return notice_top_; }
    const Control* find(std::string_view id) const;
    const Control* control_at(Point point) const;
    bool is_blocked(Point point) const;
    const Scene& scene() const& { return scene_; }
    Scene scene() && { return std::move(scene_); }

private:
    struct Block {
        Rect rect;
        std::size_t controls_under = 0;
    };

    /// What becomes of the texts that are written on an item.
    enum class Words : std::uint8_t { apart, taken, dropped };
    struct Entry {
        Item item;
        std::string tip;
        std::string subject;
        Words words = Words::apart;
        std::size_t layer = 0;
        std::size_t scroll_area = 0;  // from 1
    };

    void add_in_black_and_white(Shape shape);
    void add_item(Item item, Words words, std::string tip = {});
    void note_control(const Control& control);
    void note_text(Rect rect, Point first_line, std::string_view text, Font font, Rgba colour);
    float measured(std::string_view text, Font font) const { return measure_->width(text, font, scale()); }
    std::size_t fitting_bytes(std::string_view text, Font font, float width) const;
    void put_line(Rect line, std::string text, Font font, Rgba colour, Align align, bool cut);

    const TextMeasure* measure_;
    Theme theme_;
    bool is_heavy_ = false;
    Seconds now_;
    Scene scene_;
    Attention attention_;
    std::string first_focus_;
    float notice_top_ = 0;
    Usher usher_;
    std::vector<Control> controls_;
    std::vector<Block> blocks_;
    std::vector<ScrollArea> scroll_areas_;
    bool scrolling_ = false;
    std::vector<PlacedText> texts_;

    bool is_read_ = false;
    std::vector<Entry> entries_;
    std::string subject_;
    std::string title_;
    std::string walked_;
    bool goes_round_ = false;
};

}  // namespace bastide::ui
