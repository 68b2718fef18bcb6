// What can be asked of a table: its features in full, what they are worth, and who is ahead.
#pragma once

#include "bastide/award.hpp"
#include "rules/state.hpp"

namespace bastide {

Source source_of(SegmentKind kind);
/// Those with the greatest strength, if it is above zero.
Set<Seat> leaders_of(const Scores& strength);
/// Those with the highest total, be it 0.
Set<Seat> winners_of(const Scores& totals, std::size_t players);
/// For each seat, the sum of these points over its team; without teams, its own.
Scores team_totals(const State& state, const Scores& points);
/// Those with the highest team total, as the totals stand. A solo game has none.
Set<Seat> winners_of(const State& state);

/// Solo: the seats with the fewest points, which alone make a feature pay.
Set<Seat> last_seats(const Scores& totals);
/// Solo: the lowest of the three totals.
int solo_result(const Scores& totals);

/// Whether the scoring that this turn has yet to do will send the follower here home, for a challenge lost.
bool is_losing_challenge(const State& state, Spot spot);
/// Each unfinished shrine with the unfinished monastery near it, where both are held.
std::vector<std::array<Spot, 2>> challenges(const State& state);
/// Everyone's score if the game ended now; once it is over, the final scores.
/// A follower that still waits in the City counts for nothing.
Scores scores_if_ended(const State& state);
/// The awards that the final scoring would add. The game must not be over.
std::vector<Award> awards_if_ended(const State& state);

Feature survey(const State& state, FeatureId id);

struct Appraisal {
    Feature feature;
    /// With the tiles that it has now; a monastery or garden with all nine. A field has none.
    std::optional<Sum> if_finished;
    /// If the game ended now with the feature unfinished; for a field, what it pays a lone farmer.
    Sum if_unfinished;
    /// What the final scoring would pay for it now. Under edition 1, a field has an award for each of its cities.
    std::vector<Award> awards;
    /// What finishing it would take, even with the fewest tiles that could.
    std::optional<Title> title;
};

/// The spot must be on the table, and not on a river.
Appraisal appraise(const State& state, Spot spot);

}  // namespace bastide
