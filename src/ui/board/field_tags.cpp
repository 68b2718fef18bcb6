#include "ui/board/field_tags.hpp"

#include <limits>
#include <numbers>

#include "art/shapes.hpp"
#include "ui/board/grid.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float wordy_tile_size = 84;
constexpr int wordy_reach = 1;  // in tiles from its farmer; farther off, a tag had better be short and near

class TagPlacer {
public:
    TagPlacer(const Page& page, const Grid& grid, const Tableau& tableau, std::span<const Sprite> figures)
        : page_(page), grid_(grid), board_(tableau.state().board) {
        constexpr Size with_halo{0.94F, 0.84F};  // of a sprite; a farmer lies wider than he stands
        constexpr float lettering = 22;          // a handout puts a letter over a figure
        for (const Sprite& figure : figures) {
            const Rect body = Rect::around(figure.rect.centre(), figure.rect.width * with_halo.width,
                                           figure.rect.height * with_halo.height);
            taken_.push_back(page.is_paper() ? body.joined(body.moved({0, -lettering})) : body);
        }
    }

    PlacedTag place(const Tableau::FieldTag& field) {
        PlacedTag tag = best_for(field);
        taken_.push_back(tag.rect.inset(-1));
        return tag;
    }

private:
    PlacedTag best_for(const Tableau::FieldTag& field) const {
        constexpr int anywhere = std::numeric_limits<int>::max();
        if (grid_.tile_size >= wordy_tile_size && !page_.presenting()) {
            const std::string words = field.cities == 0 && field.points == 0
                                          ? say("No finished city: 0")
                                          : say_count("{count} city: {points}", "{count} cities: {points}",
                                                      field.cities, {{"points", field.points}});
            if (const auto tag = within(field, sized(words, 11, 8), 1, wordy_reach)) return *tag;
        }
        const std::string points = std::to_string(field.points);
        if (const auto tag = within(field, sized(points, 11, 8), 1, wordy_reach)) return *tag;
        const PlacedTag small = sized(points, 10, 4);
        for (float share : {1.F, 0.7F, 0.4F})
            if (const auto tag = within(field, small, share, anywhere)) return *tag;
        return beside_farmer(field, small);
    }

    PlacedTag sized(const std::string& text, float size, float padding) const {
        const Font font = page_.legible({Face::bold, size});
        const float height = font.size + padding;
        return {text, font, {0, 0, std::max(height, std::ceil(page_.width_of(text, font) + 1.5F * padding)), height}};
    }

    bool is_free(Rect rect) const {
        return std::ranges::none_of(taken_, [&](Rect other) { return other.overlaps(rect); });
    }

    bool is_in(const Tableau::FieldTag& field, Point point) const {
        const auto spot = spot_at(grid_, board_, point);
        return spot && board_.feature_at(*spot) == board_.feature_at(field.spot);
    }

    /// Whether a row of discs from one round end of a tag to the other lies in the field.
    bool holds(const Tableau::FieldTag& field, Rect rect) const {
        const float radius = rect.height / 2;
        const float slant = radius * std::numbers::sqrt2_v<float> / 2;
        const int steps = static_cast<int>(std::ceil((rect.width - rect.height) / radius));
        for (int step = 0; steps > 0 && step <= steps; ++step) {
            const Point middle{rect.x + radius + (rect.width - rect.height) * step / steps, rect.centre().y};
            for (Point rim : {Point{0, radius}, Point{slant, slant}, Point{radius, 0}, Point{slant, -slant}})
                if (!is_in(field, middle + rim) || !is_in(field, middle - rim)) return false;
        }
        return true;
    }

    /// The free place nearest to the farmer, on the nearest tile where that share of the tag lies on the field's grass.
    std::optional<PlacedTag> within(const Tableau::FieldTag& field, PlacedTag tag, float share, int reach) const {
        const Point farmer = anchor_of(grid_, board_, field.spot);
        const float unit = grid_.tile_size / art::tile_units;
        for (Spot spot : field.segments) {
            if (steps_between(spot.cell, field.spot.cell) > reach) break;
            const Tile& tile = *board_.at(spot.cell);
            std::optional<float> nearest;
            for (art::Clearing clearing : art::shape_of(tile.design, tile.rotation, spot.segment).clearings) {
                if (clearing.radius * unit < share * tag.rect.height / 2) break;
                const Point at = grid_.rect(spot.cell).corner() + Point{clearing.x * unit, clearing.y * unit};
                const float distance = (at - farmer).length();
                if (nearest && distance > *nearest - unit / 2) continue;  // near ties must not flicker in a pan
                const Rect rect = Rect::around(at, tag.rect.width, tag.rect.height);
                if (!is_free(rect) || !holds(field, Rect::around(at, rect.width * share, rect.height * share)))
                    continue;
                nearest = distance;
                tag.rect = rect;
            }
            if (nearest) return tag;
        }
        return std::nullopt;
    }

    /// Round the farmer in widening rings; a ring or two farther is better than on another field.
    PlacedTag beside_farmer(const Tableau::FieldTag& field, PlacedTag tag) const {
        constexpr int bearings = 16;
        constexpr float ring_gap = 6;
        constexpr float stray_cost = 3.5F * ring_gap;
        const Point farmer = anchor_of(grid_, board_, field.spot);
        tag.tied_to = farmer;
        float least = std::numeric_limits<float>::max();
        for (int ring = 3; ring * ring_gap < least; ++ring)
            for (int bearing = 0; bearing < bearings; ++bearing) {
                const float angle = 2 * std::numbers::pi_v<float> * bearing / bearings;
                const Point at = farmer + Point{std::sin(angle), std::cos(angle)} * (ring * ring_gap);
                const auto spot = spot_at(grid_, board_, at);
                const bool strays =
                    spot && board_.segment_of(board_.node_at(*spot)).kind == SegmentKind::field && !is_in(field, at);
                const float cost = ring * ring_gap + (strays ? stray_cost : 0);
                const Rect rect = Rect::around(at, tag.rect.width, tag.rect.height);
                if (cost >= least || !is_free(rect.inset(-3))) continue;  // with room for the thread to show
                least = cost;
                tag.rect = rect;
            }
        return tag;
    }

    const Page& page_;
    const Grid& grid_;
    const Board& board_;
    std::vector<Rect> taken_;
};

}  // namespace

std::vector<PlacedTag> place_field_tags(const Page& page, const Grid& grid, const Tableau& tableau,
                                        std::span<const Sprite> figures) {
    TagPlacer placer(page, grid, tableau, figures);
    std::vector<PlacedTag> tags;
    for (const Tableau::FieldTag& field : tableau.field_tags()) tags.push_back(placer.place(field));
    return tags;
}

struct TagLayout {
    /// All that the places depend on, but the tableau.
    struct Key {
        float tile_size = 0, scale = 0;
        Size window;
        Theme theme{};
        Language language{};
        friend bool operator==(const Key&, const Key&) = default;
    };
    Key key;
    std::vector<PlacedTag> tags;  ///< On a grid whose origin is 0,0.
};

std::vector<PlacedTag> field_tags_on(const Page& page, const Grid& grid, const Tableau& tableau,
                                     const std::function<std::vector<Sprite>(const Grid&)>& figures_on) {
    constexpr float steps_an_octave = 4;
    const float step_below = std::exp2(std::floor(steps_an_octave * std::log2(grid.tile_size)) / steps_an_octave);
    const Grid home{{}, grid.zooming ? step_below : grid.tile_size};
    const TagLayout::Key key{home.tile_size, page.scale(), page.size(), page.theme(), spoken()};
    std::shared_ptr<const TagLayout>& layout = tableau.tag_layout();
    if (!layout || layout->key != key)
        layout =
            std::make_shared<const TagLayout>(TagLayout{key, place_field_tags(page, home, tableau, figures_on(home))});

    const auto on_grid = [&](Point point) { return grid.origin + point * (grid.tile_size / home.tile_size); };
    std::vector<PlacedTag> tags = layout->tags;
    for (PlacedTag& tag : tags) {
        tag.rect = Rect::around(on_grid(tag.rect.centre()), tag.rect.width, tag.rect.height);
        if (tag.tied_to) tag.tied_to = on_grid(*tag.tied_to);
    }
    return tags;
}

void draw_field_tags(Page& page, std::span<const PlacedTag> tags) {
    for (const PlacedTag& tag : tags) {
        if (!tag.tied_to) continue;
        page.add(Line{{tag.rect.centre(), *tag.tied_to}, palette::ink, 4});
        page.add(Line{{tag.rect.centre(), *tag.tied_to}, palette::cream, 2});
    }
    for (const PlacedTag& tag : tags) {
        if (!tag.rect.overlaps(page.bounds())) continue;
        page.add(Box{.rect = tag.rect, .radius = tag.rect.height / 2, .fill = palette::cream, .border = palette::ink});
        page.stamp(tag.rect.centre(), tag.text, tag.font, palette::ink);
    }
}

}  // namespace bastide::ui
