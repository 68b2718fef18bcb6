// The final scoring. After a game it is a show that plays itself; where it teaches, it waits at every feature.
#include "record/outcome.hpp"
#include "record/score_sheet.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/final/commentary.hpp"
#include "ui/final/ovation.hpp"
#include "ui/final/programme.hpp"
#include "ui/final/score_track.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/roster.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds overture_length = 1.6;
constexpr Seconds flight_length = 0.55;
constexpr Seconds run_length = 0.55;
constexpr Seconds cheer_length = 5.5;

class FinalScoring : public Screen {
public:
    /// With the finished `game` that the state is of, it is a show and ends in an ovation.
    FinalScoring(const State& state, std::span<const Player> players, const Scores& before, Action done,
                 std::optional<Game> game)
        : table_(state, players),
          board_(table_),
          game_(std::move(game)),
          outcome_(game_ ? outcome_of(*game_) : Outcome{}),
          awards_(game_ ? in_order_of_show(awards_if_ended(state)) : awards_if_ended(state)),
          acts_(acts_of(awards_)),
          before_(before),
          done_(std::move(done)) {}

    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return table_.state().rules; }

    void on_show(App& app) override {
        if (std::exchange(has_begun_, true)) return pause(app);  // the help was open
        board_.refresh(app, places(app.blank_page()).board);
        playing_ = can_play(app);
        if (game_ && awards_.empty())
            celebrate(app);
        else
            show(app, {.length = overture_length});
    }

    void refresh(App& app) override {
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

    bool on_key(App& app, const KeyPressed& key) override {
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

    News news(const App& app) const override {
        News lines;
        if (is_ovation_) {
            lines.push_back(outcome_words(*game_));
        } else if (lights_.empty()) {
            add_news(lines, "", introduction(), all_lines);
        } else if (playing_) {
            std::vector<std::string> told{progress()};
            for (const Award& award : shown_awards()) told.push_back(headline(award, table_.players()));
            lines.push_back(as_sentences(told));
        } else {
            const Explanation& explanation = lights_.front().explanation;
            add_news(lines, progress(), explanation,
                     app.presenting() ? std::min(revealed_, explanation.lines.size()) : all_lines);
        }
        if (is_ovation_ || (paid_ && !playing_))
            lines.push_back(scores_in_words(table_.players(), totals_after(act_.last)) + '.');
        return lines;
    }

    void on_gesture(App& app, const Gesture& gesture) override {
        if (gesture.kind == Gesture::Kind::drag || gesture.kind == Gesture::Kind::pinch) pause(app);
        board_.camera().on_gesture(app, gesture);
    }

    void lay_out(const App& app, Page& page) override {
        const Places where = places(page);
        page.entitle(say("Final scoring"));
        backdrop(page);
        const Grid grid = board_.grid(page.now());
        const bool is_numbered = playing_ ? grid.tile_size >= 32 : !page.presenting() || revealed_ > 0;
        board_.draw(page, {.lights = lights_, .numbered = is_numbered});
        board_.lay_out_buttons(page, {where.board.right() - BoardView::buttons_size.width, where.board.bottom()});
        lay_out_card(page, where.card);
        controls(app).draw(page, where.controls);
        page.start_focus_on("next");

        const ScoreTrack track(page, where.track, table_.players(), before_, totals_after(awards_.size()),
                               game_ ? std::span<const int>(game_->terms().teams) : std::span<const int>());
        const Race race{totals_after(act_.first), totals_after(act_.last),
                        paid_ ? ease_in_out(run_.progress(page.now())) : 0};
        track.draw(page, race, leaders(race.totals()));
        draw_leavers(page, grid, track, race);
        draw_payments(page, grid, where.board, track, race);
        if (is_ovation_) draw_confetti(page, page.bounds(), celebrated_in(*game_), cheer_);
        read_board(page, grid, board_.tableau());
    }

private:
    struct Places {
        Rect card, controls, track, board;
    };

    Places places(const Page& page) const {
        Rect rest = page.bounds().inset(10);
        Rect left = rest.cut_left(page.sizes().column, 10);
        const Rect buttons = left.cut_bottom(120, 10);
        const Rect track = rest.cut_bottom(ScoreTrack::height_for(page, table_.players().size()), 10);
        return {left, buttons, track, rest};
    }

    bool can_play(const App& app) const { return game_ && !app.presenting(); }
    bool has_more_to_reveal() const { return !lights_.empty() && revealed_ < lights_.front().explanation.lines.size(); }
    std::span<const Award> shown_awards() const { return std::span(awards_).subspan(act_.first, act_.size()); }
    Scores totals_after(std::size_t count) const { return with_awards(before_, std::span(awards_).first(count)); }
    /// Late enough for the feature to be seen, and early enough for the runners to arrive within the act.
    Seconds pay_day() const { return on_stage_.start + (on_stage_.length - flight_length - run_length) * 0.85; }

    Set<Seat> leaders(const Scores& totals) const {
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
    void show(App& app, Act act) {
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

    /// The award that makes `count`, as one that has been paid; with 0, the introduction.
    void show_again(App& app, std::size_t count) {
        show(app, {std::max<std::size_t>(count, 1) - 1, count});
        revealed_ = all_lines;
        paid_ = count > 0;
    }

    void pay(App& app) {
        paid_ = true;
        flight_ = app.animate(flight_length, playing_ ? 0 : 0.45);
        run_ = app.animate(run_length, flight_.end() - app.now());
        app.play(Sound::points, flight_.end() - app.now());
    }

    void celebrate(App& app) {
        playing_ = false;
        show(app, {awards_.size(), awards_.size()});
        is_ovation_ = true;
        if (app.get(setting::motion)) cheer_ = {app.now(), cheer_length};
        app.play(Sound::finale);
    }

    // After a step, it takes up with what is left of the act.
    void play_on(App& app) {
        const auto next = std::ranges::upper_bound(acts_, act_.last, {}, &Act::last);
        if (next == acts_.end()) return celebrate(app);
        show(app, {act_.last, next->last, next->length});
    }

    // A batch stops at one of its features, from which the steps lead to the others.
    void pause(App& app) {
        if (!std::exchange(playing_, false) || act_.size() < 2) return;
        if (paid_)
            show_again(app, act_.last);
        else
            show(app, {act_.first, act_.first + 1});
    }

    void toggle_pause(App& app) {
        if (playing_) return pause(app);
        playing_ = true;
        play_on(app);
    }

    void forward(App& app, bool held = false) {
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

    void back(App& app) {
        playing_ = false;
        if (!awards_.empty()) show_again(app, act_.first);
    }

    void finish(App& app) {
        app.pop();
        if (!is_ovation_) app.play(Sound::finale);
        if (done_) done_(app);
    }

    /// Takes off the figures that the first `count` awards have finished with, and puts back the others.
    void keep_on_table(App& app, std::size_t count) {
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

    void draw_leavers(Page& page, const Grid& grid, const ScoreTrack& track, const Race& race) const {
        if (leaving_.is_over(page.now())) return;
        const float part = ease_in_out(leaving_.progress(page.now()));
        for (std::size_t number : leavers_) {
            const Figure& figure = table_.figures()[number];
            const Point runner = track.point_at(figure.owner, race.place_of(figure.owner));
            Sprite sprite = figure_sprite(table_.colour_of(figure.owner), figure.kind,
                                          hop(place_of(grid, table_, number), runner, part, 90),
                                          std::lerp(figure_height(grid), 22.F, part) + 60 * part * (1 - part));
            sprite.passing = true;
            page.add(sprite);
        }
    }

    // In the show the points wait over their feature. They fly to the runner, and go along with it.
    void draw_payments(Page& page, const Grid& grid, Rect area, const ScoreTrack& track, const Race& race) const {
        if (paid_ ? run_.is_over(page.now()) || page.now() < flight_.start : !playing_) return;
        if (paid_ && flight_.is_over(page.now())) {
            for (std::size_t player = 0; player < table_.players().size(); ++player)
                if (const int gain = race.to[player] - race.from[player]; gain > 0)
                    pill(page, track.point_at(seat(player), race.place_of(seat(player))) - Point{38, 0},
                         "+" + std::to_string(gain), type::tag);
            return;
        }
        const float part = paid_ ? ease_in_out(flight_.progress(page.now())) : 0;
        for (std::size_t number = 0; number < lights_.size(); ++number) {
            const Award& award = shown_awards()[number];
            const std::optional<Rect>& extent = lights_[number].extent;
            Point from = extent ? rect_of(grid, *extent).centre() : area.centre() + Point{0, 40.F * number};
            if (!award.feature.figures.empty())
                from = anchor_of(grid, table_.state().board, award.feature.figures.front().spot);
            else if (!award.fields.empty() && !award.feature.segments.empty())
                from = anchor_of(grid, table_.state().board, award.feature.segments.front());
            from = from - Point{28 * (static_cast<float>(award.payments.size()) - 1), figure_height(grid) / 2 + 22};
            for (const Payment& payment : award.payments) {
                draw_points(page, hop(from, track.point_at(payment.seat, race.place_of(payment.seat)), part, 90),
                            payment.sum.total(), table_.colour_of(payment.seat));
                from.x += 56;
            }
        }
    }

    std::string progress() const { return progress_words(act_, awards_.size()); }
    Explanation introduction() const { return final_introduction(table_.state(), awards_, playing_); }

    View story(const Page& page) const {
        if (lights_.empty()) return explanation_view(introduction());
        if (playing_)
            return final_caption(act_.size() == 1 ? lights_.front().explanation.title
                                                  : name_of(awards_[act_.first].source, table_.state().rules),
                                 shown_awards(), table_.players());
        return explanation_view(lights_.front().explanation, lights_.front().owners,
                                page.presenting() ? revealed_ : all_lines);
    }

    void lay_out_card(Page& page, Rect rect) {
        const Set<Seat> late = outcome_.out_of_time;
        const View on_time =
            late.empty() ? View{}
                         : paragraph(out_of_time_words(*game_, late), type::note, palette::warning, Align::centre);
        View content =
            is_ovation_ ? ovation_view(outcome_words(*game_), celebrated_in(*game_), cheer_)
                        : column({column({label(say("Final scoring"), type::heading, palette::title, Align::centre),
                                          label(progress(), type::sum, palette::quiet, Align::centre), flourish(192)},
                                         5),
                                  on_time, scrolling(story(page), scroll_)});
        const View card = std::move(content).on_sheet();
        card.draw(page, rect.cut_top(std::min(rect.height, card.height(page, rect.width))));
    }

    View controls(const App& app) {
        const bool is_last = game_ ? is_ovation_ : act_.last == awards_.size() && (paid_ || lights_.empty());
        const View pause_button =
            button("pause", playing_ ? say("Pause") : say("Resume"), [this](App& to) { toggle_pause(to); },
                   {.tip = playing_ ? say("Stop and explain (Space)") : say("Go on with the show (Space)")});
        const View next = button("next",
                                 is_last                       ? say("See the result")
                                 : act_.last == 0 && !playing_ ? say("Begin")
                                                               : say("Next"),
                                 [this](App& to) { forward(to); },
                                 {.tone = Tone::primary, .icon = is_last ? art::Icon::crown : art::Icon::right});
        return column({columns(can_play(app) && !is_last ? Views{pause_button, next} : Views{next}).high(44),
                       columns({button("back", say("Back"), [this](App& to) { back(to); },
                                       {.icon = art::Icon::left, .enabled = act_.last > 0}),
                                button("skip", say("Skip"), [this](App& to) { finish(to); },
                                       {.icon = art::Icon::last, .tip = say("Straight to the result (Esc)")})})})
            .on_sheet(16, 14);
    }

    Tableau table_;  ///< With every figure; `board_` has those that are left.
    BoardView board_;
    std::optional<Game> game_;
    Outcome outcome_;
    std::vector<Award> awards_;
    std::vector<Act> acts_;
    Scores before_;
    Action done_;

    bool has_begun_ = false;
    bool playing_ = false;
    bool is_ovation_ = false;
    Act act_;  ///< Of one award at most, unless the show is playing.
    std::vector<Spotlight> lights_;
    std::size_t revealed_ = 0;
    bool paid_ = false;
    std::size_t cleared_ = 0;
    std::vector<std::size_t> leavers_;  ///< Among the figures of `table_`.
    Span on_stage_, flight_, run_, leaving_, cheer_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr final_scoring_screen(const State& state, std::vector<Player> players, const Scores& before, Action done) {
    return std::make_unique<FinalScoring>(state, players, before, std::move(done), std::nullopt);
}

ScreenPtr finale_screen(const Game& game, Action done) {
    return std::make_unique<FinalScoring>(game.state(), game.players(), scores_before_final(game, game.now()),
                                          std::move(done), game);
}

}  // namespace bastide::ui
