#include "ui/result/poster.hpp"

#include <algorithm>

#include "record/outcome.hpp"
#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/islands.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/kit/print.hpp"
#include "ui/result/placings.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

constexpr Size a3_page{a4_page.height, 2 * a4_page.width};
constexpr float poster_scale = 2;

void draw_poster_frame(Page& page, Rect rect) {
    page.add(Box{rect, 0, palette::cream, palette::paper});
    page.add(Box{.rect = rect.inset(26), .border = palette::title, .border_width = 3});
    const Rect inner = rect.inset(34);
    page.add(Box{.rect = inner, .border = palette::rule});
    for (float x : {inner.x, inner.right()})
        for (float y : {inner.y, inner.bottom()}) disc(page, {x, y}, 22, palette::gold, palette::title, 2);
}

View poster_line(const Game& game, const Player& player, Seat who) {
    const bool is_member = !game.terms().teams.empty();
    const std::string time =
        !game.terms().clock ? ""
        : time_left(game, who) == 0
            ? say("Out of time")
            : labelled(say("Time used"), clock_words(std::floor(game.terms().clock->used[index(who)])));
    return row({player_view(player, {Face::serif, 27}, 32, time),
                label(std::to_string(game.scores()[who]), is_member ? Font{Face::sans, 22} : Font{Face::bold, 30},
                      is_member ? palette::ink : palette::title)});
}

// A plate for each side, the winners first.
Views poster_standings(const Game& game) {
    const std::vector<Player> players = credited_players(game);
    const Outcome outcome = outcome_of(game);
    Views plates;
    for (const std::vector<Seat>& side : sides_by_place(game)) {
        Views lines;
        for (Seat who : side) lines.push_back(poster_line(game, players[index(who)], who));
        if (!game.terms().teams.empty())
            lines.insert(
                lines.end(),
                {spring(), hairline(),
                 row({label(team_name(game.terms().teams[index(side.front())]), {Face::italic, 24}, palette::quiet)
                          .grows(),
                      label(std::to_string(outcome.totals[side.front()]), {Face::bold, 30}, palette::title)})});
        const bool has_won = players.size() > 1 && outcome.winners.has(side.front());
        plates.push_back(column(std::move(lines), 4)
                             .padded(14, 8)
                             .on({.radius = 8,
                                  .fill = has_won ? palette::gold.faded(0.55F) : palette::cream,
                                  .border = palette::rule}));
    }
    return plates;
}

// Of three arrangements, the one that leaves the tiles largest.
Scene poster_of(const TextMeasure& measure, const Game& game) {
    constexpr float margin = 64;
    constexpr float gap = 24;
    constexpr float side_width = 340;
    constexpr Size sideways{a3_page.height, a3_page.width};
    const Tableau tableau(closed_up(game.state()), game.players());
    const auto head = [&](float size) {
        return column({paragraph(title_of(game), {Face::serif, size}, palette::title, Align::centre), flourish(280),
                       paragraph(outcome_words(game), {Face::italic, 28}, palette::ink, Align::centre)},
                      12);
    };
    const View foot = column({paragraph(summary_of(game.rules()), type::aside, palette::quiet, Align::centre),
                              label("Bastide", type::section, palette::rule, Align::centre)},
                             4);
    const View map = fitted_view(tableau, 220);
    const Views standings = poster_standings(game);
    const std::size_t across = standings.size() == 4 ? 2 : std::min<std::size_t>(standings.size(), 3);
    const View stacked = column({head(58), map, grid(standings, across, 10), foot}, gap);
    const View side = column({spring(), head(44), column(standings, 10), spring(), foot}, gap);

    const Page ruler(measure, {}, poster_scale, Theme::print);
    const auto tile_size = [&](Size sheet, bool is_stacked) {
        Rect room = Rect{0, 0, sheet.width, sheet.height}.inset(margin);
        if (is_stacked)
            room.cut_top(stacked.height(ruler, room.width));
        else if (side.height(ruler, room.cut_left(side_width, gap).width) > room.height)
            return 0.F;
        return std::min(room.width / tableau.bounds().width, room.height / tableau.bounds().height);
    };
    const Size sheet = tile_size(a3_page, true) > tile_size(sideways, true) ? a3_page : sideways;
    const bool is_stacked = tile_size(sheet, true) > tile_size(sideways, false);
    View content = is_stacked ? stacked : row({View(side).wide(side_width), map}, gap);
    return paper(measure, std::move(content).padded(margin, margin).over(draw_poster_frame),
                 is_stacked ? sheet : sideways, poster_scale)
        .scene();
}

}  // namespace

void offer_poster(App& app, const Game& game) {
    const auto save = [game](App& to, std::size_t chosen) {
        to.ask(Export{.title = plain_text(title_of(game)),
                      .format = chosen == 0 ? ExportFormat::png : ExportFormat::pdf,
                      .pages = {poster_of(to.measure(), game)}});
    };
    app.push(picker_screen(say("Save a poster"),
                           {{art::IconPicture{art::Icon::picture, palette::ink}, say("Picture (PNG)"),
                             say("The finished map and the scores, to share.")},
                            {art::IconPicture{art::Icon::scroll, palette::ink}, say("For printing (PDF)"),
                             say("The same on one A3 page.")}},
                           std::nullopt, save));
}

}  // namespace bastide::ui
