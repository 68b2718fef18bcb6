#include "ui/forms/views.hpp"

#include "ui/board/pieces.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {

View picture_view(const art::Picture& picture, float side) {
    return drawn({side, side},
                 [=](Page& page, Rect rect) { draw_picture(page, Rect::around(rect.centre(), side), picture); });
}

View emblem_view(Colour colour, float side) {
    return drawn({side, side}, [=](Page& page, Rect rect) {
        page.add(Sprite{art::EmblemPicture{colour}, Rect::around(rect.centre(), side)});
    });
}

View player_view(const Player& player, Font font, float figure, std::string note) {
    const auto meeple = [figure, colour = player.colour](Page& page, Rect rect) {
        page.add(figure_sprite(colour, FigureKind::meeple, rect.centre(), figure));
    };
    const View under = note.empty() ? View() : label(std::move(note), {Face::italic, 15}, palette::quiet).high(15);
    const View name = label(name_of(player), font).grows();
    return row({drawn({figure + 4, figure}, meeple), column({name, under}, 0).middle().grows()}, 7).grows();
}

View thumbnail_view(const Tableau* tableau) {
    View board{[tableau](Page& page, Rect rect) { draw_fitted(page, rect.inset(8), *tableau, 31); }};
    if (tableau == nullptr) board = icon(art::Icon::warning, 40, palette::gold);
    return std::move(board).on({.radius = 6, .fill = art::rgb(0x3E2718)});
}

View explanation_view(const Explanation& explanation, std::vector<Colour> owners, std::size_t revealed) {
    return {[=, owners = std::move(owners)](Page& page, Rect rect) {
                draw_explanation(page, rect, explanation, owners, revealed);
            },
            [=](const Page& page, float width) { return explanation_height(page, explanation, width); }};
}

}  // namespace bastide::ui
