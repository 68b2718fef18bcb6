#include "ui/review/lead_chart.hpp"

#include "ai/advice/review.hpp"
#include "ui/forms/score_chart.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

void draw_lead_chart(Page& page, Rect rect, const std::vector<Scores>& standings, const Game& game,
                     std::optional<std::size_t> marked) {
    const std::vector<Player>& players = game.players();
    ScoreChart chart(rect, standings);
    const Rect band = chart.plot.cut_bottom(8, 6);
    if (!game.rules().solo) page.add(Box{band, 0, palette::rule.faded(0.2F)});
    for (std::size_t tile = 1; tile < standings.size() && !game.rules().solo; ++tile) {
        const float left = std::round(chart.x(tile - 1));
        if (const std::optional<Seat> leader = ai::sole_leader(standings[tile], players.size()))
            page.add(Box{{left, band.y, std::round(chart.x(tile)) - left, band.height},
                         0,
                         art::rgba_of(players[index(*leader)].colour)});
    }
    if (marked)
        page.add(Line{{{chart.x(*marked), chart.plot.y}, {chart.x(*marked), band.bottom()}}, palette::ink, 1.5F, 4});
    chart.draw(page, players);

    const Rect below = rect.cut_bottom(18);
    const float caption_ends = below.x + page.label(below, say("Tile"), type::caption, palette::quiet);
    const int tiles = static_cast<int>(standings.size()) - 1;
    for (int step = axis_step(tiles, 7), tile = step; tile <= tiles; tile += step)
        if (const Rect place = Rect::around({chart.x(tile), below.centre().y}, 30, 18); place.x > caption_ends)
            page.label(place, std::to_string(tile), type::caption, palette::quiet, Align::centre);
}

}  // namespace bastide::ui
