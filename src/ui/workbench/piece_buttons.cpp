#include "ui/workbench/piece_buttons.hpp"

#include "rules/spelling.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float piece_height = 42;

View piece_button(Control control, Colour colour, FigureKind kind, bool enabled) {
    const auto draw = [=](Page& page, Rect rect) {
        Sprite sprite = figure_sprite(colour, kind, rect.centre(), 25);
        sprite.opacity = enabled ? 1 : 0.25F;
        page.add(sprite);
    };
    return button(std::move(control), drawn({0, piece_height}, draw), {.enabled = enabled});
}

View captioned(std::string caption, View content) {
    return column({label(std::move(caption), type::aside, palette::quiet), std::move(content)}, 3);
}

}  // namespace

View supply_rows(const Bench& bench, std::span<const FigureKind> kinds,
                 const std::function<void(App&, Seat, FigureKind)>& put) {
    Views rows;
    for (FigureKind kind : kinds) {
        Views pieces;
        for (const Player& player : bench.players()) {
            const Seat owner = seat(pieces.size());
            const std::string id =
                "put " + std::string(spelling::figures[index(kind)]) + ' ' + std::to_string(index(owner));
            const std::string tip = say("{figure} for {name}", {{"figure", name_of(kind)}, {"name", name_of(player)}});
            pieces.push_back(piece_button({id, {}, [=](App& app) { put(app, owner, kind); }, tip}, player.colour, kind,
                                          bench.state().in_supply(owner, kind) > 0));
        }
        rows.push_back(grid(std::move(pieces), max_players, piece_gap));
    }
    return captioned(kinds.empty() ? say("Nothing can stand here") : say("Put a piece here"),
                     column(std::move(rows), piece_gap));
}

View take_button(std::size_t number, Colour colour, FigureKind kind, const std::string& described, Action take) {
    const auto minus = [](Page& page, Rect rect) {
        const Point corner{rect.right() - 8, rect.y + 8};
        disc(page, corner, 16, palette::night);
        icon(page, art::Icon::minus, corner, 12, palette::white);
    };
    const std::string tip = say("Take off {figure}", {{"figure", described}});
    return piece_button({"take " + std::to_string(number), {}, std::move(take), tip}, colour, kind, true).under(minus);
}

View take_rows(std::string caption, Views buttons) {
    if (buttons.empty()) return {};
    return captioned(std::move(caption), grid(std::move(buttons), max_players, piece_gap));
}

View neutral_button(std::string id, art::NeutralPicture which, std::string name, bool is_here, Action press) {
    const Tone tone = is_here ? Tone::selected : Tone::plain;
    const auto draw = [which](Page& page, Rect rect) { page.add(neutral_sprite(which, rect.centre(), 26)); };
    return button({.id = std::move(id), .press = std::move(press), .item = {.role = Role::toggle, .on = is_here}},
                  row({drawn({48, piece_height}, draw), label(std::move(name), type::note, ink_on(tone)).grows()}, 0),
                  {.tone = tone});
}

View seat_choice(std::string id, Colour colour, std::string name, bool is_chosen, Action press) {
    return button({.id = std::move(id),
                   .press = std::move(press),
                   .item = {.role = Role::choice, .name = std::move(name), .on = is_chosen}},
                  meeple_view(colour).padded(7, 7), {.tone = is_chosen ? Tone::selected : Tone::plain});
}

}  // namespace bastide::ui::workbench
