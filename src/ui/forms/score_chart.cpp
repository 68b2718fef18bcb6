#include "ui/forms/score_chart.hpp"

#include <numeric>

#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

int axis_step(int length, int most_parts) {
    for (int power = 1;; power *= 10)
        for (int step : {power, 2 * power, 5 * power})
            if (length / step <= most_parts) return step;
}

ScoreChart::ScoreChart(Rect room, std::vector<Scores> scores, float last_step)
    : whole(room),
      plot{room.x + 36, room.y + 10, room.width - 70, room.height - 32},
      history(std::move(scores)),
      last_width(last_step) {
    while (history.size() < (last_width > 0 ? 3U : 2U))
        history.insert(history.begin(), history.empty() ? Scores{} : history.front());
}

float ScoreChart::x(std::size_t step) const {
    const std::size_t even_steps = history.size() - (last_width > 0 ? 2 : 1);
    if (step > even_steps) return plot.right();
    return plot.x + (plot.width - last_width) * static_cast<float>(step) / static_cast<float>(even_steps);
}

void ScoreChart::draw(Page& page, const std::vector<Player>& players) const {
    constexpr std::array<float, max_players> dashes{0, 10, 5, 15, 7, 22};
    int most = 1;
    for (const Scores& scores : history) most = std::max(most, std::ranges::max(scores));
    const auto y = [&](int points) {
        return plot.bottom() - plot.height * static_cast<float>(points) / static_cast<float>(most);
    };
    const auto emblem = [&](std::size_t player, Point centre, float side) {
        page.add(Sprite{art::EmblemPicture{players[player].colour}, Rect::around(centre, side)});
    };

    page.read_as(whole.inset(-8), say("A graph of the scores, tile by tile"), Role::image);
    for (int points = 0; points <= most; points += axis_step(most, plot.height < 120 ? 3 : 4)) {
        hairline(page, {plot.x, std::round(y(points))}, plot.width);
        page.label({whole.x, y(points) - 8, 30, 16}, std::to_string(points), type::caption, palette::quiet,
                   Align::right);
    }
    for (std::size_t player = 0; player < players.size(); ++player) {
        std::vector<Point> points(history.size());
        for (std::size_t step = 0; step < points.size(); ++step) points[step] = {x(step), y(history[step][player])};
        const Rgba colour = art::rgba_of(players[player].colour);
        page.add(Line{points, colour.faded(0.6F), 1.2F});                      // leads the eye across the gaps
        page.add(Line{points, palette::ink.faded(0.75F), 4, dashes[player]});  // so that pale colours show
        page.add(Line{points, colour, 2.6F, dashes[player]});
    }
    // Emblems take turns along the lines, so that no two meet.
    const std::size_t turns =
        std::min({history.size() - 2, players.size() * 3, static_cast<std::size_t>(plot.width / 40)});
    for (std::size_t turn = 0; turn < turns; ++turn) {
        const std::size_t step = (turn + 1) * (history.size() - 2) / turns;
        emblem(turn % players.size(), {x(step), y(history[step][turn % players.size()])}, 17);
    }

    // At the end, close scores move apart, in their order, and leave room for those still to come.
    std::vector<std::size_t> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t player) { return history.back()[player]; });
    const float side = std::min(20.F, whole.height / static_cast<float>(order.size()));
    float least = plot.y;
    for (std::size_t left = order.size(); std::size_t player : order) {
        const Point end{plot.right(), y(history.back()[player])};
        const Point centre{end.x + 22,
                           std::max(least, std::min(end.y, plot.bottom() - side * static_cast<float>(--left)))};
        page.add(Line{{end, centre}, palette::quiet});
        emblem(player, centre, side);
        least = centre.y + side;
    }
}

}  // namespace bastide::ui
