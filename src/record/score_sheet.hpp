// A game's points, gathered from its awards.
#pragma once

#include "bastide/game.hpp"
#include "rules/one_for_each.hpp"
#include "rules/setup.hpp"

namespace bastide {

inline constexpr std::array all_sources{Source::road,  Source::city,  Source::monastery, Source::garden,
                                        Source::field, Source::goods, Source::fairy,     Source::title};
static_assert(has_enumerators<Source, all_sources.size()>);

struct ScoreSheet {
    struct Biggest {
        std::size_t moment = 0;
        std::size_t award = 0;  ///< Among that moment's events.
        Source source = Source::road;
        int points = 0;
    };

    Scores at_start{};  ///< Those of a position, a head start, or solo's.
    std::array<Scores, all_sources.size()> by_source{};
    BySeat<std::optional<Biggest>> biggest{};  ///< The feature that paid each player most.
    Set<Seat> winners;                         ///< As things stand; in solo, none.
};

ScoreSheet score_sheet(const Game& game);

/// The totals at a moment, without the final scoring if the game ended there.
Scores scores_before_final(const Game& game, std::size_t moment);

}  // namespace bastide
