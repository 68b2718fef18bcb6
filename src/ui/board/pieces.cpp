#include "ui/board/pieces.hpp"

#include "ui/board/challenges.hpp"
#include "ui/board/field_tags.hpp"
#include "ui/board/grid.hpp"
#include "ui/kit/widgets.hpp"

namespace bastide::ui {
namespace {

constexpr float least_figure_height = 24;

/// Paper shows finer detail than a screen, and line art round a large figure would not tell what it stands on.
float drawn_figure_height(const Page& page, const Grid& grid) {
    if (page.theme() != Theme::photocopy) return figure_height(grid);
    return std::min(figure_height(grid), std::round(8 + grid.tile_size * 0.21F));
}

/// The figures, then the fairy and the dragon.
std::vector<Sprite> sprites_of(const Page& page, const Grid& grid, const Tableau& tableau,
                               std::optional<Point> dragon) {
    const float height = drawn_figure_height(page, grid);
    const State& state = tableau.state();
    std::vector<Sprite> sprites;
    for (std::size_t number = 0; const Figure& figure : tableau.figures()) {
        const art::Pose pose = pose_on(state.board.segment_of(state.board.node_at(figure.spot)).kind, figure.kind);
        sprites.push_back(figure_sprite(tableau.colour_of(figure.owner), figure.kind, place_of(grid, tableau, number++),
                                        height, pose));
    }
    if (state.fairy) {
        const auto host = std::ranges::find(tableau.figures(), true, &Figure::with_fairy);
        const Rect tile = grid.rect(*state.fairy);
        Point place = tile.centre();
        if (host != tableau.figures().end()) {  // on the side that keeps her on the tile that she guards
            place = place_of(grid, tableau, host - tableau.figures().begin());
            place.x += height * (place.x < tile.centre().x ? 0.8F : -0.8F);
        }
        sprites.push_back(neutral_sprite(art::NeutralPicture::fairy, place, height));
    }
    if (state.dragon) {
        const Point centre = grid.origin + dragon.value_or(extent_of(*state.dragon).centre()) * grid.tile_size;
        sprites.push_back(neutral_sprite(art::NeutralPicture::dragon, centre,
                                         std::max(height * 1.5F, std::round(grid.tile_size * 0.6F))));
    }
    return sprites;
}

/// They keep clear of where the dragon will stop, so as not to dance.
void draw_tags(Page& page, const Grid& grid, const Tableau& tableau) {
    const auto figures_on = [&](const Grid& some) { return sprites_of(page, some, tableau, std::nullopt); };
    const std::vector<Sprite> figures = figures_on(grid);
    const std::vector<PlacedTag> tags = field_tags_on(page, grid, tableau, figures_on);
    std::vector<Rect> taken;
    taken.reserve(figures.size() + tags.size());
    for (const Sprite& figure : figures) taken.push_back(figure.rect.inset(figure.rect.width * 0.1F));
    for (const PlacedTag& tag : tags) taken.push_back(tag.rect);
    draw_challenges(page, grid, tableau, std::move(taken));
    draw_field_tags(page, tags);
}

}  // namespace

float figure_height(const Grid& grid) { return std::max(least_figure_height, std::round(grid.tile_size * 0.3F)); }

Sprite figure_sprite(Colour owner, FigureKind kind, Point centre, float height, art::Pose pose) {
    const bool is_flat = pose != art::Pose::standing && pose != art::Pose::lying;
    const float side = height * (kind == FigureKind::big_meeple ? 1.28F : 1) / (is_flat ? 1 : art::figure_body);
    return {art::FigurePicture{owner, kind, pose}, Rect::around(centre, std::ceil(side))};
}

Sprite neutral_sprite(art::NeutralPicture which, Point centre, float height) {
    return {which, Rect::around(centre, std::ceil(height / art::figure_body))};
}

art::Icon arrow_towards(Side side) {
    constexpr std::array arrows{art::Icon::up, art::Icon::right, art::Icon::down, art::Icon::left};
    return arrows[index(side)];
}

art::Pose pose_on(SegmentKind ground, FigureKind kind) {
    return ground == SegmentKind::field && is_follower(kind) ? art::Pose::lying : art::Pose::standing;
}

Point place_of(const Grid& grid, const Tableau& tableau, std::size_t figure) {
    const std::span<const Figure> figures = tableau.figures();
    const Spot spot = figures[figure].spot;
    const auto before = static_cast<float>(std::ranges::count(figures.first(figure), spot, &Figure::spot));
    const auto sharing = static_cast<float>(std::ranges::count(figures, spot, &Figure::spot));
    const float step = figure_height(grid) * std::min(0.75F, 2.4F / sharing);
    return anchor_of(grid, tableau.state().board, spot) + Point{(before - (sharing - 1) / 2) * step, 0};
}

void draw_figures(Page& page, const Grid& grid, const Tableau& tableau, std::optional<Point> dragon) {
    draw_quarters(page, grid, tableau);
    if (!tableau.field_tags().empty() || !tableau.challenges().empty()) draw_tags(page, grid, tableau);
    for (Sprite& sprite : sprites_of(page, grid, tableau, dragon)) {
        sprite.passing = grid.zooming;
        if (sprite.rect.overlaps(page.bounds())) page.add(sprite);
    }
}

void draw_loose_tile(Page& page, Rect rect, const art::TilePicture& picture, float opacity, bool passing) {
    if (page.theme() == Theme::photocopy) return page.add(Sprite{picture, rect, opacity, passing});
    const float edge = std::clamp(std::round(rect.width / 36), 1.F, 4.F);
    page.add(Box{.rect = {rect.x, rect.y, rect.width, rect.height + edge},
                 .radius = 2,
                 .fill = art::rgb(0x8C7048).faded(opacity),
                 .shadow = palette::shadow.faded(opacity * 0.8F),
                 .shadow_blur = edge + 1,
                 .shadow_drop = edge - 1});
    page.add(Sprite{picture, rect, opacity, passing});
}

void draw_open_cell(Page& page, Rect cell, bool lit, std::string_view name) {
    if (!cell.overlaps(page.bounds())) return;
    const Rgba colour = page.theme() == Theme::table ? palette::gold : palette::rule;
    page.add(Box{.rect = cell.inset(std::round(cell.width * 0.085F)),
                 .radius = 7,
                 .fill = colour.faded(lit ? 0.3F : 0.12F),
                 .border = colour.faded(lit ? 1 : 0.7F),
                 .border_width = 1.5F});
    if (name.empty()) return icon(page, art::Icon::plus, cell.centre(), 18, colour.faded(0.85F));
    const float size = std::clamp(std::round(cell.width * (name.size() > 1 ? 0.42F : 0.56F)), 11.F, 44.F);
    page.stamp(cell.centre(), name, {Face::bold, size}, page.theme() == Theme::table ? palette::cream : palette::ink);
}

void draw_alert(Page& page, Point centre, art::Icon which, float diameter) {
    disc(page, centre, diameter, palette::warning, palette::white);
    icon(page, which, centre, std::round(diameter * 0.68F), palette::white);
}

void draw_picture(Page& page, Rect square, const art::Picture& picture) {
    if (const auto* tile = std::get_if<art::TilePicture>(&picture)) return draw_loose_tile(page, square, *tile);
    const bool is_icon = std::holds_alternative<art::IconPicture>(picture);
    page.add(Sprite{picture, is_icon ? square.inset(std::round(square.width * 0.2F)) : square});
}

void draw_frame(Page& page, Rect cell, Rgba colour) {
    if (page.theme() == Theme::photocopy)  // far heavier than a tile's edge or a wall
        return page.add(Box{.rect = cell.inset(-3), .radius = 3, .border = palette::ink, .border_width = 4});
    page.add(Box{.rect = cell.inset(-2),
                 .radius = 4,
                 .border = palette::cream,
                 .border_width = 2.5F,
                 .shadow = colour,
                 .shadow_blur = 7,
                 .shadow_drop = 0});
}

}  // namespace bastide::ui
