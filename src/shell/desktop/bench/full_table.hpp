// The load of the frame benchmark: a full table, and a player who never lets it rest.
#pragma once

#include <vector>

#include "ui/app/app.hpp"

namespace bastide::shell {

/// A game of six with every expansion, always the same, with its last tile in hand.
Game nearly_finished_game();

/// Opens the game with every aid on.
ui::Launch with_every_aid(Game game);

/// How much a scene shows.
struct Census {
    std::size_t tiles = 0;     ///< Of its largest board.
    std::size_t outlined = 0;  ///< Segments.
    std::size_t shapes = 0;
    float tile_pixels = 0;
};
Census census_of(const ui::Scene& scene);

/// Selects the feature with the largest outline, and shows the whole board.
void light_largest_feature(ui::App& app);

/// The scene's tiles alone, without their washes.
ui::Scene bare_tiles_of(const ui::Scene& scene);

/// What the player does before each frame: drags the board, zooms right in, drags again, and zooms out.
inline constexpr int frames_a_tour = 360;
std::vector<ui::Input> tour_input(int frame, ui::Size window);

}  // namespace bastide::shell
