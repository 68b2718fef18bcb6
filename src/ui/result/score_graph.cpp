#include "ui/result/score_graph.hpp"

#include <numeric>

#include "record/score_sheet.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float final_band = 84;  // the width given to the final scoring
constexpr float end_emblem = 20;
constexpr std::array<float, max_players> dashes{0, 10, 5, 15, 7, 22};

int grid_step_for(int highest) {
    constexpr int most_lines = 4;
    for (int power = 1;; power *= 10)
        for (int step : {5 * power, 10 * power, 25 * power})
            if (step * most_lines >= highest) return step;
}

}  // namespace

ScoreGraph::ScoreGraph(const Game& game) : totals_(game.scores()) {
    for (const Player& player : game.players()) colours_.push_back(player.colour);
    for (std::size_t moment = 0; moment <= game.now(); ++moment)
        if (moment == game.now() || game.record().moves[moment].draws())
            after_draw_.push_back(scores_before_final(game, moment));
    if (after_draw_.size() == 1) after_draw_.push_back(after_draw_.front());
    const int highest = std::max(1, std::ranges::max(totals_));
    step_ = grid_step_for(highest);
    top_ = (highest + step_ - 1) / step_ * step_;
}

float ScoreGraph::height_at(int points, Rect plot) const {
    return plot.bottom() - plot.height * static_cast<float>(points) / static_cast<float>(top_);
}

std::vector<Point> ScoreGraph::line_of(std::size_t player, Rect plot) const {
    const float step = (plot.width - final_band) / static_cast<float>(after_draw_.size() - 1);
    std::vector<Point> points;
    points.reserve(after_draw_.size() + 1);
    for (const Scores& scores : after_draw_)
        points.push_back({plot.x + step * static_cast<float>(points.size()), height_at(scores[player], plot)});
    points.push_back({plot.right(), height_at(totals_[player], plot)});
    return points;
}

void ScoreGraph::draw_axes(Page& page, Rect plot) const {
    page.add(Box{plot, 0, palette::cream.faded(0.6F)});
    page.add(Box{Rect(plot).cut_right(final_band), 0, palette::gold.faded(0.22F)});
    for (int points = 0; points <= top_; points += step_) {
        const float y = std::round(height_at(points, plot));
        hairline(page, {plot.x, y}, plot.width);
        page.label({plot.x - 36, y - 8, 30, 16}, std::to_string(points), type::caption, palette::quiet, Align::right);
    }
    Rect below{plot.x, plot.bottom() + 5, plot.width, 16};
    page.label(below.cut_right(final_band), say("Final scoring"), type::caption, palette::quiet, Align::centre);
    page.label(below, say("First tile"), type::caption, palette::quiet);
    page.label(below.inset(8, 0), say("Last tile"), type::caption, palette::quiet, Align::right);
}

void ScoreGraph::draw_line_ends(Page& page, Rect plot) const {
    std::vector<std::size_t> order(colours_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t player) { return totals_[player]; });
    // Close scores move apart, in their order, and leave room for those still to come.
    float least = plot.y;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Colour colour = colours_[order[place]];
        const Point end{plot.right(), height_at(totals_[order[place]], plot)};
        const float most = plot.bottom() - end_emblem * static_cast<float>(order.size() - 1 - place);
        const Point centre{end.x + 22, std::max(least, std::min(end.y, most))};
        page.add(Line{{end, centre}, palette::quiet});
        page.add(Sprite{art::EmblemPicture{colour}, Rect::around(centre, end_emblem)});
        least = centre.y + end_emblem;
    }
}

void ScoreGraph::draw(Page& page, Rect rect) const {
    const Rect plot{rect.x + 36, rect.y + 10, rect.width - 70, rect.height - 32};
    page.read_as(rect.inset(-8), say("A graph of the scores, tile by tile"), Role::image);
    draw_axes(page, plot);
    for (std::size_t player = 0; player < colours_.size(); ++player) {
        const std::vector<Point> points = line_of(player, plot);
        page.add(Line{points, art::rgba_of(colours_[player]).faded(0.6F), 1.2F});  // leads the eye across the gaps
        page.add(Line{points, palette::ink.faded(0.75F), 4, dashes[player]});      // so that pale colours show
        page.add(Line{points, art::rgba_of(colours_[player]), 2.6F, dashes[player]});
    }
    // Emblems take turns along the lines, so that no two meet.
    const std::size_t turns = std::min(after_draw_.size() - 1, colours_.size() * 3);
    for (std::size_t turn = 0; turn < turns; ++turn) {
        const std::size_t player = turn % colours_.size();
        const Point on_line = line_of(player, plot)[(turn + 1) * (after_draw_.size() - 1) / turns];
        page.add(Sprite{art::EmblemPicture{colours_[player]}, Rect::around(on_line, 17)});
    }
    draw_line_ends(page, plot);
}

}  // namespace bastide::ui
