#include "ui/board/spotlight.hpp"

#include <map>

#include "art/shapes.hpp"
#include "rules/survey.hpp"
#include "ui/board/counting_order.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"

namespace bastide::ui {
namespace {

// A wash in the owner's colour would turn the roofs to mud, so the rim carries the colour.
constexpr Rgba lit_wash = art::rgb(0xFFF2B0).faded(0.3F);

void add_region(Spotlight& light, const Board& board, std::span<const Spot> spots, Rgba rim, Rgba wash) {
    if (spots.empty()) return;
    Spotlight::Region& region = light.regions.emplace_back(Spotlight::Region{{}, rim, wash});
    for (Spot spot : spots) {
        region.parts.push_back({*board.at(spot.cell), spot.segment});
        light.extent = light.extent.value_or(extent_of(spot.cell)).joined(extent_of(spot.cell));
    }
}

std::vector<Colour> colours_of(const Tableau& tableau, Set<Seat> seats) {
    std::vector<Colour> colours;
    for (std::size_t player = 0; player < tableau.players().size(); ++player)
        if (seats.has(seat(player))) colours.push_back(tableau.players()[player].colour);
    return colours;
}

void add_feature(Spotlight& light, const Tableau& tableau, const Feature& feature) {
    std::vector<Colour> leaders = colours_of(tableau, feature.leaders);
    add_region(light, tableau.state().board, feature.segments,
               leaders.size() == 1 ? art::rgba_of(leaders.front()) : palette::gold, lit_wash);
    light.regions.back().leaders = std::move(leaders);
}

// On the wall, marks grow with the tiles.
float mark_scale(const Page& page, const Grid& grid) {
    return page.presenting() ? std::clamp(grid.tile_size / 110, 1.F, 2.F) : 1;
}

// The northernmost point of the region's first tile, which is always on its rim.
void draw_emblems(Page& page, const Grid& grid, const Spotlight::Region& region) {
    if (region.leaders.empty()) return;
    const Outline::Part& part = region.parts.front();
    const art::TilePoint top = std::ranges::min(
        art::shape_of(part.tile.design, part.tile.rotation, part.segment).outline.front(), {}, &art::TilePoint::y);
    Point place =
        grid.rect(part.tile.cell).corner() + Point{top.x, top.y} * (grid.tile_size / art::tile_units) - Point{0, 5};
    for (Colour leader : region.leaders) {
        page.add(Sprite{art::EmblemPicture{leader}, Rect::around(place, std::round(19 * mark_scale(page, grid)))});
        place.x += 18 * mark_scale(page, grid);
    }
}

// The City of Carcassonne has no segment, so its number goes on an inner tile.
void number_carcassonne(Spotlight& light, const Board& board, int value) {
    const auto inner =
        std::ranges::find_if(board.tiles(), [](const Board::LaidTile& tile) { return tile.layout->segments.empty(); });
    if (inner == board.tiles().end()) return;
    light.numbers.push_back({*inner, std::nullopt, value});
    light.extent = light.extent.value_or(extent_of(inner->cell)).joined(extent_of(inner->cell));
}

// Each of the cities or roads that a title counts.
void light_title(Spotlight& light, const Board& board, const Award& award) {
    std::map<FeatureId, std::vector<Spot>> counted;
    std::vector<Spot> segments = award.feature.segments;
    std::ranges::stable_sort(segments, {}, [](Spot spot) { return std::pair(spot.cell.y, spot.cell.x); });
    for (Spot spot : segments) {
        std::vector<Spot>& spots = counted[board.feature_at(spot)];
        if (spots.empty())
            light.numbers.push_back({*board.at(spot.cell), spot.segment, static_cast<int>(counted.size())});
        spots.push_back(spot);
    }
    for (const auto& [feature, spots] : counted) add_region(light, board, spots, palette::gold, lit_wash);
    if (kind_of(award.title) == SegmentKind::city)
        number_carcassonne(light, board, static_cast<int>(counted.size()) + 1);
}

void number_cities(Spotlight& light, const Board& board, const Feature& field) {
    int counted = 0;
    for (const Feature::City& city : field.cities) {
        if (city.is_carcassonne) {
            number_carcassonne(light, board, ++counted);
            continue;
        }
        if (city.finished) add_region(light, board, city.segments, palette::night, {});
        light.numbers.push_back({*board.at(city.touched.cell), city.touched.segment, city.finished ? ++counted : 0});
    }
}

void number_tiles(Spotlight& light, const Board& board, const Feature& feature) {
    for (int counted = 0; const auto& [cell, segment] : in_counting_order(board, feature)) {
        light.numbers.push_back({*board.at(cell), segment, ++counted});
        light.extent = light.extent.value_or(extent_of(cell)).joined(extent_of(cell));
    }
}

void light_feature(Spotlight& light, const Tableau& tableau, const Feature& feature) {
    const Board& board = tableau.state().board;
    if (feature.kind == SegmentKind::field)
        number_cities(light, board, feature);
    else
        number_tiles(light, board, feature);
    add_feature(light, tableau, feature);
    light.open_edges = feature.open_edges;
    if (!is_enclosure(feature.kind)) return;
    light.empty_cells = feature.empty_cells;
    for (Cell cell : feature.empty_cells) light.extent = light.extent->joined(extent_of(cell));
}

Spotlight begin_spotlight(const Tableau& tableau, Explanation explanation) {
    Spotlight light{.owners = colours_of(tableau, explanation.owners)};
    light.explanation = std::move(explanation);
    return light;
}

Point clear_of_figures(const Grid& grid, const Tableau& tableau, Cell cell, Point place, float radius) {
    const float clearance = figure_height(grid) * 0.5F + radius;
    for (std::size_t figure = 0; figure < tableau.figures().size(); ++figure) {
        if (tableau.figures()[figure].spot.cell != cell) continue;
        const Point standing = place_of(grid, tableau, figure);
        if ((standing - place).length() < clearance)
            place.x = standing.x + (standing.x > grid.rect(cell).centre().x ? -clearance : clearance);
    }
    return place;
}

void draw_outlines(Page& page, const Grid& grid, const Spotlight& spotlight) {
    for (const Spotlight::Region& region : spotlight.regions)
        page.add(Outline{grid, region.parts, region.rim, region.wash});
    for (const Spotlight::Region& region : spotlight.regions) draw_emblems(page, grid, region);
    const Rgba open = page.theme() == Theme::table ? palette::cream : palette::ink;
    for (const Feature::Edge& edge : spotlight.open_edges) {
        const auto [from, to] = ends_of(grid.rect(edge.cell).inset(-11), edge.side);
        icon(page, arrow_towards(edge.side), lerp(from, to, 0.5F), 20, open);
    }
    for (Cell cell : spotlight.empty_cells)
        page.add(Box{.rect = grid.rect(cell).inset(3), .radius = 5, .border = open.faded(0.6F), .border_width = 2});
}

void draw_numbers(Page& page, const Grid& grid, const Tableau& tableau, const Spotlight& spotlight) {
    const float size = grid.tile_size < 56 ? 11.F : grid.tile_size < 110 ? 13.F : 16.F;
    const Font font{Face::bold, std::round(size * mark_scale(page, grid))};
    const float radius = page.legible(font).size * 0.65F + 2.5F;
    for (const Spotlight::Number& number : spotlight.numbers) {
        const Rect rect = grid.rect(number.tile.cell);
        const Point wanted = number.segment ? anchor_in(rect, number.tile, *number.segment) : rect.centre();
        const Point place = clear_of_figures(grid, tableau, number.tile.cell, wanted, radius);
        if (number.value > 0)
            pill(page, place, std::to_string(number.value), font);
        else
            draw_alert(page, place, art::Icon::cross, std::round(2 * radius));
    }
}

// Among the roofs, the back row would not find them.
void enlarge_coats_of_arms(Page& page, const Grid& grid, const Tableau& tableau) {
    if (grid.tile_size < 56) return;
    for (const Tiles::Laid& tile : tableau.tiles()) {
        const Rect rect = grid.rect(tile.cell);
        if (!rect.overlaps(page.bounds())) continue;
        const auto at = art::place_of_coat_of_arms(tile.picture.design, tile.picture.rotation);
        if (!at) continue;
        const float unit = rect.width / art::tile_units;
        const Rect place = Rect::around(rect.corner() + Point{at->x, at->y} * unit, 32 * unit).kept_in(rect);
        disc(page, place.centre(), place.width, palette::white, palette::night, 2);
        page.add(
            Sprite{.picture = art::BadgePicture::coat_of_arms, .rect = place.inset(2 * unit), .passing = grid.zooming});
    }
}

}  // namespace

Spotlight spotlight_on(const Tableau& tableau, Spot spot) {
    const Appraisal appraisal = appraise(tableau.state(), spot);
    Spotlight light = begin_spotlight(tableau, explain(appraisal, tableau.players(), tableau.state()));
    light_feature(light, tableau, appraisal.feature);
    return light;
}

Spotlight spotlight_on(const Tableau& tableau, const Award& award) {
    const Board& board = tableau.state().board;
    Spotlight light = begin_spotlight(
        tableau, explain(award, tableau.players(), tableau.state().rules, awards_if_ended(tableau.state())));
    if (award.source == Source::fairy) {
        const auto follower = std::ranges::find(award.feature.figures, true, &Figure::with_fairy);
        if (follower != award.feature.figures.end())
            add_region(light, board, std::span(&follower->spot, 1), palette::gold, lit_wash);
    } else if (!award.fields.empty()) {
        for (const Feature& field : award.fields) add_feature(light, tableau, field);
        add_region(light, board, award.feature.segments, palette::night, lit_wash);
        const std::vector<Spot>& city = award.feature.segments;
        if (award.feature.is_carcassonne)
            number_carcassonne(light, board, 1);
        else
            light.numbers.push_back({*board.at(city.front().cell), city.front().segment, 1});
    } else if (award.source == Source::title) {
        light_title(light, board, award);
    } else if (award.source != Source::goods) {
        light_feature(light, tableau, award.feature);
    }
    return light;
}

void draw_board(Page& page, const Grid& grid, const Tableau& tableau, const Layers& layers) {
    page.add(Tiles{grid, tableau.tiles(), layers.seams || page.presenting()});
    if (layers.on_tiles) layers.on_tiles();
    for (const Spotlight& light : layers.lights) draw_outlines(page, grid, light);
    if (page.presenting()) enlarge_coats_of_arms(page, grid, tableau);
    if (layers.under_figures) layers.under_figures();
    draw_figures(page, grid, tableau, layers.dragon);
    // Two features' numbers on the same tiles could not be told apart.
    if (layers.numbered && layers.lights.size() == 1) draw_numbers(page, grid, tableau, layers.lights.front());
}

void draw_fitted(Page& page, Rect area, const Tableau& tableau, float most_tile_size) {
    if (has_wide_gaps(tableau.state().board))
        return draw_fitted(page, area,
                           Tableau(closed_up(tableau.state()), tableau.players(), !tableau.field_tags().empty()),
                           most_tile_size);
    const Grid grid = fitted(tableau.bounds(), area, most_tile_size, page.scale());
    if (grid.tile_size < 32)
        return page.add(Tiles{grid, tableau.tiles(), page.presenting()});  // figures would bury the tiles
    draw_board(page, grid, tableau);
}

}  // namespace bastide::ui
