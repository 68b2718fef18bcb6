#include "ui/slides/show.hpp"

#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t the_last = std::numeric_limits<std::size_t>::max();
constexpr float any_tile_size = 1000;
// With smaller tiles, the back row could not follow a count, so the view closes in on what is explained.
constexpr float least_counted_tile = 64;

bool is_onward(const KeyPressed& key) {
    return key.key == Key::page_down || key.key == Key::space ||
           (!key.shift && (key.key == Key::right || key.key == Key::down));
}

bool is_backward(const KeyPressed& key) {
    return key.key == Key::page_up || key.key == Key::backspace ||
           (!key.shift && (key.key == Key::left || key.key == Key::up));
}

}  // namespace

ScreenPtr show_screen(std::unique_ptr<Deck> deck, std::size_t first_part) {
    return std::make_unique<Show>(std::move(deck), first_part);
}

Show::Show(std::unique_ptr<Deck> deck, std::size_t first_part)
    : deck_(std::move(deck)),
      board_(Tableau(State{}, {})),
      slides_(deck_->part(first_part, board_)),
      part_(first_part) {
    turn_to(part_, 0, 0);
}

void Show::turn_to(std::size_t part, std::size_t slide, std::size_t beat_number) {
    if (part != part_ || slide != slide_) {
        staged_for_.reset();
        banner_scroll_ = 0;
    }
    if (std::exchange(part_, part) != part) slides_ = deck_->part(part, board_);
    slide_ = std::min(slide, slides_.size() - 1);
    beat_ = std::min(beat_number, current().beats.size() - 1);
    scroll_ = std::numeric_limits<float>::max();  // the newest line is the last
    focus.clear();
    board_.clear();
    board_.show(*beat().table);
    if (Activity* activity = open_activity()) activity->on_open();
    deck_->on_reached(part_, beat_);
}

void Show::forward(App& app) {
    if (board_.on_key(app, {Key::page_down})) return;
    if (is_at_end()) return void(board_.clear());
    if (beat_ + 1 == current().beats.size())
        return slide_ + 1 < slides_.size() ? turn_to(part_, slide_ + 1, 0) : turn_to(part_ + 1, 0, 0);
    const Beat& before = beat();
    turn_to(part_, slide_, beat_ + 1);
    if (beat().table->tiles().size() > before.table->tiles().size()) app.play(Sound::tile);
    if (beat().scores && beat().scores != before.scores) app.play(Sound::points);
}

void Show::back(App& app) {
    if (board_.on_key(app, {Key::page_up}) || board_.clear() || is_at_start()) return;
    if (beat_ > 0) return turn_to(part_, slide_, beat_ - 1);
    slide_ > 0 ? turn_to(part_, slide_ - 1, the_last) : turn_to(part_ - 1, the_last, the_last);
}

void Show::leave(App& app, bool by_escape) {
    app.pop();
    deck_->on_leave(app, by_escape);
}

void Show::refresh(App& app) {
    app.set_presenting(true);
    if (const Activity* activity = open_activity(); activity != nullptr && activity->is_solved()) {
        slides_ = deck_->part(part_, board_);
        turn_to(part_, slide_, 1);
    }
    if (Activity* activity = open_activity()) activity->refresh(app);
    const std::pair window(app.size(), app.language());
    if (std::exchange(staged_for_, window) != window) {
        Page page = app.blank_page();
        page.use_heavy_type();
        stage_ = stage_for(page, current());
        board_.camera() = {};  // a new slide is cut to, and does not glide in
        board_.camera().set_islands(islands_of(beat().table->state().board));
        board_.camera().set_area(app, stage_.board, extent());
        board_.set_whole(extent());
        board_.camera().fit(app, extent(), any_tile_size);
    }
    board_.refresh(app, stage_.board);
    if (!board_.camera().is_players_own()) frame(app);
}

void Show::frame(App& app) {
    const Spotlight* card = board_.spotlight() != nullptr ? board_.spotlight() : beat().card.get();
    const bool closes_in = card != nullptr && card->extent &&
                           fitted(extent(), stage_.board, any_tile_size, app.scale()).tile_size < least_counted_tile;
    const Rect wanted = closes_in ? card->extent->inset(-1) : extent();
    if (wanted == board_.whole() && !board_.camera().is_players_own()) return;
    board_.set_whole(wanted);
    board_.camera().fit(app, wanted, closes_in ? 2 * least_counted_tile : any_tile_size);
}

bool Show::on_key(App& app, const KeyPressed& key) {
    if (is_blank_) {
        is_blank_ = key.repeat;
        return true;
    }
    if (Activity* activity = open_activity();
        (activity != nullptr && activity->on_key(app, key)) || deck_->on_key(app, key))
        return true;
    // A clicker's button is often held too long, so a held key counts once.
    if (is_onward(key)) {
        if (!key.repeat) forward(app);
    } else if (is_backward(key)) {
        if (!key.repeat) back(app);
    } else if (key.is('b') || key.is('.')) {
        is_blank_ = !key.repeat;
    } else if (key.key == Key::escape) {
        if (!board_.clear()) leave(app, true);
    } else if (key.is('p')) {
        if (!key.repeat) leave(app, false);
    } else if (key.key == Key::home) {
        frame(app);
    } else {
        return key.is('e') ? explains() && board_.on_key(app, key) : board_.camera().on_key(app, key);
    }
    return true;
}

void Show::on_gesture(App& app, const Gesture& gesture) {
    if (Activity* activity = open_activity(); activity != nullptr && activity->on_gesture(app, gesture)) return;
    if (explains())
        board_.on_gesture(app, gesture);
    else
        board_.camera().on_gesture(app, gesture);
}

News Show::news(const App& app) const {
    News lines{current().words};
    if (current().activity) current().activity->add_news(lines, beat_ == 0);
    if (beat().card) add_news(lines, "", beat().card->explanation, beat().lines);
    lines.push_back(beat().remark);
    add_news(lines, app, board_);
    return lines;
}

}  // namespace bastide::ui
