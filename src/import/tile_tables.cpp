#include "import/tile_tables.hpp"

#include <algorithm>
#include <sstream>

#include "bastide/record.hpp"
#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "rules/tiles.hpp"

namespace bastide::foreign {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 2> table_files{{
#include "tile_tables.inc"
}};

using TableRow = std::vector<std::string>;

std::vector<TableRow> rows_of(std::string_view table) {
    std::vector<TableRow> rows;
    for (const std::string& line : lines_in(table)) {
        if (line.starts_with('#')) continue;
        TableRow& row = rows.emplace_back();
        std::istringstream cells(line);
        for (std::string cell; std::getline(cells, cell, '\t');) row.push_back(cell);
    }
    return rows;
}

struct JczTile {
    std::string id;
    DesignId design{};
};

const std::vector<JczTile>& jcz_tiles() {
    static const std::vector<JczTile> tiles = [] {
        std::vector<JczTile> read;
        for (const TableRow& row : rows_of(table_files[0].second))
            read.push_back({row.at(0), find_design(row.at(1)).value()});
        return read;
    }();
    return tiles;
}

BgaTile bga_tile_in(const TableRow& row) {
    BgaTile tile{read_integer<int>(row.at(0)).value(), find_design(row.at(1)).value(),
                 spelling::read<Rotation>(spelling::rotations, row.at(2)).value()};
    for (const std::string& name : std::span(row).subspan(3)) {
        const auto move = read_move("meeple " + name);
        tile.segments.push_back(move ? layout_of(tile.design, Rotation::r0).find(move->segment) : std::nullopt);
    }
    return tile;
}

}  // namespace

std::optional<DesignId> from_jcz_id(std::string_view id, const Rules& rules) {
    std::optional<DesignId> found;
    for (const JczTile& tile : jcz_tiles())
        if (tile.id == id && (!found || copies_in_game(tile.design, rules) > 0)) found = tile.design;
    return found;
}

std::string_view jcz_id_of(DesignId design) {
    const auto tile = std::ranges::find(jcz_tiles(), design, &JczTile::design);
    return tile == jcz_tiles().end() ? std::string_view() : tile->id;
}

std::span<const BgaTile> bga_tiles() {
    static const std::vector<BgaTile> tiles = [] {
        std::vector<BgaTile> read;
        for (const TableRow& row : rows_of(table_files[1].second)) read.push_back(bga_tile_in(row));
        return read;
    }();
    return tiles;
}

}  // namespace bastide::foreign
