#include "ui/result/standings.hpp"

#include "record/credit.hpp"
#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/games/timeline.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float headings_height = 24;

std::string biggest_words(const ScoreSheet::Biggest& biggest) {
    constexpr std::array words{sentence("A road: {points}"), sentence("A city: {points}"),
                               sentence("A monastery: {points}"), sentence("A garden: {points}"),
                               sentence("A field: {points}")};
    return say(words.at(index(biggest.source)), {{"points", biggest.points}});
}

std::string standing_note(const Game& game, Seat who) {
    if (game.state().departed.has(who)) return say("Left the game");
    if (is_shared(game, who)) return computers_share(game, who);
    return credit_for(game, who).computer > 0 ? say("Played by the computer") : std::string();
}

}  // namespace

Standings::Standings(const Game& game) : game_(&game), sheet_(score_sheet(game)) {
    if (sheet_.at_start != Scores{}) columns_.push_back({say("At the start"), sheet_.at_start});
    for (Source source : all_sources)
        if (can_pay(game.rules(), source)) columns_.push_back({name_of(source), sheet_.by_source[index(source)]});
    for (std::size_t player = 0; player < game.players().size(); ++player) order_.push_back(seat(player));
    for (Seat who : order_) notes_[who] = standing_note(game, who);
    std::ranges::stable_sort(order_, std::greater{}, [&](Seat who) { return game.scores()[who]; });
}

float Standings::row_height() const { return order_.size() > 4 ? 36 : order_.size() > 2 ? 44 : 54; }

float Standings::height() const { return headings_height + row_height() * static_cast<float>(order_.size()); }

Standings::Cells Standings::cells_of(Rect row) const {
    Cells cells;
    cells.place = row.cut_left(36);
    cells.biggest = row.cut_right(140, 6);
    cells.total = row.cut_right(76);
    cells.kinds = row.cut_right(std::min(row.width - 226, 110 * static_cast<float>(columns_.size())));
    cells.name = row;
    return cells;
}

void Standings::lay_out(Page& page, Rect rect) const {
    page.read_as(Rect(rect).cut_top(headings_height), "");
    const Cells head = cells_of(rect.cut_top(headings_height));
    const auto heading = [&](Rect cell, const std::string& text) {
        page.label(cell, text, {Face::italic, 17}, palette::quiet, Align::centre);
    };
    for (int number = 0; const Column& column : columns_)
        heading(head.kinds.column(number++, static_cast<int>(columns_.size()), 2), column.heading);
    heading(head.total, say("Total"));
    heading(head.biggest, say("Biggest feature"));
    for (Seat who : order_) lay_out_row(page, rect.cut_top(row_height()), who);
    hairline(page, rect.corner(), rect.width);
}

std::string Standings::row_in_words(Seat who) const {
    std::vector<std::string> kinds;
    kinds.reserve(columns_.size());
    for (const Column& column : columns_) kinds.push_back(labelled(column.heading, std::to_string(column.points[who])));
    return as_sentences(
        {labelled(name_of(game_->player(who)), say_count("{count} point", "{count} points", game_->scores()[who])),
         notes_[who], joined(kinds)});
}

void Standings::lay_out_row(Page& page, Rect row, Seat who) const {
    const Scores totals = game_->scores();
    Cells cells = cells_of(row);
    if (page.is_read()) page.read_as(row, row_in_words(who));
    hairline(page, row.corner(), row.width);
    if (order_.size() > 1 && sheet_.winners.has(who)) {
        page.add(Box{row, 0, palette::gold.faded(0.32F)});
        icon(page, art::Icon::crown, cells.place.centre(), 24, palette::title);
    } else if (order_.size() > 1) {
        const auto ahead = std::ranges::count_if(totals, [&](int total) { return total > totals[who]; });
        page.label(cells.place, std::to_string(ahead + 1), type::sum, palette::quiet, Align::centre);
    }
    const Player& player = game_->player(who);
    const float figure = std::round(row.height * 0.68F);
    page.add(figure_sprite(player.colour, FigureKind::meeple, cells.name.cut_left(figure + 4, 8).centre(), figure));
    if (!notes_[who].empty()) {
        cells.name = Rect::around(cells.name.centre(), cells.name.width, std::min(row.height, 40.F));
        page.label(cells.name.cut_bottom(15), notes_[who], {Face::italic, 15}, palette::quiet);
    }
    page.label(cells.name, name_of(player), type::name);
    for (int number = 0; const Column& column : columns_) {
        const int points = column.points[who];
        page.label(cells.kinds.column(number++, static_cast<int>(columns_.size()), 2), std::to_string(points),
                   {Face::sans, 17}, points > 0 ? palette::ink : palette::quiet.faded(0.6F), Align::centre);
    }
    page.label(cells.total, std::to_string(totals[who]), {Face::bold, 24}, palette::title, Align::centre);
    lay_out_biggest(page, Rect::around(cells.biggest.centre(), cells.biggest.width - 8, 30), who);
}

void Standings::lay_out_biggest(Page& page, Rect rect, Seat who) const {
    const auto& biggest = sheet_.biggest[who];
    if (!biggest) {
        page.label(rect, say_as("no feature", "None"), type::aside, palette::quiet, Align::centre);
        return;
    }
    const auto show = [this, biggest](App& app) { app.push(timeline_at(*game_, biggest->moment, biggest->award)); };
    page.about(name_of(game_->player(who)));
    button(page, "biggest " + std::to_string(index(who)), rect, biggest_words(*biggest), show,
           {.tip = say("Show it on the board"),
            .font = {Face::serif, 17},
            .name = joined({say("Biggest feature"), biggest_words(*biggest)})});
    page.about();
}

}  // namespace bastide::ui
