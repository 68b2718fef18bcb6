#include "import/jcz_pointer.hpp"

#include "import/retelling.hpp"
#include "import/tile_tables.hpp"

namespace bastide::foreign {
namespace {

// Any side or half-side names a segment, so the first will do.
std::optional<std::uint8_t> port_in(std::string_view location, SegmentKind kind) {
    constexpr spelling::Words<8> half_sides{"NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"};
    if (location == "i" || location == "ii") return SegmentName::centre;
    if (kind == SegmentKind::field) return spelling::read<std::uint8_t>(half_sides, location.substr(0, 2));
    if (!location.starts_with('_')) return spelling::read<std::uint8_t>(spelling::sides, location.substr(0, 1));
    const auto all_but = spelling::read<Side>(spelling::sides, location.substr(1));
    return all_but ? std::optional(static_cast<std::uint8_t>(opposite(*all_but))) : std::nullopt;
}

}  // namespace

Cell jcz_cell(const Entry& position) {
    const std::vector<Entry> numbers = position.items();
    if (numbers.size() != 2) position.fail();
    return cell_at(numbers[0], numbers[1]);
}

Tile jcz_tile(const Entry& placement, const Rules& rules) {
    const Entry id = placement.need("tileId");
    const auto design = from_jcz_id(trimmed(id.text()), rules);
    if (!design) id.fail(Fault::unknown_tile);
    return {*design, jcz_cell(placement.need("position")),
            placement.need("rotation").one_of<Rotation>(spelling::Words<4>{"R0", "R90", "R180", "R270"})};
}

bool is_in_city(const Entry& pointer) { return spells(pointer.need("feature").text(), "Quarter"); }

Quarter jcz_quarter(const Entry& pointer) {
    constexpr spelling::Words<all_quarters.size()> quarters{"QUARTER_CASTLE", "QUARTER_BLACKSMITH", "QUARTER_CATHEDRAL",
                                                            "QUARTER_MARKET"};
    return pointer.need("location").one_of<Quarter>(quarters);
}

Pointed jcz_segment(const Entry& pointer, const Board& board) {
    const auto kind = pointer.need("feature").one_of<SegmentKind>(spelling::segment_kinds);
    const std::string location(trimmed(folded(pointer.need("location").text())));
    const auto port = port_in(location, kind);
    const bool reaches_no_edge = port == SegmentName::centre;
    if (!port || (kind != SegmentKind::field && reaches_no_edge != is_enclosure(kind))) pointer.need("location").fail();

    Pointed pointed{jcz_cell(pointer.need("position")), {kind, *port}, location == "ii"};
    if (const auto node = board.find(pointed.cell, pointed.segment)) pointed.segment = board.segment_of(*node).name;
    return pointed;
}

JczFigure jcz_figure(const Entry& id) {
    constexpr spelling::Words<all_figure_kinds.size()> kinds{"small", "big", "abbot", "builder", "pig"};
    const std::string text(trimmed(id.text()));
    const std::size_t kind_at = text.find('.') + 1;
    const auto owner = read_integer<std::uint8_t>(text.substr(0, kind_at - 1));
    const auto kind = spelling::read<FigureKind>(kinds, text.substr(kind_at, text.find('.', kind_at) - kind_at));
    if (!owner || !kind) id.fail();
    return {seat(*owner), *kind};
}

}  // namespace bastide::foreign
