#include "ui/worksheet/diagram.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/worksheet/scaling.hpp"

namespace bastide::ui {
namespace {

/// On smaller tiles, figures keep their size and bury what they stand on. So the whole diagram shrinks instead.
constexpr float least_drawn_tile = 52;
/// In cells: room for figures and outlines that reach over the edge.
constexpr float diagram_rim = 0.1F;

// Each side once, and none along a tile.
void draw_empty_squares(Page& page, const Grid& grid, const Board& board, std::span<const Cell> squares, float width) {
    for (Cell cell : squares) {
        for (Side side : all_sides) {
            const Cell next = beside(cell, side);
            if (board.at(next) != nullptr || (next < cell && std::ranges::count(squares, next) > 0)) continue;
            const auto [from, to] = ends_of(grid.rect(cell), side);
            page.add(Line{{from, to}, sheet_ink, width, grid.tile_size / 17});
        }
    }
}

void draw_bold_frame(Page& page, Rect cell) {
    page.add(Box{.rect = cell.inset(-7), .radius = 7, .border = palette::white, .border_width = 7});
    page.add(Box{.rect = cell.inset(-5.5F), .radius = 6, .border = sheet_ink, .border_width = 3.5F});
}

void draw_cell_badge(Page& page, Rect cell, art::Icon which) {
    const float diameter = std::clamp(std::round(cell.width * 0.3F), 20.F, 28.F);
    const Point centre{cell.right() - diameter / 2 - 3, cell.y + diameter / 2 + 3};
    disc(page, centre, diameter, sheet_ink, palette::white, 1);
    icon(page, which, centre, std::round(diameter * 0.72F), palette::white);
}

}  // namespace

Diagram::Diagram(const State& state, std::span<const Player> players)
    : tableau_(std::make_shared<const Tableau>(closed_up(state), players)) {
    if (!has_wide_gaps(state.board)) return;
    for (const Tile& tile : state.board.tiles()) true_cells_.push_back(tile.cell);
}

// A cell goes with the tile that is nearest to it.
Cell Diagram::moved(Cell cell) const {
    if (true_cells_.empty()) return cell;
    const auto from = std::ranges::min_element(
        true_cells_, {}, [cell](Cell tile) { return std::abs(tile.x - cell.x) + std::abs(tile.y - cell.y); });
    const Cell to = tableau_->state().board.tiles()[from - true_cells_.begin()].cell;
    return shifted(cell, to.x - from->x, to.y - from->y);
}

void Diagram::add_empty_squares() {
    const Board& board = tableau_->state().board;
    if (board.tiles().empty()) squares_.emplace_back();
    for (const Tile& tile : board.tiles()) {
        for (Side side : all_sides) {
            const Cell next = beside(tile.cell, side);
            if (board.at(next) == nullptr && std::ranges::count(squares_, next) == 0) squares_.push_back(next);
        }
    }
}

void Diagram::keep(Spotlight light) {
    light.empty_cells.clear();  // they and the arrows would lie beyond the edge
    light.open_edges.clear();
    light_ = std::move(light);
}

void Diagram::light(Spot spot) { keep(spotlight_on(*tableau_, {moved(spot.cell), spot.segment})); }

void Diagram::light(const Award& award) {
    if (true_cells_.empty()) keep(spotlight_on(*tableau_, award));
}

bool Diagram::covers(const Diagram& other) const {
    const Tableau& mine = *tableau_;
    const Tableau& theirs = *other.tableau_;
    const auto as_tile = [](const Tile& tile) { return tile; };
    return !other.light_ && !other.framed_ && other.story_ == nullptr && other.squares_.empty() &&
           (other.stars_.empty() || other.stars_ == stars_) &&
           std::ranges::equal(mine.state().board.tiles(), theirs.state().board.tiles(), {}, as_tile, as_tile) &&
           mine.figures() == theirs.figures() && mine.waiting() == theirs.waiting() &&
           mine.players() == theirs.players() && mine.state().dragon == theirs.state().dragon &&
           mine.state().fairy == theirs.state().fairy && mine.state().count == theirs.state().count;
}

Rect Diagram::extent() const {
    Rect extent = tableau_->bounds();
    for (const std::vector<Cell>* cells : {&stars_, &ticks_, &squares_})
        for (Cell cell : *cells) extent = extent.joined(extent_of(cell));
    for (const auto& [cell, letter] : letters_) extent = extent.joined(extent_of(cell));
    return extent.inset(-diagram_rim);
}

void Diagram::draw(Page& page, const Grid& grid) const {
    const auto marks = [&] {
        for (const std::vector<Cell>* cells : {&squares_, &ticks_})
            draw_empty_squares(page, grid, tableau_->state().board, *cells, 0.7F);
        // In a solid frame, an empty space would look like a tile.
        std::vector<Cell> empty;
        for (const auto& [cell, letter] : letters_)
            if (std::ranges::count(stars_, cell) == 0) empty.push_back(cell);
        for (Cell cell : stars_) {
            if (tableau_->state().board.at(cell) == nullptr)
                empty.push_back(cell);
            else
                page.add(Box{.rect = grid.rect(cell), .border = sheet_ink, .border_width = 2});
        }
        draw_empty_squares(page, grid, tableau_->state().board, empty, 1.3F);
        if (framed_) draw_bold_frame(page, grid.rect(*framed_));
        if (story_ != nullptr) draw_story(page, grid, *story_);
    };
    draw_board(page, grid, *tableau_, {.lights = one_or_none(light_ ? &*light_ : nullptr), .under_figures = marks});
    for (Cell cell : ticks_) icon(page, art::Icon::tick, grid.rect(cell).centre(), grid.tile_size / 2, sheet_ink);
    for (const auto& [cell, letter] : letters_)
        page.stamp(grid.rect(cell).centre() + Point{-0.1F, 0.12F} * grid.tile_size, letter, {Face::bold, 20},
                   sheet_ink);
    for (Cell cell : stars_) draw_cell_badge(page, grid.rect(cell), art::Icon::star);
}

View Diagram::view(float tile_size, const Page& ruler) const {
    const float size = std::max(tile_size, least_drawn_tile);
    const Rect cells = extent();
    const auto board = [this, size, cells](Page& page, Rect rect) {
        draw(page, {Point{rect.centre().x - cells.width * size / 2, rect.y} - cells.corner() * size, size});
    };
    return shrunk(drawn({cells.width * size, cells.height * size}, board), tile_size / size, ruler);
}

}  // namespace bastide::ui
