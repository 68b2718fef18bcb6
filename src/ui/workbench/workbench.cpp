#include "ui/workbench/workbench.hpp"

#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/quarters.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui {
namespace workbench {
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

Workbench::Workbench(Arrangement arrangement, std::optional<GameKey> key, std::string remark)
    : bench_(std::move(arrangement), std::move(key)),
      board_(Tableau(bench_.state(), bench_.players())),
      remark_(std::move(remark)) {
    if (bench_.position().tiles.empty()) cursor_ = Spot{};
}

void Workbench::on_show(App& app) {
    if (!remark_.empty()) app.warn(std::exchange(remark_, {}));
}

void Workbench::refresh(App& app) {
    const bool presenting = app.presenting();
    const bool is_switched = std::exchange(was_presenting_, presenting) != presenting;
    if (is_switched) {
        presenter_.restart();
        board_.clear();
    }
    const bool is_new = bench_.take_change() || is_switched;
    const Disclosure wanted = Disclosure::of_workbench(app, fields_, presenter_.shows_totals());
    if (std::exchange(disclosure_, wanted) != wanted || is_new) show_position();
    board_.refresh(app, regions_in(app.size(), presenting).board);
    if (is_new) board_.camera().follow(app, board_.whole(), presenting ? 180 : 120);
    if (!app.by_keyboard()) focus.clear();
}

void Workbench::show_position() {
    const State& state = bench_.state();
    board_.show(Tableau(state, bench_.players(), disclosure_.shows(Aid::fields)));
    board_.set_whole(board_.tableau().bounds().inset(was_presenting_ ? -0.25F : -1.02F));
    at_end_ = scores_if_ended(state);
    awards_ = awards_if_ended(state);
    open_cells_ = open_cells(state.board);
    std::erase_if(open_cells_, std::not_fn(is_within_reach));
    if (cursor_) move_cursor(*cursor_);
}

void Workbench::move_cursor(Spot to) {
    if (!is_within_reach(to.cell)) return;
    const Tile* tile = bench_.state().board.at(to.cell);
    if (tile == nullptr) tile_tray_.open(bench_.state(), to.cell);
    if (tile == nullptr || index(to.segment) >= layout_of(*tile).segments.size()) to.segment = {};
    if (cursor_ != to) tray_scroll_ = 0;
    cursor_ = to;
}

void Workbench::pick(Spot spot) {
    move_cursor(spot);
    board_.clear();
    board_.select(spot);
}

FigureTray Workbench::figure_tray() {
    return {bench_, *cursor_, [this](Spot spot) { pick(spot); }};
}

void Workbench::lay(App& app, Tile tile) {
    Record next = bench_.record();
    next.position->tiles.push_back(tile);
    if (bench_.change(app, tidied(next))) app.play(Sound::tile);
}

bool Workbench::click_quarter(const Grid& grid, Point at) {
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

void Workbench::click(App& app, Point at) {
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
    board_.clear();
    cursor_.reset();
}

void Workbench::on_gesture(App& app, const Gesture& gesture) {
    hovered_.reset();
    if (app.presenting()) return board_.on_gesture(app, gesture);
    if (gesture.kind == Gesture::Kind::click) return click(app, gesture.at);
    const Cell cell = cell_at(board_.grid(app.now()), gesture.at);
    if (gesture.kind == Gesture::Kind::hover && is_within_reach(cell)) hovered_ = cell;
    board_.on_gesture(app, gesture);
}

bool Workbench::on_key(App& app, const KeyPressed& key) {
    if (key.control && (key.character == 'z' || key.character == 'y')) {
        key.character == 'z' && !key.shift ? bench_.undo(app) : bench_.redo(app);
    } else if (key.control && key.character == 's') {
        offer_export(app);
    } else if (key.is('f')) {
        fields_ = !fields_;
    } else if (key.key == Key::escape && !focus.empty()) {
        focus.clear();
    } else if (!focus.empty() && (side_of(key.key) || key.key == Key::enter || key.key == Key::space)) {
        return false;
    } else {
        return app.presenting() ? on_presenting_key(app, key) : on_board_key(app, key);
    }
    return true;
}

bool Workbench::on_board_key(App& app, const KeyPressed& key) {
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
    if (is_in_quarter() && city_tray().on_key(app, key)) return true;
    if (is_on_segment() && figure_tray().on_key(app, key)) return true;
    if (!board_.on_key(app, key)) return key.key == Key::escape && std::exchange(cursor_, std::nullopt).has_value();
    if (key.is('e') && board_.selected_spot()) move_cursor(*board_.selected_spot());
    return true;
}

bool Workbench::on_presenting_key(App& app, const KeyPressed& key) {
    if (key.key == Key::page_down || key.key == Key::space || key.key == Key::enter)
        presenter_.forward(app, board_);
    else if (key.key == Key::page_up)
        presenter_.back(app, board_);
    else if (board_.on_key(app, key))
        return true;
    else if (key.key == Key::escape)
        app.set_presenting(false);
    else
        return false;
    return true;
}

void Workbench::offer_export(App& app) {
    app.push(export_dialog(bench_, board_.selected_spot(), fields_, !app.presenting()));
}

void Workbench::offer_positions(App& app) { app.push(open_dialog()); }

void Workbench::run_final_scoring(App& app) {
    app.push(final_scoring_screen(bench_.state(), bench_.players(), bench_.state().scores,
                                  [this](App& after) { after.push(verdict_dialog(bench_)); }));
}

}  // namespace workbench

ScreenPtr workbench_screen(std::optional<Game> game, std::optional<GameKey> key) {
    // The key of a game with moves stays that game's: a position taken from it must never be saved over it.
    if (!game || !is_bare_position(game->record())) key.reset();
    const Record wanted =
        game ? workbench::position_in(workbench::translated_if_shipped(*game)) : workbench::empty_table();
    const Record held = workbench::capped(wanted);
    auto arrangement = workbench::Arrangement::of(held);
    if (!arrangement)
        return question_screen({say("The workbench cannot hold this position"), describe(arrangement.error())});
    std::string remark;
    if (held != wanted)
        remark = say(
            "A position holds at most {points} points and {goods} of each good for a player, so the rest was left out.",
            {{"points", most_points_in_position}, {"goods", most_of_a_good_in_position}});
    return std::make_unique<workbench::Workbench>(std::move(*arrangement), std::move(key), std::move(remark));
}

}  // namespace bastide::ui
