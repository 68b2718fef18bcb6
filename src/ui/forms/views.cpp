#include "ui/forms/views.hpp"

#include "ui/board/pieces.hpp"
#include "ui/words/names.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {

View picture_view(const art::Picture& picture, float side) {
    return drawn({side, side},
                 [=](Page& page, Rect rect) { draw_picture(page, Rect::around(rect.centre(), side), picture); });
}

View tile_button(Control control, art::TilePicture picture, float opacity) {
    return {[=, control = std::move(control)](Page& page, Rect room) {
                const Rect rect{std::round(room.x), std::round(room.y), std::floor(room.width), std::floor(room.width)};
                Control placed = control;
                placed.rect = rect;
                if (page.is_read()) placed.item.name = describe(picture.design, picture.rotation);
                const Look look = page.control(std::move(placed));
                if (!rect.overlaps(page.bounds())) return;  // so that a long list is not painted all at once
                draw_loose_tile(page, rect, picture, opacity);
                if (look.hovered) draw_frame(page, rect, palette::gold);
                if (look.focused) focus_ring(page, rect, 2);
            },
            [](const Page&, float width) { return width; }};
}

View emblem_view(Colour colour, float side) {
    return drawn({side, side}, [=](Page& page, Rect rect) {
        page.add(Sprite{art::EmblemPicture{colour}, Rect::around(rect.centre(), side)});
    });
}

View meeple_view(Colour colour, float height) {
    return drawn({height + 4, height}, [=](Page& page, Rect rect) {
        page.add(figure_sprite(colour, FigureKind::meeple, rect.centre(), height));
    });
}

View player_view(const Player& player, Font font, float figure, std::string note) {
    const View under = note.empty() ? View() : label(std::move(note), {Face::italic, 15}, palette::quiet).high(15);
    const View name = label(name_of(player), font).grows();
    return row({meeple_view(player.colour, figure), column({name, under}, 0).middle().grows()}, 7).grows();
}

Views title_views(const State& state, std::span<const Player> players, Font font) {
    Views views;
    for (Title title : all_titles) {
        const auto holder = state.titles[index(title)].holder;
        if (!holder) continue;
        const std::string line = labelled(name_of(title), name_of(players[index(*holder)]));
        views.push_back(row({picture_view(art::TitlePicture{title}, font.size + 6), label(line, font).grows()}, 6));
    }
    return views;
}

View meter(float part, Rgba colour, float height) {
    return drawn({0, height}, [=](Page& page, Rect room) {
        Rect bar = Rect::around(room.centre(), room.width, height);
        page.add(Box{bar, height / 2, palette::rule.faded(0.2F)});
        bar.width = std::max(height, bar.width * std::min(part, 1.F));
        if (part > 0) page.add(Box{bar, height / 2, colour});
    });
}

View thumbnail_view(const Tableau* tableau) {
    View board{[tableau](Page& page, Rect rect) { draw_fitted(page, rect.inset(8), *tableau, 31); }};
    if (tableau == nullptr) board = icon(art::Icon::warning, 40, palette::gold);
    return std::move(board).on({.radius = 6, .fill = art::rgb(0x3E2718)});
}

View fitted_view(const Tableau& tableau, float most_tile_size) {
    return View{[=, &tableau](Page& page, Rect rect) { draw_fitted(page, rect, tableau, most_tile_size); }}.grows();
}

}  // namespace bastide::ui
