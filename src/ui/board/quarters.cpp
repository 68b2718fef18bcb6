#include "ui/board/quarters.hpp"

#include <limits>

#include "art/shapes.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"

namespace bastide::ui {
namespace {

constexpr float least_waiting_height = 16;
constexpr Rgba count_purple = art::rgb(0x7436A8);

Rect part_of_city(const Grid& grid, const Board& board, art::CityRect part) {
    for (const Tile tile : board.tiles()) {
        if (!design_of(tile.design).is_carcassonne) continue;
        const Point corner = extent_of(tile.cell).corner() - extent_of(art::cell_in_city(tile.design)).corner();
        return rect_of(grid, Rect{part.x, part.y, part.width, part.height}.moved(corner));
    }
    return {};
}

/// With its kerb.
Rect court_rect(const Grid& grid, const Board& board, Quarter quarter) {
    return part_of_city(grid, board, art::court_of_quarter(quarter)).inset(-0.05F * grid.tile_size);
}

Font party_font(const Page& page) { return page.legible({Face::bold, 10}); }
/// No one has ten followers of a kind.
float party_number_width(const Page& page) { return std::round(party_font(page).size * 0.85F); }

std::vector<Party> in_parties(const std::vector<Party>& singles) {
    std::vector<Party> parties;
    for (const Party& single : singles) {
        if (!parties.empty() && parties.back().who == single.who)
            ++parties.back().count;
        else
            parties.push_back(single);
    }
    return parties;
}

/// Stands them in the rows that let them be tallest in `room`, as near to `middle` as may be.
std::vector<Party> in_rows(std::vector<Party> parties, Rect room, Point middle, float most_height, float number_width) {
    constexpr Size step{1.08F, 1.14F};  // in heights
    constexpr float least_height = 8;
    const bool has_numbers = std::ranges::any_of(parties, [](const Party& party) { return party.count > 1; });
    const float beside = has_numbers ? number_width - 2 : 0;
    const int all = static_cast<int>(parties.size());
    int rows = 1;
    float height = std::numeric_limits<float>::lowest();
    for (int tried = 1; tried <= all; ++tried) {
        const int longest = (all + tried - 1) / tried;
        const float fitting = std::floor(
            std::min({most_height, (room.width / longest - beside) / step.width, room.height / tried / step.height}));
        if (fitting > height) {
            height = fitting;
            rows = tried;
        }
    }
    height = std::max(height, least_height);
    const int columns = (all + rows - 1) / rows;
    const Size cell{step.width * height + beside, step.height * height};
    const Rect block = Rect::around(middle, columns * cell.width, rows * cell.height).kept_in(room);
    for (int number = 0; Party & party : parties) {
        const int row = number / columns, in_row = std::min(columns, all - row * columns);
        const float across = (number % columns - (in_row - 1) / 2.F) * cell.width - beside / 2;
        party.centre = {block.centre().x + across, block.y + (row + 0.5F) * cell.height};
        party.height = height;
        ++number;
    }
    return parties;
}

void draw_piece(Page& page, const Grid& grid, Sprite sprite) {
    sprite.passing = grid.zooming;
    page.add(sprite);
}

/// The Count stands at the landmark's door; a rope round the court and a lock by its banner say that it is closed.
void draw_count(Page& page, const Grid& grid, Rect whole, Rect court, Rect banner) {
    const float door =
        court.centre().x < whole.centre().x ? (court.right() + whole.right()) / 2 : (court.x + whole.x) / 2;
    const float height = std::max(20.F, std::round(grid.tile_size * 0.38F));
    draw_piece(page, grid, neutral_sprite(art::NeutralPicture::count, {door, court.bottom() - height / 4}, height));
    const Rect lock = Rect::around(banner.centre() + Point{banner.width * 0.8F, 0}, std::round(banner.width * 0.8F));
    page.add(Box{.rect = lock, .radius = lock.width / 2, .fill = count_purple, .border = palette::cream});
    const Rgba white = palette::white;
    draw_piece(page, grid, {art::IconPicture{art::Icon::lock, white}, lock.inset(std::round(lock.width * 0.18F))});
}

void draw_party_number(Page& page, const Party& party) {
    const Font font = party_font(page);
    const float width = party_number_width(page);
    const Point centre = party.centre + Point{(party.height + width) / 2 - 1.5F, (party.height - font.size) / 3};
    page.add(Box{.rect = Rect::around(centre, width, font.size + 1),
                 .radius = 3,
                 .fill = palette::cream,
                 .border = palette::ink.faded(0.6F)});
    page.stamp(centre, std::to_string(party.count), font, palette::ink);
}

/// Beyond the court and those on it, on the side away from the City's middle.
Rect banner_rect(const Grid& grid, Rect court, std::span<const Party> parties, bool is_northern) {
    const float side = std::max(16.F, std::round(grid.tile_size * 0.25F));
    Rect crowd = court.inset(side * 0.3F);
    for (const Party& party : parties) crowd = crowd.joined(Rect::around(party.centre, party.height));
    return Rect::around({court.centre().x, is_northern ? crowd.y - side / 2 : crowd.bottom() + side * 0.6F}, side);
}

}  // namespace

Rect quarter_rect(const Grid& grid, const Board& board, Quarter quarter) {
    return part_of_city(grid, board, art::quarter_of_city(quarter));
}

std::vector<Party> parties_in(const Page& page, const Grid& grid, const Tableau& tableau, Quarter quarter) {
    std::vector<Party> singles;
    for (const Waiting& follower : tableau.waiting())
        if (follower.quarter == quarter) singles.push_back({follower});
    if (singles.empty()) return {};
    const Rect court = court_rect(grid, tableau.state().board, quarter);
    const std::vector<Party> parties = in_parties(singles);
    for (const std::vector<Party>& choice : {singles, parties}) {
        std::vector<Party> placed =
            in_rows(choice, court, court.centre(), figure_height(grid), party_number_width(page));
        if (placed.front().height >= least_waiting_height) return placed;
    }
    // They spread over the houses and the walls, away from the other quarters.
    const Rect whole = quarter_rect(grid, tableau.state().board, quarter);
    const float outwards = (court.centre().x < whole.centre().x ? -0.36F : 0.36F) * grid.tile_size;
    const Rect wide = court.joined(court.moved({outwards, 0}));
    return in_rows(parties, {wide.x, whole.y, wide.width, whole.height}, court.centre(), least_waiting_height,
                   party_number_width(page));
}

void draw_quarters(Page& page, const Grid& grid, const Tableau& tableau) {
    const State& state = tableau.state();
    if (!state.rules.has(Expansion::count)) return;
    for (Quarter quarter : all_quarters) {
        const Rect whole = quarter_rect(grid, state.board, quarter);
        if (whole.width == 0 || !whole.inset(-grid.tile_size / 2).overlaps(page.bounds())) continue;
        const Rect court = court_rect(grid, state.board, quarter);
        if (quarter == state.count)
            page.add(Box{.rect = court,
                         .radius = court.height * 0.36F,
                         .fill = count_purple.faded(0.2F),
                         .border = count_purple,
                         .border_width = std::max(2.F, std::round(grid.tile_size / 36))});
        const std::vector<Party> parties = parties_in(page, grid, tableau, quarter);
        const Rect banner = banner_rect(grid, court, parties, art::court_of_quarter(quarter).y < 1);
        draw_piece(page, grid, {art::QuarterPicture{quarter}, banner});
        if (quarter == state.count) draw_count(page, grid, whole, court, banner);
        for (const Party& party : parties)
            draw_piece(page, grid,
                       figure_sprite(tableau.colour_of(party.who.owner), party.who.kind, party.centre, party.height));
        for (const Party& party : parties)
            if (party.count > 1) draw_party_number(page, party);
    }
}

}  // namespace bastide::ui
