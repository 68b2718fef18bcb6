#include "ui/advice/lead_chart.hpp"

#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// A round step that divides an axis into no more than so many parts.
int axis_step(int length, int most_parts) {
    for (int power = 1;; power *= 10)
        for (int step : {power, 2 * power, 5 * power})
            if (length / step <= most_parts) return step;
}

struct Plot {
    Rect rect;
    int tiles = 1;
    int most = 1;

    float x(std::size_t tile) const {
        return rect.x + rect.width * static_cast<float>(tile) / static_cast<float>(tiles);
    }
    float y(int points) const {
        return rect.bottom() - rect.height * static_cast<float>(points) / static_cast<float>(most);
    }
};

void draw_axes(Page& page, const Plot& plot, float labels_top) {
    for (int points = 0; points <= plot.most; points += axis_step(plot.most, 3)) {
        const float y = std::round(plot.y(points));
        page.add(Box{.rect = {plot.rect.x, y, plot.rect.width, 1}, .fill = palette::rule.faded(0.35F)});
        page.label({plot.rect.x - 36, y - 9, 30, 18}, std::to_string(points), type::caption, palette::quiet,
                   Align::right);
    }
    const float caption =
        page.label({plot.rect.x - 30, labels_top, 70, 18}, say("Tile"), type::caption, palette::quiet);
    const int step = axis_step(plot.tiles, 7);
    for (int tile = step; tile <= plot.tiles; tile += step)
        if (plot.x(tile) - 15 > plot.rect.x - 30 + caption)
            page.label({plot.x(tile) - 15, labels_top, 30, 18}, std::to_string(tile), type::caption, palette::quiet,
                       Align::centre);
}

void draw_leaders(Page& page, const Plot& plot, Rect band, std::span<const Scores> standings,
                  std::span<const Player> players) {
    page.add(Box{.rect = band, .fill = palette::rule.faded(0.2F)});
    for (std::size_t tile = 1; tile < standings.size(); ++tile) {
        const std::optional<Seat> leader = ai::sole_leader(standings[tile], players.size());
        const float left = std::round(plot.x(tile - 1));
        if (leader)
            page.add(Box{.rect = {left, band.y, std::round(plot.x(tile)) - left, band.height},
                         .fill = art::rgba_of(players[index(*leader)].colour)});
    }
}

}  // namespace

void draw_lead_chart(Page& page, Rect rect, std::span<const Scores> standings, std::span<const Player> players,
                     std::optional<std::size_t> marked) {
    page.read_as(rect, say("A graph of the scores, tile by tile"), Role::image);
    rect.cut_left(36);
    rect.cut_right(14);
    rect.cut_top(10);
    const Rect labels = rect.cut_bottom(18, 2);
    const Rect band = rect.cut_bottom(8, 6);
    Plot plot{rect, std::max(1, static_cast<int>(standings.size()) - 1)};
    for (const Scores& scores : standings) plot.most = std::max(plot.most, std::ranges::max(scores));

    draw_axes(page, plot, labels.y);
    draw_leaders(page, plot, band, standings, players);
    if (marked) page.add(Line{{{plot.x(*marked), rect.y}, {plot.x(*marked), band.bottom()}}, palette::ink, 1.5F, 4});
    for (std::size_t player = 0; player < players.size(); ++player) {
        Line line{.colour = art::rgba_of(players[player].colour), .width = 2.5F};
        for (std::size_t tile = 0; tile < standings.size(); ++tile)
            line.points.push_back({plot.x(tile), plot.y(standings[tile][player])});
        if (art::is_pale(players[player].colour)) page.add(Line{line.points, palette::ink.faded(0.45F), 4});
        const Point end = line.points.back();
        page.add(std::move(line));
        page.add(Sprite{art::EmblemPicture{players[player].colour}, Rect::around(end, 18)});
    }
}

}  // namespace bastide::ui
