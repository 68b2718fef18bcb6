// The whole interface as two functions: `update` takes input and asks for effects, `view` says what to draw.
// Neither touches a clock, a file, a thread or SDL.
#pragma once

#include "bastide/game.hpp"
#include "record/deal.hpp"
#include "ui/app/notices.hpp"
#include "ui/app/unsaved.hpp"
#include "ui/effect.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/pointer.hpp"
#include "ui/kit/preferences.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui {

/// No screen is laid out in fewer logical units than this; a smaller window scales down.
inline constexpr Size least_size{1024, 640};

class Pen;
class ProgressShelf;
class Shelves;
struct Reading;

struct Launch {
    PreferenceValues preferences;
    std::uint64_t entropy = 0;     ///< The only source of chance: for seeds and the keys of new games.
    std::optional<Game> game;      ///< Go straight to the table.
    std::optional<GameKey> key;    ///< Where that game is saved; without one it gets a new key at its first move.
    std::optional<FileText> file;  ///< Something to open: a lesson, or a record with a bad move.
    Language system_language = spoken();
    bool in_browser = false;  ///< Where there are links to copy, a screen reader to tell, and nothing to quit.
    ProgressRead progress;
    std::vector<ShelfRead> shelves;
    std::string page_address;  ///< In a browser, without its ? and #.
};

/// A stack of screens, and what they share.
class App {
public:
    App(const TextMeasure& measure, Launch launch);

    // The window.
    Size size() const { return {pixels_.width / scale(), pixels_.height / scale()}; }
    float scale() const;
    const TextMeasure& measure() const { return *measure_; }
    bool presenting() const;
    void set_presenting(bool on) { wants_presentation_ = on; }
    bool in_browser() const { return in_browser_; }
    const std::string& page_address() const { return page_address_; }
    bool by_keyboard() const { return by_keyboard_; }
    Language language() const { return language_called(get(setting::language)).value_or(system_language_); }
    /// A page of the window's size and theme with nothing on it, to measure with.
    Page blank_page() const;
    /// The page as it is shown.
    Page page() const;
    /// The same with its items, and with controls that only a screen reader can reach.
    Page page_to_read() const;

    // Screens. One that is closed lives until the input in hand has been dealt with.
    void push(ScreenPtr screen);
    void pop();
    void replace(ScreenPtr screen);
    /// Closes all but the title screen, and opens `screen` if there is one.
    void go_home(ScreenPtr screen = nullptr);
    bool is_on_top(const Screen& screen) const { return screens_.back().get() == &screen; }
    /// That of the topmost screen that has one.
    std::optional<Document> document() const;
    bool has_open(const GameKey& key) const;

    // Time.
    Seconds now() const { return now_; }
    LocalTime today() const { return today_; }
    /// Begins an animation, and keeps frames coming until it ends. With motion off it is over at once.
    Span animate(Seconds length, Seconds delay = 0);
    /// Asks for one `Tick` and one frame at this time.
    void wake_at(Seconds when) { alarms_.push_back(when); }

    // The world.
    void ask(Effect effect);
    void play(Sound sound, Seconds delay = 0);
    /// For a screen reader; it does nothing unless `in_browser`.
    void announce(std::string_view text);
    void notify(std::string text) { notify(Notice{std::move(text)}); }
    void warn(std::string text) { notify(Notice{std::move(text), true}); }
    void notify(Notice notice);
    /// Says whether there was one.
    bool dismiss_notice() { return std::exchange(notice_, std::nullopt).has_value(); }
    void act_on_notice();
    std::uint32_t random_seed() { return static_cast<std::uint32_t>(dice_.next()); }
    GameKey new_key();
    Unsaved& unsaved() { return unsaved_; }
    const Unsaved& unsaved() const { return unsaved_; }
    /// Ends the program, once nothing would be lost by that.
    void quit();

    template <class T>
    T get(const Preference<T>& preference) const {
        return value_of(preferences_, preference);
    }
    template <class T>
    void set(const Preference<T>& preference, std::type_identity_t<T> value, bool only_if_higher = false) {
        if (only_if_higher && value <= get(preference)) return;
        preferences_[preference.name] = value;
        ask(StorePreference{preference.name, std::move(value), only_if_higher});
    }
    const PreferenceValues& preferences() const { return preferences_; }
    ProgressShelf& progress() { return *progress_; }
    const ProgressShelf& progress() const { return *progress_; }
    Shelves& shelves() { return *shelves_; }
    const Shelves& shelves() const { return *shelves_; }
    Pen& pen() { return *pen_; }
    const Pen& pen() const { return *pen_; }

    friend std::vector<Effect> update(App& app, const Input& input);
    friend std::optional<Seconds> next_frame(const App& app);
    friend Reading read_out(const App& app);

private:
    /// A screen reader can go to any item, even one that the keyboard cannot. It stays until the keyboard moves.
    struct Visit {
        std::string id;
        std::string from;  // where the keyboard was
    };

    void lay_out(Page& page) const;
    std::size_t lowest_visible() const;
    Rules rules_in_play() const;
    void retire_top();
    void end_presentation_if_left();
    void route(const Input& input);
    void route_pointer(const Input& input);
    void route_key(const KeyPressed& key);
    void route_result(const Input& result);
    void settle(bool page_may_differ);
    void settle_controls();
    void work_item(const std::string& id, bool presses);
    bool offer_to_visit(const KeyPressed& key);
    void settle_reader(bool is_new_screen, bool page_may_differ);

    const TextMeasure* measure_;
    PreferenceValues preferences_;
    std::shared_ptr<ProgressShelf> progress_;
    std::shared_ptr<Shelves> shelves_;
    std::shared_ptr<Pen> pen_;
    Language system_language_;
    bool in_browser_;
    std::string page_address_;
    Dice dice_;
    Unsaved unsaved_;
    Size pixels_{1280, 720};
    float density_ = 1;
    bool wants_presentation_ = false;

    std::vector<ScreenPtr> screens_;
    std::vector<ScreenPtr> closed_;
    bool top_changed_ = false;
    Pointer pointer_;
    bool by_keyboard_ = false;
    bool by_touch_ = false;
    std::optional<Visit> visit_;
    std::optional<Rect> text_field_;
    std::optional<Notice> notice_;
    Seconds notice_ends_ = 0;

    Seconds now_ = 0;
    LocalTime today_;
    Seconds animating_until_ = 0;
    std::vector<Seconds> alarms_;
    std::vector<Effect> effects_;
};

[[nodiscard]] std::vector<Effect> update(App& app, const Input& input);
[[nodiscard]] Scene view(const App& app);
/// When the clock should next tick and a frame be drawn; none while all is still.
[[nodiscard]] std::optional<Seconds> next_frame(const App& app);

}  // namespace bastide::ui
