#include "ui/workbench/scoreboard.hpp"

#include <fmt/core.h>
#include "rules/survey.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::workbench {

std::string Scoreboard::verdict() const {
    return winners_line(winners_of(*at_end, players.size()), players, std::ranges::max(*at_end));
}

View Scoreboard::table() const {
    const auto last = [](std::string text, Font font, Rgba colour) {
        return label(std::move(text), font, colour, Align::right).wide(52);
    };
    Views rows{row({spring(), label(say("so far"), type::caption, palette::quiet),
                    last(say("if ended"), type::caption, palette::quiet)},
                   4)
                   .read_as("")};
    const float height = players.size() > 4 ? 26 : 33;
    for (std::size_t player = 0; player < players.size(); ++player) {
        const std::string now = std::to_string(so_far[player]);
        const std::string then = std::to_string((*at_end)[player]);
        rows.push_back(hairline().when(player > 0));
        rows.push_back(row({player_view(players[player], type::name, height - 9),
                            label(now, {Face::sans, 17}, palette::quiet), last(then, type::score, palette::title)},
                           4)
                           .high(height)
                           .read_as(as_sentences({name_of(players[player]), labelled(say("Points so far"), now),
                                                  labelled(say("If the game ended now"), then)})));
    }
    return column(std::move(rows), 0);
}

std::string Scoreboard::sum_for(std::size_t player) const {
    if (so_far == Scores{}) return at_end ? say_count("{count} point", "{count} points", (*at_end)[player]) : "?";
    if (!at_end) return fmt::format("{} + ?", so_far[player]);
    const int total = (*at_end)[player];
    return fmt::format("{} + {} = {}", so_far[player], total - so_far[player], total);
}

View Scoreboard::list() const {
    Views rows;
    for (std::size_t player = 0; player < players.size(); ++player) {
        const std::string name = name_of(players[player]);
        const bool wins = at_end && winners_of(*at_end, players.size()).has(seat(player));
        const View sum = row({label(sum_for(player), type::score, palette::title),
                              icon(art::Icon::crown, 24, palette::rule).when(wins)});
        rows.push_back(row({meeple_view(players[player].colour, 34), column({label(name, type::name), sum}, 0).grows()})
                           .read_as(labelled(name, sum_for(player))));
    }
    return column(std::move(rows), 6);
}

}  // namespace bastide::ui::workbench
