// Routing each input to whoever should have it.
#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/pen.hpp"
#include "ui/app/progress_shelf.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/shelves.hpp"
#include "ui/kit/focus.hpp"
#include "ui/words/say.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::ui {
namespace {

bool offer_to_focus(App& app, const Page& page, const Screen& screen, const Input& input) {
    const Control* focused = page.find(screen.focus);
    return focused != nullptr && focused->on_input && focused->on_input(app, input);
}

void save_a_copy(App& app) {
    if (const std::optional<Document> open = app.document(); open)
        app.ask(Export{open->title, open->is_lesson ? ExportFormat::lesson : ExportFormat::record, open->text});
}

}  // namespace

std::vector<Effect> update(App& app, const Input& input) {
    const Speaking speaking(app.language());
    const Seconds notice_ends = app.notice_ends_;
    app.route(input);
    speak(app.language());  // the input may have changed it
    if (app.top_changed_ && app.notice_ends_ == notice_ends)
        app.notice_.reset();  // it was about the screen that has gone
    app.settle(!is_any<Tick, PointerMoved, Pinched>(input));
    return std::exchange(app.effects_, {});
}

void App::route(const Input& input) {
    if (const auto* tick = std::get_if<Tick>(&input)) {
        now_ = tick->now;
        today_ = tick->today;
        std::erase_if(alarms_, [&](Seconds alarm) { return alarm <= now_; });
        if (now_ >= notice_ends_) notice_.reset();
    } else if (const auto* resized = std::get_if<Resized>(&input)) {
        pixels_ = {std::max(resized->pixels.width, 64.F), std::max(resized->pixels.height, 40.F)};
        density_ = resized->density;
    } else if (const auto* key = std::get_if<KeyPressed>(&input)) {
        route_key(*key);
    } else if (is_any<TextTyped, TextComposed, TextEdited>(input)) {
        offer_to_focus(*this, page(), *screens_.back(), input);
    } else if (const auto* pressed = std::get_if<ItemPressed>(&input)) {
        work_item(pressed->id, true);
    } else if (const auto* focused = std::get_if<ItemFocused>(&input)) {
        work_item(focused->id, false);
    } else if (is_any<CloseAsked>(input)) {
        quit();
    } else if (is_any<PointerMoved, PointerPressed, PointerReleased, PointerGone, Scrolled, Pinched>(input)) {
        route_pointer(input);
    } else {
        route_result(input);
    }
}

void App::route_pointer(const Input& input) {
    const Page shown = page();
    const Pointer::Target target{*this, *screens_.back(), shown};
    const float to_units = 1 / scale();
    if (!is_any<PointerGone>(input)) by_keyboard_ = false;
    if (const auto* pressed = std::get_if<PointerPressed>(&input)) {
        visit_.reset();
        by_touch_ = pressed->is_finger;
    }
    if (presenting() && screens_.back()->can_present() && pen_->on_pointer(shown, input)) return;
    if (const auto* moved = std::get_if<PointerMoved>(&input))
        pointer_.move(target, moved->at * to_units);
    else if (const auto* pressed = std::get_if<PointerPressed>(&input))
        pointer_.press(target, pressed->at * to_units, pressed->button, pressed->shift);
    else if (const auto* released = std::get_if<PointerReleased>(&input))
        pointer_.release(target, released->at * to_units, released->button);
    else if (const auto* scrolled = std::get_if<Scrolled>(&input))
        pointer_.wheel(target, scrolled->at * to_units, scrolled->notches,
                       scrolled->slid ? std::optional(*scrolled->slid * to_units) : std::nullopt);
    else if (const auto* pinched = std::get_if<Pinched>(&input))
        target.screen.on_gesture(
            *this, {Gesture::Kind::pinch, pinched->centre * to_units, pinched->moved * to_units, pinched->factor});
    else
        pointer_.vanish(target);
}

void App::route_key(const KeyPressed& key) {
    by_keyboard_ = true;
    by_touch_ = false;
    // A held Enter or Esc would run on through whatever it brings up.
    if (key.repeat && (key.key == Key::enter || key.key == Key::escape || key.key == Key::f1 || key.key == Key::f11))
        return;
    if (key.key == Key::f11) return ask(ToggleFullScreen{});
    if (key.control && key.character == 'z' && notice_ && notice_->action) return act_on_notice();
    if (offer_to_visit(key)) return;

    Screen& screen = *screens_.back();
    const Page shown = page();
    settle_focus(*this, screen, shown);  // the clock may have changed the page since the last input
    if (offer_to_focus(*this, shown, screen, key)) return;
    // A tool in hand has the keys first; with none, the screen's own letters come before the pen's.
    const auto offer_to_pen = [&] { return presenting() && screen.can_present() && pen_->on_key(shown, key); };
    if ((pen_->tool() && offer_to_pen()) || screen.on_key(*this, key) || offer_to_pen()) return;
    if (work_controls(*this, screen, shown, key) || key.repeat) return;
    if (key.key == Key::escape) pop();
    if (key.control && key.character == 'o') ask(OpenFile{});
    if (key.control && key.character == 's') save_a_copy(*this);
    if (key.key == Key::f1) push(help_screen(rules_in_play()));
    if (key.is('p') && screen.can_present()) set_presenting(!wants_presentation_);
    if (key.is('m')) {
        set(setting::sound, !get(setting::sound));
        notify(get(setting::sound) ? say("Sound is on.") : say("Sound is off."));
    }
}

void App::route_result(const Input& result) {
    if (const auto* read = std::get_if<PreferencesRead>(&result)) {
        // What could not be stored still holds until the program ends.
        for (const auto& [name, value] : read->values) preferences_[name] = value;
    } else if (const auto* learnt = std::get_if<ProgressRead>(&result)) {
        progress_->take(learnt->stored);
    } else if (const auto* dropped = std::get_if<FileDropped>(&result)) {
        if (!screens_.back()->takes_file(*this, dropped->file)) open_file(*this, dropped->file);
        return;
    } else if (const auto* shelf = std::get_if<ShelfRead>(&result)) {
        shelves_->take(*shelf);
    } else if (const auto* exported = std::get_if<Exported>(&result)) {
        if (exported->failure)
            warn(say("The file could not be written: {reason}", {{"reason", plain_text(*exported->failure)}}));
        else
            notify(say("Saved as {path}", {{"path", plain_text(exported->path)}}));
    } else if (const auto* saved = std::get_if<GameSaved>(&result)) {
        unsaved_.note_answer(*this, *saved);
    } else if (const auto* restored = std::get_if<Restored>(&result)) {
        notify(Notice{describe(*restored), restored->failure.has_value()});
    } else if (const auto* failed = std::get_if<StorageFailed>(&result)) {
        warn(say("That could not be stored: {reason}", {{"reason", plain_text(failed->failure)}}));
    }
    std::vector<Screen*> listeners;
    listeners.reserve(screens_.size());
    for (const ScreenPtr& screen : screens_) listeners.push_back(screen.get());
    for (Screen* screen : listeners) screen->on_result(*this, result);
}

void App::settle(bool page_may_differ) {
    bool is_new_screen = false;
    do {
        while (std::exchange(top_changed_, false)) {
            page_may_differ = is_new_screen = true;
            screens_.back()->on_show(*this);
        }
        for (std::size_t at = lowest_visible(); at < screens_.size() && !top_changed_; ++at)
            screens_[at]->refresh(*this);
        if (!top_changed_) unsaved_.settle(*this);
    } while (top_changed_);
    const Screen& slide = *screens_[lowest_visible()];
    pen_->follow(presenting() ? &slide : nullptr, slide.slide());
    unsaved_.remind(*this, *screens_.back());
    closed_.clear();
    if (page_may_differ) settle_controls();
    if (in_browser_) settle_reader(is_new_screen, page_may_differ);
}

void App::settle_controls() {
    const Page shown = page();
    settle_focus(*this, *screens_.back(), shown);
    pointer_.look_again(shown);
    const Control* focused = shown.find(screens_.back()->focus);
    std::optional<Rect> field;
    if (focused != nullptr && focused->takes_text) {
        const Point corner = focused->rect.corner() * scale();
        field = Rect{corner.x, corner.y, focused->rect.width * scale(), focused->rect.height * scale()};
    }
    if (std::exchange(text_field_, field) != field) ask(WantText{field});
}

}  // namespace bastide::ui
