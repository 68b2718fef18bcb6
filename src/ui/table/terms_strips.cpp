#include "ui/table/terms_strips.hpp"

#include "record/outcome.hpp"
#include "rules/survey.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

View clock_view(const Player& player, double left, bool is_running, std::size_t among) {
    constexpr double hurry = 30;
    const Rgba colour = art::rgba_of(player.colour);
    const Rgba ground = left == 0       ? palette::quiet
                        : !is_running   ? colour.faded(0.14F)
                        : left <= hurry ? palette::warning
                                        : palette::night;
    const bool is_roomy = among <= 3;
    const Font font{Face::bold, among <= 2 ? 24.F : among <= 4 ? 17.F : 13.F};
    const auto underline = [=](Page& page, Rect rect) {
        if (!is_roomy) page.add(Box{rect.cut_bottom(4).inset(3, 0), 2, colour});
    };
    return row({meeple_view(player.colour, font.size).wide(font.size).when(is_roomy),
                label(clock_words(left), font, is_running || left == 0 ? palette::white : palette::ink, Align::centre)
                    .wide(0)
                    .grows()},
               0)
        .padded(is_roomy ? 5 : 0, 0)
        .high(among <= 2 ? 40 : 28)
        .on({.radius = 6, .fill = ground})
        .under(underline)
        .read_as(say("{name} has {time} left.", {{"name", name_of(player)}, {"time", clock_words(left)}}));
}

}  // namespace

View teams_view(const Roster& roster) {
    if (roster.game == nullptr || roster.game->terms().teams.empty()) return {};
    const Scores totals = team_totals(*roster.state, roster.scores);
    Views teams;
    for (Set<Seat> side : sides_of(*roster.game)) {
        Views parts;
        int total = 0;
        for (std::size_t player = 0; player < roster.players.size(); ++player) {
            if (!side.has(seat(player))) continue;
            parts.push_back(meeple_view(roster.players[player].colour, 17).wide(16));
            total = totals[player];
        }
        parts.push_back(label(std::to_string(total), {Face::bold, 18}).indented(5));
        teams.push_back(row(parts, 0)
                            .high(26)
                            .centred()
                            .on({.radius = 6, .fill = palette::rule.faded(0.18F)})
                            .grows()
                            .read_as(labelled(names_of(side, roster.players),
                                              say_count("{count} point", "{count} points", total))));
    }
    return row(teams, 4).padded(0, 2);
}

View clocks_view(const Roster& roster) {
    if (roster.game == nullptr || !roster.game->terms().clock) return {};
    const std::size_t people =
        std::ranges::count_if(roster.players, [](const Player& player) { return !player.computer; });
    Views clocks;
    for (std::size_t player = 0; player < roster.players.size(); ++player)
        if (!roster.players[player].computer)
            clocks.push_back(clock_view(roster.players[player], time_left(*roster.game, seat(player)).value_or(0),
                                        roster.to_move == seat(player), people));
    return clocks.empty() ? View{} : columns(clocks, 3).padded(0, 2);
}

}  // namespace bastide::ui
