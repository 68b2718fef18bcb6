// Why a move or a position is against the rules, as data.
#pragma once

#include "bastide/move.hpp"
#include "bastide/rules.hpp"

namespace bastide {

enum class Objection : std::uint8_t {
    // The order of the turn.
    game_over,
    tile_expected,
    figure_move_expected,
    dragon_step_expected,
    // The draw.
    tile_not_in_game,
    no_copy_left,
    tile_just_returned,
    river_comes_first,
    fork_comes_first,
    lake_comes_last,
    volcano_comes_first,
    // The tile.
    cell_taken,
    cell_apart,
    sides_differ,  ///< On `side`, `shown` meets `met`.
    river_not_continued,
    river_joins_twice,
    river_u_turn,   ///< `cell` is the tile upstream.
    river_no_room,  ///< `cell` is the one that would be hemmed in.
    tile_fits,      ///< `cell` is one place where it does.
    must_discard,
    must_put_back,
    // The figure.
    expansion_off,  ///< The move needs `expansion`.
    no_tile_there,
    no_such_segment,
    on_water,
    farmers_off,
    garden_is_for_abbot,
    wrong_feature,  ///< An abbot, builder or pig where it does not belong.
    none_in_supply,
    occupied,  ///< By `figure`.
    needs_own_follower,
    feature_finished,
    volcano_turn,
    dragon_there,
    not_a_portal,
    abbot_at_home,
    abbot_surrounded,
    not_a_princess,
    other_city,
    no_follower_there,
    not_own_follower,
    fairy_already_there,
    // The dragon's step.
    not_beside_dragon,
    dragon_been_there,
    fairy_there,
    // Leaving.
    not_between_turns,
    not_playing,
    last_player,
    // The Cult. `cell` is the building that would have two rivals.
    near_two_monasteries,
    near_two_shrines,
    // The Count.
    deploy_expected,
    send_expected,
    count_move_expected,
    city_is_fixed,  ///< Its tiles are never drawn, moved, turned or left out.
    inside_walls,   ///< Neither the dragon nor the fairy enters the City's two inner tiles.
    abbot_in_city,
    not_a_follower,
    abbot_to_cathedral,
    count_already_there,
    no_quarter_for_garden,
    none_in_quarter,
    count_in_quarter,
    market_opens_at_end,
    only_market_at_end,
    not_just_finished,  ///< Of solo's `score` too.
    // Solo.
    score_expected,
    meeple_required,   ///< `cell` is the tile just placed.
    nothing_to_score,  ///< The feature is empty, or has been scored.
    solo_seats_stay,
};

/// Members after `move` mean something only where the objection says so.
struct Refusal {
    Objection objection = Objection::game_over;
    Move move;
    Cell cell;  ///< Where to look.
    Side side = Side::north;
    Terrain shown = Terrain::field;
    Terrain met = Terrain::field;
    Expansion expansion = Expansion::river;
    std::optional<Figure> figure;
};

}  // namespace bastide
