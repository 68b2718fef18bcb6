// All that the page may call: `Game` in page/module.ts.
#include <emscripten/bind.h>

#include "import/any_game.hpp"
#include "record/text.hpp"
#include "record/transcript.hpp"
#include "rules/spelling.hpp"
#include "shell/touch.hpp"
#include "shell/web/browser.hpp"
#include "shell/web/page.hpp"
#include "ui/app/reading.hpp"
#include "ui/words/import_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::shell {
namespace {

/// A browser's names for the keys, in the order of `ui::Key`.
constexpr spelling::Words<index(ui::Key::f5) + 1> key_names{
    "",        "Tab",       "Enter", " ",   "Escape", "Backspace", "Delete", "ArrowLeft", "ArrowRight",
    "ArrowUp", "ArrowDown", "Home",  "End", "PageUp", "PageDown",  "F1",     "F5"};
constexpr spelling::Words<index(ui::Role::slider) + 1> role_names{"text",   "heading", "image", "button",
                                                                  "toggle", "choice",  "field", "slider"};

struct PageNotice {
    std::string_view topic;
    const char* text;
};
constexpr std::array<PageNotice, 4> page_notices{{
    {"no clipboard", ui::sentence("The browser does not let this page copy anything.")},
    {"no paste", ui::sentence("The browser does not let this button paste. Press Ctrl+V instead.")},
    {"storage",
     ui::sentence("The browser is asking whether to keep your saved games. Allow it, or it may erase them.")},
    {"phone", ui::sentence("Bastide is made for a laptop or a tablet. On a phone, turn it sideways.")},
}};

ui::Language first_spoken_of(const val& wanted) {
    for (const std::string& name : emscripten::vecFromJSArray<std::string>(wanted))
        if (const auto language = ui::language_called(name)) return *language;
    return ui::Language::english;
}

val item_for_page(const ui::Item& item) {
    val object = val::object();
    object.set("id", item.id);
    object.set("role", std::string(role_names.at(index(item.role))));
    object.set("name", item.name);
    object.set("description", item.description);
    object.set("rect", val::array(std::vector{item.rect.x, item.rect.y, item.rect.width, item.rect.height}));
    object.set("enabled", item.enabled);
    object.set("focusable", item.focusable);
    object.set("on", item.on);
    object.set("value", item.value);
    object.set("beforeAnchor", item.value.substr(0, item.anchor));
    object.set("beforeCaret", item.value.substr(0, item.caret));
    object.set("part", item.part);
    return object;
}

/// Positions are in the canvas's pixels.
class PageGame {
public:
    PageGame(const val& languages, std::uint32_t high, std::uint32_t low)
        : browser_(loaded_fonts(), first_spoken_of(languages), std::uint64_t{high} << 32 | low) {}

    /// The seconds until the next step is due, or -1.
    double step() {
        constexpr ui::Seconds half_a_frame = Pacer::frame_time / 2;  // The browser's frames come when it chooses.
        loop().step(half_a_frame);
        return loop().time_to_wait().value_or(-1);
    }
    void redraw() { loop().note_change(); }
    void resize(float width, float height, float density) { loop().take(ui::Resized{{width, height}, density}); }

    void move(float x, float y) { loop().take(ui::PointerMoved{{x, y}}); }
    void press(float x, float y, bool secondary, bool shift) {
        loop().take(ui::PointerPressed{{x, y}, button(secondary), shift});
    }
    void release(float x, float y, bool secondary) { loop().take(ui::PointerReleased{{x, y}, button(secondary)}); }
    void leave() {
        touch_ = {};
        loop().take(ui::PointerGone{});
    }
    void scroll(float x, float y, float notches) { loop().take(ui::Scrolled{{x, y}, notches}); }
    void slide(float x, float y, float notches, float across, float down) {
        loop().take(ui::Scrolled{{x, y}, notches, ui::Point{across, down}});
    }
    void pinch(float x, float y, float factor) { loop().take(ui::Pinched{{x, y}, factor}); }
    void press_finger(int finger, float x, float y) { take_all(touch_.press(finger, {x, y})); }
    void move_finger(int finger, float x, float y) { take_all(touch_.move(finger, {x, y})); }
    void lift_finger(int finger, float x, float y) { take_all(touch_.lift(finger, {x, y})); }

    /// `name` is a browser's name for a key, or a `KeyPressed::character`. Says whether it is one of the game's.
    bool key(const std::string& name, bool shift, bool control, bool repeat) {
        const auto named = spelling::read<ui::Key>(key_names, name);
        if (name.empty() || (!named && name.size() != 1)) return false;
        // A clicker sends it, and must not reload what is presented.
        if (named == ui::Key::f5 && !loop().app().presenting()) return false;
        loop().take(ui::KeyPressed{named.value_or(ui::Key::character), named ? '\0' : name[0], shift, control, repeat});
        return true;
    }
    void edit(const std::string& text, const std::string& before_anchor, const std::string& before_caret) {
        loop().take(ui::TextEdited{text, before_anchor.size(), before_caret.size()});
    }
    void press_item(const std::string& id) { loop().take(ui::ItemPressed{id}); }
    void focus_item(const std::string& id) { loop().take(ui::ItemFocused{id}); }

    val read() {
        const ui::Reading reading = read_out(loop().app());
        val items = val::array();
        for (const ui::Item& item : reading.items) items.call<void>("push", item_for_page(item));
        val object = val::object();
        object.set("language", std::string(code_of(loop().app().language())));
        object.set("title", reading.title);
        object.set("items", items);
        object.set("focused", reading.focused);
        object.set("tabGoesRound", reading.tab_goes_round);
        return object;
    }

    void open_file(const std::string& name, const std::string& text) {
        loop().take(ui::FileDropped{{plain_text(name), text}});
    }
    void paste(const std::string& text) { loop().take(ui::Pasted{text}); }
    void refuse_file(const std::string& name) {
        const ui::Speaking speaking(loop().app().language());
        loop().take(ui::FileDropped{{plain_text(name), "", ui::say("The browser could not read it")}});
    }
    /// The part of an address from its #, or the record that its flags stand for.
    void open_link(const std::string& text) {
        const ui::Speaking speaking(loop().app().language());
        loop().take(ui::FileDropped{{ui::say("The link"), text}});
    }
    std::string words_on(const std::string& topic) {
        const ui::Speaking speaking(loop().app().language());
        const auto notice = std::ranges::find(page_notices, topic, &PageNotice::topic);
        return notice != page_notices.end() ? ui::say(notice->text) : "";
    }
    void tell(const std::string& topic) { loop().tell(words_on(topic)); }
    bool would_lose_a_game() { return !loop().store_for_the_last_time().empty(); }

private:
    static paint::Fonts loaded_fonts() {
        auto fonts = paint::Fonts::load();
        if (!fonts) throw std::runtime_error(fonts.error());
        return std::move(*fonts);
    }
    static ui::Button button(bool secondary) { return secondary ? ui::Button::secondary : ui::Button::primary; }

    Loop& loop() { return browser_.loop(); }
    void take_all(std::vector<ui::Input> inputs) {
        for (ui::Input& input : inputs) loop().take(std::move(input));
    }

    Browser browser_;
    Touch touch_;
};

/// How much of a file that begins so is worth reading.
std::size_t most_bytes_of(const std::string& name, const std::string& start) {
    return most_bytes_for({name, start}) + 1;
}

/// What `bastide replay --json` prints, or its complaint, so that the recorded games can check this build.
std::string replay_text(const std::string& record) {
    const auto opened = foreign::read_any_game(record);
    return opened ? transcript_json(opened->game) : ui::describe(opened.error());
}

EMSCRIPTEN_BINDINGS(shell) {
    emscripten::function("mostBytesOf", most_bytes_of);
    emscripten::function("replay", replay_text);
    emscripten::class_<PageGame>("Game")
        .constructor<val, std::uint32_t, std::uint32_t>()
        .function("step", &PageGame::step)
        .function("redraw", &PageGame::redraw)
        .function("resize", &PageGame::resize)
        .function("move", &PageGame::move)
        .function("press", &PageGame::press)
        .function("release", &PageGame::release)
        .function("leave", &PageGame::leave)
        .function("scroll", &PageGame::scroll)
        .function("slide", &PageGame::slide)
        .function("pinch", &PageGame::pinch)
        .function("pressFinger", &PageGame::press_finger)
        .function("moveFinger", &PageGame::move_finger)
        .function("liftFinger", &PageGame::lift_finger)
        .function("key", &PageGame::key)
        .function("edit", &PageGame::edit)
        .function("pressItem", &PageGame::press_item)
        .function("focusItem", &PageGame::focus_item)
        .function("read", &PageGame::read)
        .function("openFile", &PageGame::open_file)
        .function("paste", &PageGame::paste)
        .function("refuseFile", &PageGame::refuse_file)
        .function("openLink", &PageGame::open_link)
        .function("wordsOn", &PageGame::words_on)
        .function("tell", &PageGame::tell)
        .function("wouldLoseAGame", &PageGame::would_lose_a_game);
}

}  // namespace
}  // namespace bastide::shell
