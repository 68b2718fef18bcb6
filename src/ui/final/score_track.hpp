// The score track: a lane for each player, along which their meeple runs.
#pragma once

#include <span>

#include "bastide/record.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// The runners on their way from some totals to others.
struct Race {
    Scores from{};
    Scores to{};
    float part = 1;

    float place_of(Seat seat) const;
    /// As they are counted up.
    Scores totals() const;
};

class ScoreTrack {
public:
    /// It spans every total from `start` to `finish`. The players must outlive it.
    /// Partners, as `Terms::teams` has them, run side by side and share a total.
    ScoreTrack(const Page& page, Rect rect, std::span<const Player> players, const Scores& start, const Scores& finish,
               std::span<const int> teams = {});

    static float height_for(const Page& page, std::size_t players);

    Point point_at(Seat seat, float points) const;
    void draw(Page& page, const Race& race, Set<Seat> crowned) const;

private:
    Rect lane_of(Seat seat) const;
    void draw_milestones(Page& page) const;
    void draw_teams(Page& page, const Scores& totals, Set<Seat> crowned) const;
    void draw_lane(Page& page, Seat seat, const Race& race, bool is_crowned) const;

    std::span<const Player> players_;
    std::span<const int> teams_;
    std::vector<std::size_t> lanes_;  ///< The seats, from the top.
    Scores start_;
    Rect rect_;
    Rect ruler_, names_, course_, totals_, sums_;
    int step_ = 5;  ///< Points between milestones.
    int low_ = 0;
    int high_ = 0;
};

}  // namespace bastide::ui
