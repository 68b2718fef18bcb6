#include "rules/tiles.hpp"

#include "rules/spelling.hpp"
#include "rules/tile_list.hpp"

namespace bastide {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 1> tile_files{{
#include "tiles.inc"
}};

constexpr std::array<Design, design_count> listed = tile_list::read(tile_files[0].second);

constexpr bool state_has_room_with(Expansion river) {
    std::size_t tiles = 0;
    std::size_t segments = 0;
    for (const Design& design : listed) {
        if (design.is_river() && design.box != river) continue;
        tiles += design.has_garden ? 0 : design.copies;
        segments += design.has_garden ? 1 : design.copies * design.layouts[0].segments.size();
    }
    return tiles - 1 <= max_tiles && segments <= max_segments;  // one D gives way to the spring
}
static_assert(state_has_room_with(Expansion::river) && state_has_room_with(Expansion::river_2));

}  // namespace

constinit const std::array<Design, design_count> designs = listed;

std::string_view id_of(DesignId design) { return design_of(design).id.data(); }

std::optional<DesignId> find_design(std::string_view id) {
    for (DesignId design : all_designs)
        if (spelling::same(id_of(design), id)) return design;
    return std::nullopt;
}

std::optional<SegmentIndex> Layout::find(SegmentName name) const {
    if (name.port < SegmentName::centre) {
        const SegmentIndex at = name.kind == SegmentKind::field ? at_half_side[name.port] : at_side[name.port % 4];
        const Segment& segment = (*this)[at];
        if (segment.kind == name.kind && (segment.ports >> name.port & 1) != 0) return at;
        return std::nullopt;
    }
    for (std::size_t number = 0; number < segments.size(); ++number)
        if (segments[number].name == name) return static_cast<SegmentIndex>(number);
    return std::nullopt;
}

int copies_in_game(DesignId design, const Rules& rules) {
    const Design& entry = design_of(design);
    if (entry.box && !rules.has(*entry.box)) return 0;
    const bool gardens = rules.has(Expansion::abbot);
    if (entry.has_garden) return gardens ? 1 : 0;
    const bool gives_way_to_spring = rules.has_river() && id_of(design) == "D";
    return entry.copies - (gardens && entry.has_garden_twin ? 1 : 0) - (gives_way_to_spring ? 1 : 0);
}

DesignId start_tile(const Rules& rules) {
    return *find_design(rules.has(Expansion::river) ? "RA1" : rules.has(Expansion::river_2) ? "RB1" : "D");
}

}  // namespace bastide
