#include "ui/final/final_scoring.hpp"

#include "record/score_sheet.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds overture_length = 1.6;
constexpr Seconds cheer_length = 5.5;

}  // namespace

FinalScoring::FinalScoring(const State& state, std::span<const Player> players, const Scores& before, Action done,
                           std::optional<Game> game)
    : table_(state, players),
      board_(table_),
      game_(std::move(game)),
      outcome_(game_ ? outcome_of(*game_) : Outcome{}),
      awards_(game_ ? in_order_of_show(awards_if_ended(state)) : awards_if_ended(state)),
      acts_(acts_of(awards_)),
      before_(before),
      done_(std::move(done)) {}

void FinalScoring::on_show(App& app) {
    if (std::exchange(has_begun_, true)) return pause(app);  // the help was open
    board_.refresh(app, places(app.blank_page()).board);
    playing_ = can_play(app);
    if (game_ && awards_.empty())
        celebrate(app);
    else
        show(app, {.length = overture_length});
}

void FinalScoring::refresh(App& app) {
    board_.refresh(app, places(app.blank_page()).board);
    if (!can_play(app) || !app.is_on_top(*this)) pause(app);
    if (playing_ && app.now() >= on_stage_.end()) play_on(app);

    const bool is_due = playing_ ? app.now() >= pay_day() : !app.presenting() || !has_more_to_reveal();
    if (is_due && !paid_ && act_.size() > 0) pay(app);
    // Whoever is being explained stays in the feature.
    keep_on_table(app, is_ovation_ ? awards_.size() + 1 : playing_ && paid_ ? act_.last : act_.first);
    // A little at a time, so that no frames are owed once it is skipped.
    if (!cheer_.is_over(app.now())) app.animate(std::min(0.3, cheer_.end() - app.now()));
}

bool FinalScoring::on_key(App& app, const KeyPressed& key) {
    if (key.key == Key::right || key.key == Key::page_down) {
        forward(app, key.repeat);
    } else if (key.key == Key::left || key.key == Key::page_up || key.key == Key::backspace) {
        back(app);
    } else if (key.key == Key::escape || key.key == Key::end) {
        finish(app);
    } else if (key.key == Key::space && can_play(app) && !is_ovation_) {
        if (!key.repeat) toggle_pause(app);
    } else if (key.key == Key::enter && playing_ && focus == "next") {
        play_on(app);  // an Enter too many after the last turn must not stop the show
    } else {
        return !key.is('e') && board_.on_key(app, key);
    }
    return true;
}

void FinalScoring::on_gesture(App& app, const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::drag || gesture.kind == Gesture::Kind::pinch) pause(app);
    board_.camera().on_gesture(app, gesture);
}

Set<Seat> FinalScoring::leaders(const Scores& totals) const {
    if (table_.players().size() == 1 || totals == Scores{}) return {};
    if (game_ && game_->terms().kind == GameKind::match) {
        // A clock, a leaver or the tie-break may overrule the points.
        const Set<Seat> winners = outcome_.winners;
        if (is_ovation_) return winners;
        if (winners != winners_of(game_->state())) return {};
    }
    State state = table_.state();
    state.scores = totals;
    return winners_of(state);
}

// An act with no awards is the introduction, or after the last of them the ovation.
void FinalScoring::show(App& app, Act act) {
    act_ = act;
    is_ovation_ = paid_ = false;
    revealed_ = playing_ ? all_lines : 0;
    flight_ = run_ = cheer_ = {};
    scroll_ = 0;
    lights_.clear();
    std::optional<Rect> extent;
    std::vector<Spot> lit;
    for (const Award& award : shown_awards()) {
        Spotlight& light = lights_.emplace_back(spotlight_on(table_, award));
        if (light.extent) extent = extent.value_or(*light.extent).joined(*light.extent);
        if (act.size() == 1) continue;
        light.open_edges.clear();
        light.empty_cells.clear();
        // Under edition 1 a field is in the award of each of its cities, and a second wash would bleach it.
        std::erase_if(light.regions, [&](const Spotlight::Region& region) {
            const Outline::Part& part = region.parts.front();
            const Spot spot{part.tile.cell, part.segment};
            if (std::ranges::count(lit, spot) > 0) return true;
            lit.push_back(spot);
            return false;
        });
    }
    board_.camera().fit(app, extent ? extent->inset(-0.7F) : board_.whole(), 110);
    if (!playing_) return;
    on_stage_ = {app.now(), act.length};
    app.wake_at(on_stage_.end());
    if (act.size() > 0) app.wake_at(pay_day());
}

void FinalScoring::show_again(App& app, std::size_t count) {
    show(app, {std::max<std::size_t>(count, 1) - 1, count});
    revealed_ = all_lines;
    paid_ = count > 0;
}

void FinalScoring::pay(App& app) {
    paid_ = true;
    flight_ = app.animate(flight_length, playing_ ? 0 : 0.45);
    run_ = app.animate(run_length, flight_.end() - app.now());
    app.play(Sound::points, flight_.end() - app.now());
}

void FinalScoring::celebrate(App& app) {
    playing_ = false;
    show(app, {awards_.size(), awards_.size()});
    is_ovation_ = true;
    if (app.get(setting::motion)) cheer_ = {app.now(), cheer_length};
    app.play(Sound::finale);
}

// After a step, it takes up with what is left of the act.
void FinalScoring::play_on(App& app) {
    const auto next = std::ranges::upper_bound(acts_, act_.last, {}, &Act::last);
    if (next == acts_.end()) return celebrate(app);
    show(app, {act_.last, next->last, next->length});
}

// A batch stops at one of its features, from which the steps lead to the others.
void FinalScoring::pause(App& app) {
    if (!std::exchange(playing_, false) || act_.size() < 2) return;
    if (paid_)
        show_again(app, act_.last);
    else
        show(app, {act_.first, act_.first + 1});
}

void FinalScoring::toggle_pause(App& app) {
    if (playing_) return pause(app);
    playing_ = true;
    play_on(app);
}

void FinalScoring::forward(App& app, bool held) {
    playing_ = false;
    if (app.presenting() && has_more_to_reveal())
        ++revealed_;
    else if (act_.last < awards_.size())
        show(app, {act_.last, act_.last + 1});
    else if (game_ && !is_ovation_)
        celebrate(app);
    else if (!held)
        finish(app);
}

void FinalScoring::back(App& app) {
    playing_ = false;
    if (app.presenting() && revealed_ > 0 && !lights_.empty()) {
        revealed_ = std::min(revealed_, lights_.front().explanation.lines.size()) - 1;
        paid_ = false;
    } else if (!awards_.empty()) {
        show_again(app, act_.first);
    }
}

void FinalScoring::finish(App& app) {
    app.pop();
    if (!is_ovation_) app.play(Sound::finale);
    if (done_) done_(app);
}

void FinalScoring::keep_on_table(App& app, std::size_t count) {
    if (count == cleared_) return;
    const std::size_t was = std::exchange(cleared_, count);
    State state = table_.state();
    for (std::size_t at = state.figures.size(); at-- > 0;)
        if (needed_for(state.figure(state.figures[at]), awards_) <= count) state.figures.erase(at);
    if (is_ovation_) state.waiting = {};
    board_.show(Tableau(state, table_.players()));

    leavers_.clear();
    for (std::size_t figure = 0; figure < table_.figures().size(); ++figure) {
        const std::size_t needed = needed_for(table_.figures()[figure], awards_);
        if (needed > was && needed <= count) leavers_.push_back(figure);
    }
    if (!leavers_.empty()) leaving_ = app.animate(flight_length);
}

ScreenPtr final_scoring_screen(const State& state, std::vector<Player> players, const Scores& before, Action done) {
    return std::make_unique<FinalScoring>(state, players, before, std::move(done), std::nullopt);
}

ScreenPtr finale_screen(const Game& game, Action done) {
    return std::make_unique<FinalScoring>(game.state(), game.players(), scores_before_final(game, game.now()),
                                          std::move(done), game);
}

}  // namespace bastide::ui
