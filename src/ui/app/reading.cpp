#include "ui/app/reading.hpp"

#include "ui/kit/focus.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

Reading read_out(const App& app) {
    const Speaking speaking(app.language());
    const Page page = app.page_to_read();
    Reading reading{for_speech(page.title()), page.items(), page.keyboard_on(), page.tab_goes_round()};
    if (app.visit_ && page.has_item(app.visit_->id)) reading.focused = app.visit_->id;
    for (Item& item : reading.items) {
        item.name = for_speech(item.name);
        item.description = for_speech(item.description);
        const Point corner = item.rect.corner() * page.scale();
        item.rect = {corner.x, corner.y, item.rect.width * page.scale(), item.rect.height * page.scale()};
    }
    return reading;
}

void App::announce(std::string_view text) {
    if (in_browser_ && !text.empty()) ask(Announce{for_speech(text)});
}

void App::work_item(const std::string& id, bool presses) {
    const Page shown = page_to_read();
    if (!shown.has_item(id)) return;
    visit_ = {id, shown.keyboard_on()};
    if (!presses && id == shown.keyboard_on()) return;  // only an echo of our own focus
    by_keyboard_ = true;
    const Control* control = shown.find(id);
    if (control == nullptr) return;
    if (control->focusable)
        focus_on(*this, *screens_.back(), shown, *control);
    else if (control->on_focus)
        control->on_focus(*this);
    if (presses && control->press && !control->takes_text) control->press(*this);
}

// Enter and Space belong to the control that a reader is on, though Tab would never stop there.
bool App::offer_to_visit(const KeyPressed& key) {
    const std::optional<Visit> visit = std::exchange(visit_, std::nullopt);
    if (!visit || (key.key != Key::enter && key.key != Key::space)) return false;
    const std::vector<Item> items = page_to_read().items();
    const auto item = std::ranges::find(items, visit->id, &Item::id);
    if (item == items.end() || item->role <= Role::image) return false;
    if (!key.repeat) work_item(visit->id, true);
    return true;
}

void App::settle_reader(bool is_new_screen, bool page_may_differ) {
    if (is_new_screen) {
        visit_.reset();
        announce(page_to_read().title());
    } else if (visit_ && page_may_differ) {
        const Page shown = page_to_read();
        if (!shown.has_item(visit_->id) || shown.keyboard_on() != visit_->from || visit_->id == visit_->from)
            visit_.reset();
    }
    Screen& screen = *screens_.back();
    News news = screen.news(*this);
    for (const std::string& line : news)
        if (std::ranges::find(screen.announced, line) == screen.announced.end()) announce(line);
    screen.announced = std::move(news);
}

}  // namespace bastide::ui
