// Why a game from a file cannot be opened whole, as data.
#pragma once

#include "bastide/record.hpp"

namespace bastide::foreign {

enum class Origin : std::uint8_t { bastide, jcloisterzone, board_game_arena };

/// Something in a game's set-up that Bastide does not play.
struct Lack {
    enum class Kind : std::uint8_t {
        unknown,  ///< `word` is the other program's id for a set of tiles, a figure or a mechanic.
        sixth_shrine,
        no_base_game,
        part_of_box,
        copies,   ///< `number` sets of the tiles.
        meeples,  ///< `number` for each player.
        figures,  ///< More than the box holds.
        start,
        players,  ///< `number` of them.
        // Options.
        two_tile_city,
        princess_must,
        fairy_on_tile,
        dragon_after_scoring,
        title_scoring,
        all_quarters_at_end,
        count_moved_by_rule,
        open_inns_pay,
    };
    Kind kind = Kind::unknown;
    std::optional<Expansion> box;  ///< None for the base game.
    int number = 0;
    std::string word;  ///< Not to be trusted.
};

enum class Hindrance : std::uint8_t {
    fault,  ///< Of a kind that a record can have too.
    // Of the whole file.
    page_too_large,
    page_without_log,
    no_game_in_log,
    version_4,
    old_version,
    only_setup,
    rules_lacking,
    // Of one move.
    site_expansion,
    totals_differ,
    out_of_turn,
    volcano_lake,
    market_order,
    fairy_in_quarter,
    crossing_fields,
    figure_eight,
};

struct Trouble {
    Hindrance hindrance = Hindrance::fault;
    /// Whatever the hindrance, its `move` and `before` say how far the game can be followed.
    RecordError error;
    Origin origin = Origin::bastide;
    std::vector<Lack> lacks;
    Seat seat{};  ///< Whose total differs, or whose move it is by our rules.
    int their_total = 0;
    int our_total = 0;
};

/// Unwinds an import; `read_any_game` catches it.
struct Stopped {
    Trouble trouble;
};

}  // namespace bastide::foreign
