#include "rules/tiles.hpp"

#include <string>

#include "rules/one_for_each.hpp"
#include "rules/spelling.hpp"
#include "rules/tile_list.hpp"

namespace bastide {
namespace {

static_assert(has_enumerators<Expansion, all_expansions.size()> &&
              spelling::expansions.size() == all_expansions.size());
static_assert(has_enumerators<FigureKind, all_figure_kinds.size()> &&
              spelling::figures.size() == all_figure_kinds.size());
static_assert(has_enumerators<Mark, spelling::marks.size()> && has_enumerators<Symbol, spelling::symbols.size()>);
static_assert(has_enumerators<SegmentKind, spelling::segment_kinds.size()>);

constexpr std::array<std::pair<std::string_view, std::string_view>, 1> tile_files{{
#include "tiles.inc"
}};

constexpr std::array<Design, design_count> listed = tile_list::read(tile_files[0].second);

// Of The River's tiles, those that stay in the box when it flows into River II.
constexpr bool is_spring_or_lake(const Design& design) {
    return design.box == Expansion::river && std::ranges::count(design.layouts[0].sides, Terrain::river) == 1;
}

// A copy with a garden takes the place of one without, so only its garden is more.
template <class Test>
constexpr std::size_t segments_in_largest_game(Test counts) {
    std::size_t segments = 0;
    for (const Design& design : listed)
        for (const Segment& segment : design.layouts[0].segments)
            if (!is_spring_or_lake(design) && (!design.has_garden || segment.kind == SegmentKind::garden) &&
                counts(segment.kind))
                segments += design.copies;
    return segments;
}

constexpr std::size_t tiles_in_largest_game() {
    std::size_t tiles = 0;
    for (const Design& design : listed) tiles += is_spring_or_lake(design) || design.has_garden ? 0 : design.copies;
    return tiles;
}

static_assert(tiles_in_largest_game() <= max_tiles && max_tiles < index(TileNumber::none));
static_assert(segments_in_largest_game([](SegmentKind) { return true; }) <= max_segments);
static_assert(segments_in_largest_game(is_enclosure) <= max_enclosures);
// A finished city takes two segments at least, and the City of Carcassonne none.
static_assert(segments_in_largest_game([](SegmentKind kind) { return kind == SegmentKind::city; }) / 2 + 1 <=
              max_finished_cities);

}  // namespace

constinit const std::array<Design, design_count> designs = listed;

std::string_view id_of(DesignId design) { return design_of(design).id.data(); }

std::optional<DesignId> find_design(std::string_view id) {
    for (DesignId design : all_designs)
        if (spelling::same(id_of(design), id)) return design;
    return std::nullopt;
}

std::optional<DesignId> garden_twin(DesignId design) {
    const std::string_view id = id_of(design);
    return design_of(design).has_garden ? find_design(id.substr(0, id.size() - 1)) : find_design(std::string(id) + 'g');
}

std::optional<SegmentIndex> Layout::find(SegmentName name) const {
    if (name.port < SegmentName::centre) {
        const SegmentIndex at = name.kind == SegmentKind::field ? at_half_side[name.port] : at_side[name.port % 4];
        const Segment& segment = (*this)[at];
        if (segment.kind == name.kind && (segment.ports >> name.port & 1) != 0) return at;
        return std::nullopt;
    }
    for (std::size_t number = 0; number < segments.size(); ++number) {
        const SegmentName own = segments[number].name;
        if (own.kind == name.kind && own.port == name.port && (own.is_shrine || !name.is_shrine))
            return static_cast<SegmentIndex>(number);
    }
    return std::nullopt;
}

int copies_in_game(DesignId design, const Rules& rules) {
    const Design& entry = design_of(design);
    if (entry.box && !rules.has(*entry.box)) return 0;
    if (rules.has(Expansion::river_2) && is_spring_or_lake(entry)) return 0;
    const bool gardens = rules.has(Expansion::abbot);
    if (entry.has_garden) return gardens ? 1 : 0;
    const bool stays_in_box =
        (rules.has_river() || rules.has(Expansion::count)) && !rules.spare_start_tile && id_of(design) == "D";
    return entry.copies - (gardens && entry.has_garden_twin ? 1 : 0) - (stays_in_box ? 1 : 0);
}

}  // namespace bastide
