#include "ui/final/score_track.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

constexpr float track_margin = 11;
constexpr float runner_room = 16;  // at each end of a lane

float lane_height(const Page& page, std::size_t players) {
    return std::max(players > 4 ? 26.F : players > 2 ? 31.F : 40.F, std::ceil(page.line_height(type::score)));
}

}  // namespace

float Race::place_of(Seat seat) const {
    return std::lerp(static_cast<float>(from[seat]), static_cast<float>(to[seat]), part);
}

Scores Race::totals() const {
    Scores counted{};
    for (std::size_t player = 0; player < max_players; ++player)
        counted[player] = static_cast<int>(std::lround(place_of(seat(player))));
    return counted;
}

ScoreTrack::ScoreTrack(const Page& page, Rect rect, std::span<const Player> players, const Scores& start,
                       const Scores& finish, std::span<const int> teams)
    : players_(players), teams_(teams), lanes_(players.size()), start_(start), rect_(rect), low_(start[0]) {
    std::iota(lanes_.begin(), lanes_.end(), 0);
    if (!teams.empty()) std::ranges::stable_sort(lanes_, {}, [&](std::size_t player) { return teams[player]; });
    float widest = 0;
    for (std::size_t player = 0; player < players.size(); ++player) {
        low_ = std::min(low_, start[player]);
        high_ = std::max(high_, finish[player]);
        widest = std::max(widest, page.width_of(name_of(players[player]), type::body));
    }
    const float digits = page.width_of(std::to_string(std::max(high_, 100)), type::score);
    course_ = rect.inset(18, track_margin);
    ruler_ = course_.cut_top(page.line_height(type::caption));
    names_ = course_.cut_left(std::min(std::ceil(widest) + 26, rect.width * 0.42F), 8);
    if (!teams.empty()) sums_ = course_.cut_right(std::ceil(digits) + 52, 10);
    totals_ = course_.cut_right(std::ceil(digits) + 28, 4);

    const int room = std::max(2, static_cast<int>(course_.width / (digits + 24)));
    for (std::size_t tries = 0; (high_ - low_) / step_ >= room; ++tries)  // 5, 10, 25, 50, 100, 250...
        step_ = tries % 3 == 1 ? step_ / 2 * 5 : step_ * 2;
    low_ -= low_ % step_;
    high_ += step_ - high_ % step_;
}

float ScoreTrack::height_for(const Page& page, std::size_t players) {
    return std::ceil(2 * track_margin + page.line_height(type::caption) + players * lane_height(page, players));
}

Rect ScoreTrack::lane_of(Seat seat) const {
    const float height = course_.height / players_.size();
    return {course_.x, course_.y + (std::ranges::find(lanes_, index(seat)) - lanes_.begin()) * height, course_.width,
            height};
}

Point ScoreTrack::point_at(Seat seat, float points) const {
    const Rect lane = lane_of(seat).inset(runner_room, 0);
    return {lane.x + lane.width * (points - low_) / (high_ - low_), lane.centre().y};
}

void ScoreTrack::draw_milestones(Page& page) const {
    for (int points = low_; points <= high_; points += step_) {
        const float x = std::round(point_at(seat(0), static_cast<float>(points)).x);
        page.add(Box{{x, course_.y + 2, 1, course_.height - 4}, 0, palette::rule.faded(0.55F)});
        page.stamp({x, ruler_.centre().y}, std::to_string(points), type::caption, palette::quiet);
    }
}

void ScoreTrack::draw_lane(Page& page, Seat seat, const Race& race, bool is_crowned) const {
    const Player& player = players_[index(seat)];
    const Rect lane = lane_of(seat);
    const Point runner = point_at(seat, race.place_of(seat));
    const auto trail_to = [&](float x) { return Rect{lane.x, runner.y - 5, std::round(x - lane.x), 10}; };
    const Rgba colour = art::rgba_of(player.colour);
    page.add(Box{trail_to(lane.right()), 5, palette::rule.faded(0.2F)});
    // What the final scoring has added is brighter than what was earned in play.
    page.add(Box{.rect = trail_to(runner.x), .radius = 5, .fill = colour, .border = palette::ink.faded(0.45F)});
    page.add(Box{trail_to(point_at(seat, static_cast<float>(start_[seat])).x), 5, palette::paper.faded(0.55F)});

    const float strides = std::clamp(std::round((race.to[seat] - race.from[seat]) / 3.F), 1.F, 4.F);
    const float bounce =
        race.to[seat] == race.from[seat] ? 0 : 9 * std::abs(std::sin(race.part * strides * std::numbers::pi_v<float>));
    page.add(figure_sprite(player.colour, FigureKind::meeple, runner - Point{0, bounce},
                           std::min(28.F, std::round(lane.height - 7))));

    const std::string total = std::to_string(race.totals()[seat]);
    page.read_as({rect_.x, lane.y, rect_.width, lane.height}, labelled(name_of(player), total));
    Rect name{names_.x, lane.y, names_.width, lane.height};
    page.add(Sprite{art::EmblemPicture{player.colour}, Rect::around(name.cut_left(18, 6).centre(), 18)});
    page.label(name, name_of(player), type::body);
    Rect score{totals_.x, lane.y, totals_.width, lane.height};
    const Point crown = score.cut_left(22, 2).centre();
    if (is_crowned) icon(page, art::Icon::crown, crown, 20, palette::rule);
    page.label(score, total, type::score, is_crowned ? palette::title : palette::ink, Align::right);
}

void ScoreTrack::draw_teams(Page& page, const Scores& totals, Set<Seat> crowned) const {
    for (auto next = lanes_.begin(); next != lanes_.end();) {
        const std::size_t first = *next;
        Rect lanes = lane_of(seat(first));
        int sum = 0;
        for (; next != lanes_.end() && teams_[*next] == teams_[first]; ++next) {
            lanes = lanes.joined(lane_of(seat(*next)));
            sum += totals[*next];
        }
        const bool leads = crowned.has(seat(first));
        Rect plaque = Rect{sums_.x, lanes.y, sums_.width, lanes.height}.inset(0, 1);
        page.add(Box{plaque, 6, leads ? palette::gold.faded(0.5F) : palette::rule.faded(0.18F)});
        page.read_as(plaque, labelled(team_name(teams_[first]), std::to_string(sum)));
        const Point crown = plaque.cut_left(34).centre() + Point{3, 0};
        if (leads) icon(page, art::Icon::crown, crown, 20, palette::title);
        page.label(plaque.inset(8, 0), std::to_string(sum), type::score, leads ? palette::title : palette::ink,
                   Align::right);
    }
}

void ScoreTrack::draw(Page& page, const Race& race, Set<Seat> crowned) const {
    sheet(page, rect_);
    page.read_as({rect_.x, ruler_.y, rect_.width, ruler_.height}, "");
    draw_milestones(page);
    for (std::size_t player : lanes_) draw_lane(page, seat(player), race, teams_.empty() && crowned.has(seat(player)));
    if (!teams_.empty()) draw_teams(page, race.totals(), crowned);
}

}  // namespace bastide::ui
