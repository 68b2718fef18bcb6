#pragma once

#include "record/outcome.hpp"
#include "ui/board/board_view.hpp"
#include "ui/final/commentary.hpp"
#include "ui/final/score_track.hpp"

namespace bastide::ui {

/// After a game it is a show that plays itself; where it teaches, it waits at every feature. final_scoring.cpp keeps
/// its time, and final_scoring_layout.cpp draws it.
class FinalScoring : public Screen {
public:
    /// With the finished `game` that the state is of, it is a show and ends in an ovation.
    FinalScoring(const State& state, std::span<const Player> players, const Scores& before, Action done,
                 std::optional<Game> game);

    bool can_present() const override { return true; }
    std::size_t slide() const override { return act_.last; }
    std::optional<Rules> rules_in_play() const override { return table_.state().rules; }

    void on_show(App& app) override;
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    News news(const App& app) const override;
    void on_gesture(App& app, const Gesture& gesture) override;
    void lay_out(const App& app, Page& page) override;

private:
    static constexpr Seconds flight_length = 0.55;
    static constexpr Seconds run_length = 0.55;

    struct Places {
        Rect card, controls, track, board;
    };

    Places places(const Page& page) const;

    bool can_play(const App& app) const { return game_ && !app.presenting(); }
    bool has_more_to_reveal() const { return !lights_.empty() && revealed_ < lights_.front().explanation.lines.size(); }
    std::span<const Award> shown_awards() const { return std::span(awards_).subspan(act_.first, act_.size()); }
    Scores totals_after(std::size_t count) const { return with_awards(before_, std::span(awards_).first(count)); }
    /// Late enough for the feature to be seen, and early enough for the runners to arrive within the act.
    Seconds pay_day() const { return on_stage_.start + (on_stage_.length - flight_length - run_length) * 0.85; }

    Set<Seat> leaders(const Scores& totals) const;
    void show(App& app, Act act);

    /// The award that makes `count`, as one that has been paid; with 0, the introduction.
    void show_again(App& app, std::size_t count);
    void pay(App& app);
    void celebrate(App& app);
    void play_on(App& app);
    void pause(App& app);
    void toggle_pause(App& app);
    void forward(App& app, bool held = false);
    void back(App& app);
    void finish(App& app);

    /// Takes off the figures that the first `count` awards have finished with, and puts back the others.
    void keep_on_table(App& app, std::size_t count);
    void draw_leavers(Page& page, const Grid& grid, const ScoreTrack& track, const Race& race) const;
    void draw_payments(Page& page, const Grid& grid, Rect area, const ScoreTrack& track, const Race& race) const;

    std::string progress() const { return progress_words(act_, awards_.size()); }
    Explanation introduction() const { return final_introduction(table_.state(), awards_, playing_); }

    View story(const Page& page) const;
    void lay_out_card(Page& page, Rect rect);
    View controls(const App& app);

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

}  // namespace bastide::ui
