#include "shell/desktop/bench/full_table.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "record/deal.hpp"
#include "ui/app/aids.hpp"

namespace bastide::shell {
namespace {

constexpr std::uint32_t table_seed = 1;

/// Random, but tiles keep near the start as people's do, which fills the window and leaves fewer holes.
Move some_move(const Game& game, Dice& dice) {
    const std::vector<Move> moves = game.legal_moves();
    const auto remoteness = [](Move move) { return move.cell.x * move.cell.x + 2 * move.cell.y * move.cell.y; };
    Move chosen = moves[dice.below(moves.size())];
    for (int tries = 0; game.step() == Step::tile && tries < 12; ++tries)
        chosen = std::ranges::min(chosen, moves[dice.below(moves.size())], {}, remoteness);
    return chosen;
}

/// The part of the tour from `first` for `length` frames.
struct Leg {
    int first = 0, length = 0;
    bool holds(int frame) const { return frame >= first && frame < first + length; }
};

std::vector<ui::Input> drag_in_a_circle(Leg leg, int frame, ui::Point start, float radius) {
    const float angle = 2 * std::numbers::pi_v<float> * (frame - leg.first + 1) / leg.length;
    const ui::Point at = start + ui::Point{std::sin(angle), 1 - std::cos(angle)} * radius;
    std::vector<ui::Input> inputs;
    if (frame == leg.first) inputs.emplace_back(ui::PointerPressed{start});
    inputs.emplace_back(ui::PointerMoved{at});
    if (!leg.holds(frame + 1)) inputs.emplace_back(ui::PointerReleased{at});
    return inputs;
}

}  // namespace

Game nearly_finished_game() {
    Record record{.seed = table_seed};
    record.rules.expansions = {Expansion::river_2, Expansion::abbot, Expansion::inns_cathedrals,
                               Expansion::traders_builders, Expansion::princess_dragon};
    for (const char* name : {"Aude", "Bertrand", "Clémence", "Guilhem", "Isaut", "Margot"})
        record.players.push_back({name, all_colours[record.players.size()]});
    Game game = *Game::open(std::move(record));

    Dice dice(table_seed);
    std::size_t last_draw = 0;
    while (game.step() != Step::over) {
        if (game.step() == Step::tile) last_draw = game.now();
        game.play(some_move(game, dice));
    }
    return game.up_to(last_draw);
}

ui::Launch with_every_aid(Game game) {
    ui::Launch launch;
    for (const ui::Aid aid : ui::all_aids) launch.preferences[switch_for(aid, ui::company_of(game)).name] = true;
    launch.game = std::move(game);
    return launch;
}

Census census_of(const ui::Scene& scene) {
    Census census{.shapes = scene.shapes.size()};
    for (const ui::Shape& shape : scene.shapes) {
        if (const auto* outline = std::get_if<ui::Outline>(&shape)) census.outlined += outline->parts.size();
        const auto* board = std::get_if<ui::Tiles>(&shape);
        if (board == nullptr || board->tiles.size() <= census.tiles) continue;
        census.tiles = board->tiles.size();
        census.tile_pixels = board->grid.tile_size * scene.scale;
    }
    return census;
}

void light_largest_feature(ui::App& app) {
    constexpr int features_tried = 60;
    const auto select = [&](bool previous) {
        std::ignore = update(app, ui::KeyPressed{.character = 'e', .shift = previous});
        return census_of(view(app)).outlined;
    };
    std::vector<std::size_t> sizes(features_tried);
    std::ranges::generate(sizes, [&] { return select(false); });
    for (auto at = std::ranges::max_element(sizes) + 1; at != sizes.end(); ++at) select(true);
    std::ignore = update(app, ui::KeyPressed{ui::Key::home});
}

ui::Scene bare_tiles_of(const ui::Scene& scene) {
    ui::Scene bare{scene.size, scene.scale};
    for (const ui::Shape& shape : scene.shapes) {
        const auto* board = std::get_if<ui::Tiles>(&shape);
        if (board == nullptr) continue;
        ui::Tiles unwashed = *board;
        for (ui::Tiles::Laid& tile : unwashed.tiles) tile.picture.washes = {};
        bare.shapes.emplace_back(std::move(unwashed));
    }
    return bare;
}

std::vector<ui::Input> tour_input(int frame, ui::Size window) {
    constexpr Leg far_drag{0, 60}, zoom_in{60, 90}, near_drag{150, 90}, zoom_out{240, 90};
    constexpr float notches_a_frame = 0.25F;
    const ui::Point pointer{window.width * 0.42F, window.height * 0.4F};
    frame %= frames_a_tour;
    if (far_drag.holds(frame)) return drag_in_a_circle(far_drag, frame, pointer, window.height * 0.1F);
    if (zoom_in.holds(frame)) return {ui::Scrolled{pointer, notches_a_frame}};
    if (near_drag.holds(frame)) return drag_in_a_circle(near_drag, frame, pointer, window.height * 0.25F);
    if (zoom_out.holds(frame)) return {ui::Scrolled{pointer, -notches_a_frame}};
    if (zoom_out.holds(frame - 1)) return {ui::KeyPressed{ui::Key::home}};
    return {};
}

}  // namespace bastide::shell
