#include "ui/workbench/scoreboard.hpp"

#include <fmt/core.h>
#include "rules/survey.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::workbench {

Set<Seat> Scoreboard::winners() const {
    if (!at_end) return {};
    State ended = state;
    ended.scores = *at_end;
    return winners_of(ended);
}

std::string Scoreboard::verdict() const {
    if (state.rules.solo)
        return say_count("The result is the lowest total: {count} point.",
                         "The result is the lowest total: {count} points.", solo_result(*at_end));
    return winners_line(winners(), players, std::ranges::max(*at_end));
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
        const std::string now = std::to_string(state.scores[player]);
        const std::string then = std::to_string((*at_end)[player]);
        rows.push_back(hairline().when(player > 0));
        rows.push_back(row({player_view(players[player], type::name, height - 9),
                            label(now, {Face::sans, 17}, palette::quiet), last(then, type::score, palette::title)},
                           4)
                           .high(height)
                           .read_as(as_sentences({name_of(players[player]), labelled(say("Points so far"), now),
                                                  labelled(say("If the game ended now"), then)})));
    }
    rows.push_back(column(title_views(state, players, type::note), 2));
    return column(std::move(rows), 0);
}

std::string Scoreboard::sum_for(std::size_t player) const {
    if (state.scores == Scores{}) return at_end ? say_count("{count} point", "{count} points", (*at_end)[player]) : "?";
    if (!at_end) return fmt::format("{} + ?", state.scores[player]);
    const int total = (*at_end)[player];
    return fmt::format("{} + {} = {}", state.scores[player], total - state.scores[player], total);
}

View Scoreboard::sums(Font font) const {
    const Set<Seat> best = winners();
    Views rows;
    for (std::size_t player = 0; player < players.size(); ++player) {
        const std::string name = name_of(players[player]);
        const bool wins = best.has(seat(player)) && (*at_end)[player] > 0;
        rows.push_back(row({meeple_view(players[player].colour, font.size + 4), paragraph(name, font).middle().grows(),
                            icon(art::Icon::crown, font.size + 2, palette::title).when(wins),
                            label(sum_for(player), {Face::bold, font.size}, palette::title)})
                           .read_as(labelled(name, sum_for(player))));
    }
    return column(std::move(rows), 6);
}

}  // namespace bastide::ui::workbench
