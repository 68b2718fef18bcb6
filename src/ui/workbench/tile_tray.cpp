#include "ui/workbench/tile_tray.hpp"

#include "record/notation.hpp"
#include "rules/one_for_each.hpp"
#include "ui/board/grid.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/tile_names.hpp"

namespace bastide::ui::workbench {
namespace {

std::string tile_control(Tile tile) { return "tile " + write_tile(tile); }
std::string terrain_label(std::optional<Terrain> terrain) {
    constexpr auto names =
        one_for_each<Terrain>({sentence("Field"), sentence("Road"), sentence("City"), sentence("River")});
    return terrain ? say(names[index(*terrain)]) : say_as("terrain", "Any");
}

}  // namespace

View tile_grid(Views tiles, std::size_t across, float& scroll) {
    return scrolling(grid(std::move(tiles), across).padded(0, 4), scroll);
}

void TileTray::open(const State& state, Cell cell) {
    for (Side side : all_sides) {
        const Tile* next = state.board.at(beside(cell, side));
        demanded_[index(side)] =
            next != nullptr ? std::optional(layout_of(*next).terrain(opposite(side))) : std::nullopt;
    }
    wanted_ = demanded_;
    shown_ = fitting_ = tiles_that_fit(state, cell);
    scroll_ = 0;
}

std::string TileTray::first_choice() const { return shown_.empty() ? "" : tile_control(shown_.front()); }

std::optional<Tile> TileTray::considered(const Attention& attention) const {
    const std::string& id = attention.by_keyboard ? attention.focused : attention.hovered;
    if (!id.starts_with("tile ")) return std::nullopt;
    const auto tile = std::ranges::find(shown_, id, tile_control);
    return tile == shown_.end() ? std::nullopt : std::optional(*tile);
}

// Goes round city, road, field, river and any, past those that would leave nothing to choose from.
void TileTray::next_terrain(Side side) {
    constexpr std::array<std::optional<Terrain>, 5> round{std::nullopt, Terrain::city, Terrain::road, Terrain::field,
                                                          Terrain::river};
    std::optional<Terrain>& wanted = wanted_[index(side)];
    do {
        wanted = round[(std::ranges::find(round, wanted) - round.begin() + 1) % round.size()];
        shown_ = fitting_;
        for (Side each : all_sides)
            if (const auto terrain = wanted_[index(each)])
                std::erase_if(shown_, [&](Tile tile) { return layout_of(tile).terrain(each) != terrain; });
    } while (shown_.empty() && wanted);
    scroll_ = 0;
}

View TileTray::filter(Side side) {
    constexpr auto tips = one_for_each<Side>(
        {sentence("Choose what the top side shows"), sentence("Choose what the right side shows"),
         sentence("Choose what the bottom side shows"), sentence("Choose what the left side shows")});
    const bool is_free = !demanded_[index(side)];
    const Tone tone = is_free && wanted_[index(side)] ? Tone::selected : Tone::plain;
    const Rgba colour = is_free ? ink_on(tone) : palette::quiet;
    const std::string terrain = terrain_label(wanted_[index(side)]);
    const View emblem = drawn({18, 32}, [=](Page& page, Rect rect) {
        const Rect square = Rect::around(rect.centre(), 12);
        page.add(Box{.rect = square, .border = colour.faded(0.5F)});
        const auto [from, to] = ends_of(square, side);
        page.add(Line{{from, to}, colour, 3.5F});
    });
    return button({.id = "side " + std::to_string(index(side)),
                   .press = [this, side](App&) { next_terrain(side); },
                   .tip = say(tips[index(side)]),
                   .item = {.name = labelled(name_of(side), terrain)}},
                  row({emblem, label(terrain, type::small, colour, Align::centre).grows()}, 0).padded(4, 0),
                  {.tone = tone, .enabled = is_free});
}

View TileTray::view(const Choose& choose, bool with_letters) {
    Views filters;
    for (Side side : all_sides) filters.push_back(filter(side));
    Views tiles;
    for (Tile tile : shown_)
        tiles.push_back(tile_button({.id = tile_control(tile), .press = [=](App& app) { choose(app, tile); }},
                                    {tile.design, tile.rotation})
                            .under([=](Page& page, Rect rect) {
                                if (with_letters) draw_tile_letter(page, rect, tile.design);
                            }));
    return column({label(shown_.empty() ? say("No tile left in the box fits here") : say("Pick a tile for this space"),
                         {Face::italic, 20}, palette::ink, Align::centre),
                   columns(std::move(filters), 5), tile_grid(std::move(tiles), 4, scroll_)},
                  7);
}

}  // namespace bastide::ui::workbench
