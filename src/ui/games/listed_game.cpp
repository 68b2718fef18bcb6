#include "ui/games/listed_game.hpp"

#include "record/text.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

View listed_scores(const ListedGame& listed) {
    const Game& game = *listed.game;
    Views cells;
    for (const Player& player : listed.credited)
        cells.push_back(
            row({emblem_view(player.colour), label(name_of(player), type::note).gives_way(),
                 label(std::to_string(game.scores()[cells.size()]), {Face::bold, 15}, palette::title), spring()},
                7));
    return grid(cells, 3, 1).high(44).read_as(scores_in_words(game.players(), game.scores()));
}

void draw_listed_facts(Page& page, Rect rect, const ListedGame& listed) {
    const std::initializer_list<Named> facts{{"date", date_words(listed.saved.changed)},
                                             {"progress", progress_of(*listed.game)},
                                             {"rules", summary_of(listed.game->rules())}};
    const std::string full = say("{date}  ·  {progress}  ·  {rules}", facts);
    const bool fits = page.width_of(full, type::small) <= rect.width;
    page.label(rect, fits ? full : say("{date}  ·  {progress}", facts), type::small, palette::quiet);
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

ListedGame::ListedGame(const SavedGame& kept)
    : saved(kept), title(cut_to(plain_text(kept.file.name), max_title_length)) {
    auto read = read_game(saved.file.text);
    if (saved.file.failure || !read) {
        damage = saved.file.failure ? plain_text(*saved.file.failure) : describe(read.error());
        has_sound_part = !saved.file.failure && read.error().before;
        return;
    }
    game = std::move(*read);
    board.emplace(game->state(), game->players());
    title = title_of(*game);
    credited = credited_players(*game);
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
