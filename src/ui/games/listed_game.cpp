#include "ui/games/listed_game.hpp"

#include <set>

#include "record/text.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/views.hpp"
#include "ui/people/names_book.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

Set<Seat> listed_winners(const ListedGame& listed) {
    return listed.game->step() == Step::over && listed.credited.size() > 1 ? listed.outcome.winners : Set<Seat>{};
}

View listed_scores(const ListedGame& listed) {
    const Game& game = *listed.game;
    const Set<Seat> winners = listed_winners(listed);
    Views cells;
    for (const Player& player : listed.credited)
        cells.push_back(
            row({emblem_view(player.colour), label(name_of(player), type::note).gives_way(),
                 label(std::to_string(game.scores()[cells.size()]), {Face::bold, 15}, palette::title),
                 icon(art::Icon::crown, 18, palette::title).when(winners.has(seat(cells.size()))), spring()},
                7));
    return grid(cells, cells.size() == 4 ? 2 : 3, 1).high(44).read_as(scores_in_words(listed.credited, game.scores()));
}

std::string listed_kind(const ListedGame& listed) {
    const Game& game = *listed.game;
    const Terms& terms = game.terms();
    std::vector<std::string> parts;
    if (terms.kind != GameKind::friendly) parts.push_back(terms.clock ? say("Timed match") : name_of(terms.kind));
    if (terms.tile_limit) parts.push_back(say("Short"));
    if (const Set<Seat> late = ran_out(game); !late.empty())
        parts.front() = say("Lost on time by {names}", {{"names", names_of(late, listed.credited)}});
    if (!terms.teams.empty()) {
        std::multiset<int, std::greater<>> totals;
        for (Set<Seat> side : sides_of(game)) totals.insert(listed.outcome.totals[seats_in(side).front()]);
        std::string line;
        for (int total : totals) line += (line.empty() ? " " : "–") + std::to_string(total);
        parts.push_back(say("Teams") + line);
    }
    if (std::ranges::any_of(game.players(), &Player::head_start)) parts.push_back(say("Head start"));
    return joined(parts);
}

// What does not fit is left off, the rules first.
void draw_listed_facts(Page& page, Rect rect, const ListedGame& listed) {
    const Game& game = *listed.game;
    const Set<Seat> winners = listed_winners(listed);
    const std::string progress = winners.empty() ? progress_of(game)
                                 : winners.size() > 2
                                     ? say("Won by {count} players", {{"count", winners.size()}})
                                     : say("Won by {names}", {{"names", names_of(winners, listed.credited)}});
    std::string line = date_words(listed.saved.changed);
    for (const std::string& fact : {progress, listed_kind(listed), summary_of(game.rules())}) {
        std::string longer = line;
        longer.append("  ·  ").append(fact);
        if (!fact.empty() && page.width_of(longer, type::small) <= rect.width) line = std::move(longer);
    }
    page.label(rect, line, type::small, palette::quiet);
}

void draw_damage(Page& page, Rect rect, const ListedGame& listed) {
    const std::string text = say(listed.has_sound_part ? sentence("This game opens only up to a bad move: {reason}")
                                                       : sentence("This file cannot be read: {reason}"),
                                 {{"reason", listed.damage}});
    const bool fits = page.height_of(text, type::small, rect.width) <= rect.height;
    page.paragraph(rect, fits ? text : say("This file cannot be read. Open it to see why."), type::small,
                   palette::warning);
}

}  // namespace

ListedGame::ListedGame(const App& app, const SavedGame& kept)
    : saved(kept), title(cut_to(plain_text(kept.file.name), max_title_length)) {
    auto read = read_game(saved.file.text);
    if (saved.file.failure || !read) {
        damage = saved.file.failure ? plain_text(*saved.file.failure) : describe(read.error());
        has_sound_part = !saved.file.failure && read.error().before;
        return;
    }
    game = std::move(*read);
    outcome = outcome_of(*game);
    board.emplace(game->state(), game->players());
    const Game as_called_now = with_present_names(app, *game);
    title = title_of(as_called_now);
    credited = credited_players(as_called_now);
}

View listed_row(const ListedGame& listed, View buttons) {
    const auto draw = [&listed, buttons = std::move(buttons)](Page& page, Rect rect) {
        thumbnail_view(listed.board ? &*listed.board : nullptr)
            .draw(page, rect.cut_left(std::round(rect.height * 1.35F), 14));
        rect = Rect::around(rect.centre(), rect.width, std::min(rect.height, 104.F));
        Rect head = rect.cut_top(34);
        const Rect corner = head.cut_right(buttons.width(page), 10);
        page.label(head, listed.title, {Face::serif, 24}, palette::title);
        if (listed.game) {
            listed_scores(listed).draw(page, rect.cut_bottom(44));
            draw_listed_facts(page, rect, listed);
        } else {
            draw_damage(page, rect.inset(0, 4), listed);
        }
        buttons.draw(page, corner);  // last, so that a screen reader tells of the game first
    };
    return View{draw}.padded(6, 6).on(
        {.radius = 7, .fill = palette::cream.faded(0.6F), .border = palette::rule.faded(0.5F)});
}

}  // namespace bastide::ui
