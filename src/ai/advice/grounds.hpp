// What speaks for a choice, as facts about the table. `ui` puts them into words.
#pragma once

#include <vector>

#include "ai/choice.hpp"

namespace bastide::ai {

/// One thing that a choice does, told to the player to move. Members mean something only where the kind says so.
/// Points "as it stands" are those that the final scoring would pay on the table that the choice leaves.
struct Ground {
    /// In the order in which they are told.
    enum class Kind : std::uint8_t {
        takes_over,           ///< A `feature` that `rivals` held.
        shares,               ///< Likewise.
        finishes,             ///< Their `feature`, for `points`; `count` meeples go home, or with none their abbot.
        finishes_for_dragon,  ///< The same, but the dragon can reach a follower of theirs before it is scored.
        fairy_scores,         ///< `points`, as her follower is scored.
        traps,                ///< No tile left fits a gap in the `feature` of `rivals`.
        eats,                 ///< The dragon, a follower of `rivals` from a `feature`.
        eats_builder,         ///< Of `rivals`.
        eats_pig,             ///< Likewise.
        eats_own,             ///< `count` figures.
        princess,             ///< Sends home a knight of `rivals`, or with none their own.
        recalls,              ///< The abbot, for `points`.
        second_tile,
        goods,            ///< `count` of them.
        claims,           ///< A `feature` that pays at least `points` once finished.
        claims_for_end,   ///< A `feature` that cannot be finished, and pays `points` as it stands.
        claims_field,     ///< That adds `points` as it stands, beside `count` unfinished cities.
        frees,            ///< `count` meeples, by finishing a `feature` where they are outnumbered.
        prepares_join,    ///< `count` tiles left would win them a share in the `feature` of `rivals`; none did before.
        defends,          ///< `count` tiles left would win `rivals` a share in their `feature`; `earlier` did before.
        extends,          ///< Their road or city, to pay at least `points` once finished.
        extends_for_end,  ///< Their `feature`, which cannot be finished, to pay `points` as it stands.
        surrounds,        ///< Their monastery or garden, which has `count` of its 9 tiles.
        nears_finish,     ///< `count` tiles left would finish their `feature`.
        hinders,          ///< Only `count` tiles left fit a gap in the `feature` of `rivals`.
        feeds_fields,     ///< The tile makes them pay `points` more as they stand.
        builder,          ///< On their `feature`, which can still grow.
        pig,              ///< Adds `points` as it stands.
        fairy,            ///< Goes to a follower who stays on the table, with turns still to come.
        widens,           ///< The `feature` of `rivals` has `count` gaps, and had `earlier`.
        delays,           ///< `count` tiles left would finish the `feature` of `rivals`; `earlier` did before.
        hampers,          ///< `count` tiles left fit the hardest gap in the `feature` of `rivals`; `earlier` did.
        dragon_spares,    ///< It could reach a follower of theirs on this walk, and now cannot.
        dragon_nears,     ///< A follower of `rivals` that it can reach.
        dragon_leaves,    ///< Their nearest follower.
        dragon_forced,    ///< It has no other step.
        dragon_fasts,     ///< It eats no one.
        fits_nowhere,
        // Why a choice with none of those to show will do, and why it places no meeple.
        gives_nothing,    ///< No rival would have more if the game ended now.
        gives_least,      ///< A rival would, but no other placement gives less away.
        ties_up,          ///< Adds to the `feature` of `rivals`, which stays unfinished with a meeple in it.
        keeps_followers,  ///< `count` meeples, though one could have been placed.
        no_meeple,        ///< They had none in hand.
        no_room,          ///< None may go on the tile.
        last_tile,
        // What speaks against it.
        finishes_for_rivals,  ///< The `feature` of `rivals`, for `points`.
        outnumbered,          ///< In a `feature` where they led.
        starves_fields,       ///< The tile makes them pay `points` less as they stand.
        traps_own,            ///< No tile left fits a gap in their `feature`.
        dragon_threatens,     ///< It can reach `count` of their followers on this walk.
        loses,                ///< They would have `points` less if the game ended now.
        helps_rivals,         ///< Of the rivals who would have more, the one who gains most, by `points`.
    };
    static constexpr Kind last_kind = Kind::helps_rivals;

    Kind kind = Kind::gives_nothing;
    SegmentKind feature = SegmentKind::city;
    Set<Seat> rivals;
    int points = 0;
    int count = 0;
    int earlier = 0;
};

constexpr bool is_drawback(const Ground& ground) { return ground.kind >= Ground::Kind::finishes_for_rivals; }

/// The values that `feature` can have in a ground of this kind. The compiler checks that each has its sentence.
constexpr Set<SegmentKind> features_of(Ground::Kind kind) {
    using enum Ground::Kind;
    using enum SegmentKind;
    switch (kind) {
        case takes_over:
        case shares:
        case prepares_join:
        case outnumbered:
        case defends: return {road, city, field};
        case finishes:
        case finishes_for_dragon:
        case finishes_for_rivals:
        case traps:
        case traps_own:
        case claims:
        case claims_for_end:
        case extends_for_end:
        case hinders:
        case hampers: return {road, city, monastery, garden};
        case eats: return {road, city, monastery, garden, field};
        case frees:
        case ties_up: return {road, city, monastery};
        case extends:
        case nears_finish:
        case builder:
        case widens:
        case delays: return {road, city};
        case surrounds: return {monastery, garden};
        default: return {Ground{}.feature};
    }
}

/// At least one, the weightiest first; the first is never a drawback. The choice must be legal.
std::vector<Ground> grounds_for(const State& state, const Choice& choice);

}  // namespace bastide::ai
