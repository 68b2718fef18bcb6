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
        finishes_contested,   ///< The same, but a rival could outnumber them by deploying.
        pays,                 ///< Solo: the `feature` of `rivals`, `points`.
        pays_nothing,         ///< Solo: the `feature` of `rivals`, none of whom is last.
        orders_scoring,       ///< Solo: they are then asked which of `count` features is scored next.
        deploy_wins,          ///< `points`, if no one deploys after.
        deploy_denies,        ///< `rivals` their `points`, likewise.
        wins_challenge,       ///< A follower of `rivals` loses one, and goes home.
        loses_challenge,      ///< One of their own does.
        takes_title,          ///< For a `feature` of `count` tiles; the title pays `points` as it stands.
        keeps_title,          ///< The same, but they had it already.
        may_deploy,           ///< They will be asked, and could then lead in what the tile finished.
        strength,             ///< Theirs is `count` where they deploy, and the strongest rival's `earlier`.
        comes_home,           ///< The follower that they deploy, after the scoring; in solo, `count` meeples.
        deploy_is_idle,       ///< No one follower that they could deploy would win or deny any points.
        keeps_waiting,        ///< `count` followers in the City.
        sends,                ///< To the quarter for a `feature`; `is_shrine` if it serves shrines too.
        count_holds,          ///< `count` followers of `rivals` in his quarter.
        count_frees_own,      ///< `count` of their followers, whose quarter he leaves.
        count_is_idle,        ///< No rival's follower is in his quarter.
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
        challenges,       ///< The `feature` of `rivals`, which lacks `earlier` tiles where their own lacks `count`.
        may_send,         ///< They are asked next whether to send a follower.
        spares_meeple,    ///< Solo: nothing on the tile is free.
        takes_meeple,     ///< Solo: which leaves `rivals` with `count` in hand.
        lifts,            ///< Solo: `rivals` would have `points` more if the game ended now.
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
        result,  ///< Solo: `points`, if the game ended now.
        // Why a choice with none of those to show will do, and why it places no meeple.
        gives_nothing,    ///< No rival would have more if the game ended now.
        gives_least,      ///< A rival would, but no other placement gives less away.
        ties_up,          ///< Adds to the `feature` of `rivals`, which stays unfinished with a meeple in it.
        keeps_followers,  ///< `count` meeples, though one could have been placed or sent; with none, their abbot.
        no_meeple,        ///< They had none in hand.
        no_room,          ///< None may go on the tile.
        last_tile,
        // What speaks against it.
        finishes_for_rivals,  ///< The `feature` of `rivals`, for `points`.
        ends_game,            ///< Solo: the tile calls for a meeple, and `rivals` has none.
        rivals_may_deploy,    ///< As `may_deploy`.
        risks_challenge,      ///< As `challenges`, but they begin it behind, or lose ground.
        challenges_own,       ///< They begin a challenge between two of their own.
        meets_count,          ///< He stands in the quarter that they send to.
        count_holds_own,      ///< `count` of their followers.
        count_frees,          ///< `count` followers of `rivals`.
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
    Set<Seat> rivals;  ///< In solo, colours of the player's own.
    int points = 0;
    int count = 0;
    int earlier = 0;
    bool is_shrine = false;  ///< `feature` is a monastery, and this says which kind.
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
        case sends: return {road, city, monastery, field};
        case challenges:
        case risks_challenge: return {monastery};
        case finishes_contested:
        case pays:
        case pays_nothing:
        case frees:
        case ties_up: return {road, city, monastery};
        case takes_title:
        case keeps_title:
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
