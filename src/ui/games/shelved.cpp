#include "ui/games/shelved.hpp"

#include <fmt/core.h>

#include "record/text.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr Font shelf_note{Face::serif, 17};

void draw_thumbnail(Page& page, Rect rect, const Shelved& shelved) {
    page.add(Box{rect, 5, art::rgb(0x3E2718)});
    if (shelved.board)
        draw_fitted(page, rect.inset(6), *shelved.board, 31);
    else
        icon(page, art::Icon::warning, rect.centre(), 40, palette::gold);
}

void draw_shelved_scores(Page& page, Rect rect, const Shelved& shelved) {
    const Game& game = *shelved.game;
    constexpr int columns = 3;
    if (page.is_read()) page.read_as(rect, scores_in_words(game.players(), game.scores()));
    Rect row;
    for (int number = 0; const Player& player : shelved.credited) {
        if (number % columns == 0) row = rect.cut_top(22);
        Rect cell = row.column(number % columns, columns, 8);
        page.add(Sprite{art::EmblemPicture{player.colour}, Rect::around(cell.cut_left(18, 6).centre(), 18)});
        const float name = page.label(Rect(cell).cut_left(cell.width - 40), name_of(player), type::note);
        cell.cut_left(name, 8);
        page.label(cell, std::to_string(game.scores()[number++]), {Face::bold, 15}, palette::title);
    }
}

void draw_shelved_facts(Page& page, Rect rect, const Shelved& shelved) {
    const std::initializer_list<Named> facts{{"date", date_words(shelved.saved.changed)},
                                             {"progress", progress_of(*shelved.game)},
                                             {"rules", summary_of(shelved.game->rules())}};
    const std::string full = say("{date}  ·  {progress}  ·  {rules}", facts);
    const bool fits = page.width_of(full, shelf_note) <= rect.width;
    page.label(rect, fits ? full : say("{date}  ·  {progress}", facts), shelf_note, palette::quiet);
}

void draw_damage(Page& page, Rect rect, const Shelved& shelved) {
    const std::string text = say(shelved.has_sound_part ? sentence("This game opens only up to a bad move: {reason}")
                                                        : sentence("This file cannot be read: {reason}"),
                                 {{"reason", shelved.damage}});
    const bool fits = page.height_of(text, shelf_note, rect.width) <= rect.height;
    page.paragraph(rect, fits ? text : say("This file cannot be read. Open it to see why."), shelf_note,
                   palette::warning);
}

}  // namespace

std::string date_words(LocalTime time) {
    constexpr std::array months{sentence("January"), sentence("February"), sentence("March"),
                                sentence("April"),   sentence("May"),      sentence("June"),
                                sentence("July"),    sentence("August"),   sentence("September"),
                                sentence("October"), sentence("November"), sentence("December")};
    return say("{day} {month} {year}, {time}",
               {{"day", time.day == 1 ? say_as("day of the month", "1") : std::to_string(time.day)},
                {"month", say(months[std::clamp(time.month, 1, 12) - 1])},
                {"year", time.year},
                {"time", fmt::format("{:02}:{:02}", time.hour, time.minute)}});
}

Shelved::Shelved(const SavedGame& listed)
    : saved(listed), title(cut_to(plain_text(listed.file.name), max_title_length)) {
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

Rect draw_shelved(Page& page, Rect rect, const Shelved& shelved, float buttons_width) {
    page.add(Box{.rect = rect, .radius = 7, .fill = palette::cream.faded(0.6F), .border = palette::rule.faded(0.5F)});
    Rect inside = rect.inset(6);
    draw_thumbnail(page, inside.cut_left(std::round(inside.height * 1.35F), 14), shelved);
    inside = Rect::around(inside.centre(), inside.width, std::min(inside.height, 104.F));
    Rect head = inside.cut_top(34);
    const Rect buttons = head.cut_right(buttons_width, 10);
    page.label(head, shelved.title, {Face::serif, 24}, palette::title);
    if (shelved.game) {
        draw_shelved_scores(page, inside.cut_bottom(44), shelved);
        draw_shelved_facts(page, inside, shelved);
    } else {
        draw_damage(page, inside.inset(0, 4), shelved);
    }
    return buttons;
}

}  // namespace bastide::ui
