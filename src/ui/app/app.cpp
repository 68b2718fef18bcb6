#include "ui/app/app.hpp"

#include <fmt/core.h>

#include "ui/app/pen.hpp"
#include "ui/app/progress_shelf.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/shelves.hpp"

namespace bastide::ui {

App::App(const TextMeasure& measure, Launch launch)
    : measure_(&measure),
      preferences_(std::move(launch.preferences)),
      progress_(std::make_shared<ProgressShelf>()),
      shelves_(std::make_shared<Shelves>()),
      pen_(std::make_shared<Pen>()),
      system_language_(launch.system_language),
      in_browser_(launch.in_browser),
      page_address_(std::move(launch.page_address)),
      dice_(launch.entropy) {
    const Speaking speaking(language());
    progress_->take(std::move(launch.progress.stored));
    for (ShelfRead& shelf : launch.shelves) shelves_->take(std::move(shelf));
    push(title_screen());
    if (launch.game) open_game(*this, std::move(*launch.game), std::move(launch.key));
    if (launch.file) open_file(*this, *launch.file);
    settle(true);
}

float App::scale() const {
    const float most = std::min(pixels_.width / least_size.width, pixels_.height / least_size.height);
    if (presenting()) return most;
    const int chosen = get(setting::scale);
    const float by_height = std::max({1.F, density_, std::floor(pixels_.height / 840 * 4) / 4});
    return std::min(most, chosen >= 50 ? density_ * static_cast<float>(chosen) / 100 : by_height);
}

std::size_t App::lowest_visible() const {
    std::size_t at = screens_.size() - 1;
    while (at > 0 && screens_[at]->is_overlay()) --at;
    return at;
}

Rules App::rules_in_play() const {
    for (std::size_t at = screens_.size(); at-- > lowest_visible();)
        if (const auto rules = screens_[at]->rules_in_play()) return *rules;
    return {};
}

bool App::presenting() const {
    return wants_presentation_ && !screens_.empty() && screens_[lowest_visible()]->can_present();
}

Page App::blank_page() const {
    return {*measure_, size(), scale(), presenting() ? Theme::presentation : Theme::table, now_};
}

Page App::page() const {
    Page page = blank_page();
    lay_out(page);
    return page;
}

Page App::page_to_read() const {
    Page page = blank_page();
    page.start_reading();
    lay_out(page);
    return page;
}

void App::lay_out(Page& page) const {
    const Speaking speaking(language());
    for (std::size_t at = page.is_read() ? screens_.size() - 1 : lowest_visible(); at < screens_.size(); ++at) {
        Screen& screen = *screens_[at];
        if (screen.is_overlay() && !is_on_top(screen)) continue;
        const Attention attention{pointer_.hovered(), pointer_.pressed(), screen.focus, by_keyboard_, by_touch_};
        page.begin_screen(is_on_top(screen) ? attention : Attention{},
                          presenting() && screen.can_present() ? Theme::presentation : Theme::table);
        if (screen.is_overlay()) page.add(Box{page.bounds(), 0, palette::night.faded(0.6F)});
        screen.lay_out(*this, page);
        if (page.presenting() && is_on_top(screen)) pen_->draw(page);
    }
    if (notice_) lay_out_notice(page, *notice_);
    if (!page.is_read()) lay_out_tip(page);
}

void App::quit() {
    screens_.back()->on_hide(*this);
    unsaved_.quit();
}

void App::push(ScreenPtr screen) {
    if (!screens_.empty()) screens_.back()->on_hide(*this);
    screens_.push_back(std::move(screen));
    top_changed_ = true;
}

void App::retire_top() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    closed_.back()->on_close(*this);
    top_changed_ = true;
}

// Presentation mode belongs to what was presented, and must not take over whatever is opened next.
void App::end_presentation_if_left() {
    if (std::ranges::none_of(screens_, [](const ScreenPtr& screen) { return screen->can_present(); }))
        wants_presentation_ = false;
}

void App::pop() {
    if (screens_.size() > 1) retire_top();
    end_presentation_if_left();
}

void App::replace(ScreenPtr screen) {
    if (screens_.size() > 1) retire_top();
    push(std::move(screen));
    end_presentation_if_left();
}

void App::go_home(ScreenPtr screen) {
    while (screens_.size() > 1) retire_top();
    end_presentation_if_left();
    if (screen) push(std::move(screen));
}

std::optional<Document> App::document() const {
    for (std::size_t at = screens_.size(); at-- > 0;)
        if (auto found = screens_[at]->document()) return found;
    return std::nullopt;
}

bool App::has_open(const GameKey& key) const {
    return std::ranges::any_of(screens_, [&](const ScreenPtr& screen) {
        const std::optional<Document> open = screen->document();
        return open && open->key == key;
    });
}

Span App::animate(Seconds length, Seconds delay) {
    if (!get(setting::motion)) return {now_, 0};
    animating_until_ = std::max(animating_until_, now_ + delay + length);
    return {now_ + delay, length};
}

void App::ask(Effect effect) {
    if (const auto* save = std::get_if<SaveGame>(&effect); save != nullptr && !save->keeps_date)
        unsaved_.note_asked(save->key, save->text);
    effects_.push_back(std::move(effect));
}

void App::play(Sound sound, Seconds delay) {
    const float volume = static_cast<float>(std::clamp(get(setting::volume), 0, 100)) / 100;
    // Squared, so that equal steps of the setting sound about equal.
    if (get(setting::sound)) ask(PlaySound{sound, delay, volume * volume});
}

void App::notify(Notice notice) {
    constexpr Seconds a_letter = 0.06;
    notice_ends_ =
        now_ + (notice.action || notice.is_warning ? 9 : 3) + a_letter * static_cast<double>(notice.text.size());
    wake_at(notice_ends_);
    announce(notice.text);
    notice_ = std::move(notice);
}

void App::act_on_notice() {
    const std::optional<Notice> notice = std::exchange(notice_, std::nullopt);
    if (notice && notice->action) notice->action(*this);
}

GameKey App::new_key() { return {fmt::format("game-{:016x}", dice_.next())}; }

Scene view(const App& app) { return app.page().scene(); }

std::optional<Seconds> next_frame(const App& app) {
    if (app.now_ < app.animating_until_) return app.now_;
    if (app.alarms_.empty()) return std::nullopt;
    return std::ranges::min(app.alarms_);
}

}  // namespace bastide::ui
