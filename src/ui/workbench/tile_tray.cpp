#include "ui/workbench/tile_tray.hpp"

#include "record/notation.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui::workbench {
namespace {

std::string tile_control(Tile tile) { return "tile " + write_tile(tile); }
std::string filter_control(Side side) { return "side " + std::to_string(index(side)); }

std::string terrain_label(std::optional<Terrain> terrain) {
    constexpr std::array names{sentence("Field"), sentence("Road"), sentence("City"), sentence("River")};
    return terrain ? say(names[index(*terrain)]) : say_as("terrain", "Any");
}

}  // namespace

void tile_button(Page& page, Control control, const art::TilePicture& picture) {
    const Rect rect = control.rect;
    if (page.is_read()) control.item.name = describe(picture.design, picture.rotation);
    const Look look = page.control(std::move(control));
    if (!rect.overlaps(page.bounds())) return;  // so that a long list is not painted all at once
    draw_loose_tile(page, rect, picture);
    if (look.hovered) draw_frame(page, rect, palette::gold);
    if (look.focused) focus_ring(page, rect, 2);
}

void scrolling_grid(Page& page, Rect view, std::size_t count, int columns, float& scroll,
                    const std::function<void(std::size_t, Rect)>& lay_out) {
    constexpr float gap = 8;
    constexpr float margin = 4;
    const float step = std::floor((view.width + gap) / static_cast<float>(columns));
    const std::size_t rows = (count + columns - 1) / columns;
    const Rect content = page.begin_scroll(view, static_cast<float>(rows) * step + margin, scroll);
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t row = at / columns;
        const Point corner{static_cast<float>(at % columns) * step, static_cast<float>(row) * step + margin};
        lay_out(at, Rect{content.x, std::round(content.y), step - gap, step - gap}.moved(corner));
    }
    page.end_scroll();
}

void TileTray::open(const State& state, Cell cell) {
    wanted_ = demanded_ = edges_round(state.board, cell);
    shown_ = fitting_ = tiles_showing(state, cell, demanded_);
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
        std::erase_if(shown_, [&](Tile tile) { return !shows_edges(tile, wanted_); });
    } while (shown_.empty() && wanted);
    scroll_ = 0;
}

void TileTray::lay_out_filter(Page& page, Rect rect, Side side) {
    constexpr std::array tips{sentence("Choose what the top side shows"), sentence("Choose what the right side shows"),
                              sentence("Choose what the bottom side shows"),
                              sentence("Choose what the left side shows")};
    const bool is_free = !demanded_[index(side)];
    const ButtonStyle style{.tone = is_free && wanted_[index(side)] ? Tone::selected : Tone::plain, .enabled = is_free};
    const Action press = [this, side](App&) { next_terrain(side); };
    const Look look = page.control({.id = filter_control(side),
                                    .rect = rect,
                                    .press = press,
                                    .tip = say(tips[index(side)]),
                                    .enabled = is_free,
                                    .item = {.name = labelled(name_of(side), terrain_label(wanted_[index(side)]))}});
    Rgba colour = button_face(page, rect, look, style);
    if (!is_free) colour = palette::quiet;
    rect = rect.inset(4, 0);
    const Rect square = Rect::around(rect.cut_left(18).centre(), 12);
    page.add(Box{.rect = square, .border = colour.faded(0.5F)});
    const auto [from, to] = ends_of(square, side);
    page.add(Line{{from, to}, colour, 3.5F});
    page.label(rect, terrain_label(wanted_[index(side)]), {Face::serif, 17}, colour, Align::centre);
}

void TileTray::lay_out(Page& page, Rect rect, const Choose& choose) {
    page.label(rect.cut_top(26, 4),
               shown_.empty() ? say("No tile left in the box fits here") : say("Pick a tile for this space"),
               {Face::italic, 20}, palette::ink, Align::centre);
    const Rect filters = rect.cut_top(32, 8);
    for (Side side : all_sides) lay_out_filter(page, filters.column(static_cast<int>(side), 4, 5), side);
    scrolling_grid(page, rect, shown_.size(), 4, scroll_, [&](std::size_t at, Rect place) {
        const Tile tile = shown_[at];
        tile_button(page, {tile_control(tile), place, [=](App& app) { choose(app, tile); }},
                    {tile.design, tile.rotation});
    });
}

}  // namespace bastide::ui::workbench
