#include "ui/workbench/scoreboard.hpp"

#include <fmt/core.h>
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float scoreboard_head = 18;

float scoreboard_row(std::size_t players) { return players > 4 ? 27 : 34; }

}  // namespace

Set<Seat> Scoreboard::winners() const {
    Set<Seat> best;
    for (std::size_t player = 0; at_end && player < players.size(); ++player)
        if ((*at_end)[player] == std::ranges::max(*at_end)) best.add(seat(player));
    return best;
}

std::string Scoreboard::verdict() const {
    return winners_line(winners(), players, std::ranges::max(at_end.value_or(so_far)));
}

float Scoreboard::table_height() const {
    return scoreboard_head + static_cast<float>(players.size()) * scoreboard_row(players.size());
}

void Scoreboard::draw_table(Page& page, Rect rect) const {
    constexpr float last_column = 52;
    Rect head = rect.cut_top(scoreboard_head);
    page.read_as(head, "");
    page.label(head.cut_right(last_column), say("if ended"), type::caption, palette::quiet, Align::right);
    page.label(head.inset(4, 0), say("so far"), type::caption, palette::quiet, Align::right);
    for (std::size_t player = 0; player < players.size(); ++player) {
        Rect row = rect.cut_top(scoreboard_row(players.size()));
        if (page.is_read())
            page.read_as(
                row, as_sentences(
                         {name_of(players[player]), labelled(say("Points so far"), std::to_string(so_far[player])),
                          at_end ? labelled(say("If the game ended now"), std::to_string((*at_end)[player])) : ""}));
        if (player > 0) hairline(page, row.corner(), row.width);
        page.add(
            figure_sprite(players[player].colour, FigureKind::meeple, row.cut_left(26, 6).centre(), row.height - 9));
        if (at_end)
            page.label(row.cut_right(last_column, 4), std::to_string((*at_end)[player]), type::score, palette::title,
                       Align::right);
        page.label(row.cut_right(34, 4), std::to_string(so_far[player]), {Face::sans, 17}, palette::quiet,
                   Align::right);
        page.label(row, name_of(players[player]), type::name);
    }
}

std::string Scoreboard::sum_for(std::size_t player) const {
    if (so_far == Scores{}) return at_end ? say_count("{count} point", "{count} points", (*at_end)[player]) : "?";
    if (!at_end) return fmt::format("{} + ?", so_far[player]);
    const int total = (*at_end)[player];
    return fmt::format("{} + {} = {}", so_far[player], total - so_far[player], total);
}

float Scoreboard::list_height(const Page& page) const {
    return static_cast<float>(players.size()) * (page.line_height(type::name) + page.line_height(type::score) + 6);
}

void Scoreboard::draw_list(Page& page, Rect rect) const {
    const float height = list_height(page) / static_cast<float>(players.size());
    for (std::size_t player = 0; player < players.size(); ++player) {
        Rect row = rect.cut_top(height).inset(0, 3);
        page.read_as(row, labelled(name_of(players[player]), sum_for(player)));
        page.add(figure_sprite(players[player].colour, FigureKind::meeple, row.cut_left(38, 8).centre(), 34));
        page.label(row.cut_top(page.line_height(type::name)), name_of(players[player]), type::name);
        const float used = page.label(row, sum_for(player), type::score, palette::title);
        if (winners().has(seat(player)))
            icon(page, art::Icon::crown, {row.x + used + 22, row.centre().y}, 24, palette::rule);
    }
}

}  // namespace bastide::ui::workbench
