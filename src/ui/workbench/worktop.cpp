#include "ui/workbench/worktop.hpp"

#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/quarters.hpp"
#include "ui/workbench/tile_names.hpp"

namespace bastide::ui::workbench {
namespace {

std::optional<Side> side_of(Key key) {
    switch (key) {
        case Key::up: return Side::north;
        case Key::right: return Side::east;
        case Key::down: return Side::south;
        case Key::left: return Side::west;
        default: return std::nullopt;
    }
}

}  // namespace

Worktop::Worktop(Bench bench) : bench_(std::move(bench)), board_(Tableau(bench_.state(), bench_.players())) {}

void Worktop::show(bool with_fields) {
    board_.show(Tableau(bench_.state(), bench_.players(), with_fields));
    board_.set_whole(board_.tableau().bounds().inset(-1.02F));
    open_cells_ = open_cells(bench_.state().board);
    std::erase_if(open_cells_, std::not_fn(is_within_reach));
    if (cursor_) move_cursor(*cursor_);
}

void Worktop::drop_cursor() {
    board_.clear();
    cursor_.reset();
}

void Worktop::move_cursor(Spot to) {
    if (!is_within_reach(to.cell)) return;
    const Tile* tile = bench_.state().board.at(to.cell);
    if (tile == nullptr) tile_tray_.open(bench_.state(), to.cell);
    if (tile == nullptr || index(to.segment) >= layout_of(*tile).segments.size()) to.segment = {};
    if (cursor_ != to) tray_scroll_ = 0;
    cursor_ = to;
}

void Worktop::pick(Spot spot) {
    move_cursor(spot);
    board_.clear();
    board_.select(spot);
}

FigureTray Worktop::figure_tray() {
    return {bench_, *cursor_, [this](Spot spot) { pick(spot); }};
}

void Worktop::lay(App& app, Tile tile) {
    Record next = bench_.record();
    next.position->tiles.push_back(tile);
    if (!bench_.change(app, tidied(next))) return;
    board_.clear();  // or the new tile's tray would explain the feature that was picked before
    app.play(Sound::tile);
}

bool Worktop::click_quarter(const Grid& grid, Point at) {
    const Board& board = bench_.state().board;
    const auto rect = [&](Quarter quarter) { return quarter_rect(grid, board, quarter); };
    const Quarter nearest = std::ranges::min(all_quarters, {}, [&](Quarter quarter) {
        return (Rect::around(at, 0).kept_in(rect(quarter)).corner() - at).length();
    });
    if (!rect(nearest).contains(at) && !layout_of(*board.at(cell_at(grid, at))).segments.empty()) return false;
    quarter_ = nearest;
    pick({inside_walls(board)});
    return true;
}

void Worktop::click(App& app, Point at) {
    const Grid grid = board_.grid(app.now());
    const Cell cell = cell_at(grid, at);
    if (bench_.state().board.at(cell) == nullptr) return move_cursor({cell});
    if (click_quarter(grid, at)) return;

    // A figure may overhang its segment, so the board says what was meant; it leaves out what it cannot explain.
    const std::optional<Spot> lit = board_.selected_spot();
    board_.clear();
    board_.on_gesture(app, {Gesture::Kind::click, at});
    const Spot spot = board_.selected_spot().value_or(spot_at(grid, bench_.state().board, at).value_or(Spot{cell}));
    if (spot != lit || spot != cursor_) return move_cursor(spot);
    drop_cursor();
}

void Worktop::on_gesture(App& app, const Gesture& gesture) {
    hovered_.reset();
    if (gesture.kind == Gesture::Kind::click) return click(app, gesture.at);
    const Cell cell = cell_at(board_.grid(app.now()), gesture.at);
    if (gesture.kind == Gesture::Kind::hover && is_within_reach(cell)) hovered_ = cell;
    board_.on_gesture(app, gesture);
}

bool Worktop::on_key(App& app, const KeyPressed& key, std::string& focus) {
    if (focus.empty()) return on_board_key(app, key, focus);
    if (key.key == Key::escape) {
        focus.clear();
        return true;
    }
    return !side_of(key.key) && key.key != Key::enter && key.key != Key::space && on_board_key(app, key, focus);
}

bool Worktop::on_board_key(App& app, const KeyPressed& key, std::string& focus) {
    const auto side = key.shift ? std::nullopt : side_of(key.key);
    if (side || (key.key == Key::enter && !cursor_)) {
        const Cell middle = cell_at(board_.camera().final_grid(), board_.camera().area().centre());
        move_cursor({cursor_ ? beside(cursor_->cell, *side) : middle});
        if (cursor_) board_.camera().reveal(app, extent_of(cursor_->cell));
        return true;
    }
    if (key.key == Key::enter) {
        focus = is_in_quarter()   ? city_tray().first_choice()
                : is_on_segment() ? FigureTray::first_choice()
                                  : tile_tray_.first_choice();
        return true;
    }
    if (key.is('n')) {
        if (!key.repeat) toggle_tile_names(app);
        return true;
    }
    if (is_in_quarter() && city_tray().on_key(app, key)) return true;
    if (is_on_segment() && figure_tray().on_key(app, key)) return true;
    if (!board_.on_key(app, key)) return key.key == Key::escape && std::exchange(cursor_, std::nullopt).has_value();
    if (key.is('e') && board_.selected_spot()) move_cursor(*board_.selected_spot());
    return true;
}

}  // namespace bastide::ui::workbench
