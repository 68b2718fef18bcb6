// What the evaluation counts for each player. A player's outlook is their points if the game ended now, plus each
// term times its weight, plus what the networks make of their assets.
#pragma once

#include <array>

#include "bastide/vocabulary.hpp"

namespace bastide::ai {

/// Counted for roads, for cities and for monasteries (gardens too). "Gain" is what finishing adds to the points.
enum class WayTerm : std::uint8_t {
    points,
    gain_if_filled,
    gain_one_gap,  ///< This and the next two: gain times the chance of closing every gap.
    gain_two_gaps,
    gain_more_gaps,
    gain_soon,
    gain_next_draw,
    gain_rival_draws_first,
    growth_one_gap,  ///< This and the next two: the chance that it can still grow.
    growth_two_gaps,
    growth_more_gaps,
    exposed,      ///< Likely points, by the gaps through which a rival could get in.
    outnumbered,  ///< Likely points of a feature where one more follower would draw level.
    home_soon,    ///< Followers, by the chance that they soon come home.
    trapped,      ///< Followers, by the chance that they never do.
    join,         ///< What joining two held features would win, by the chance of a tile for it.
    join_next_draw,
    annex,    ///< Likely points of free features that could be joined on.
    opening,  ///< Points of free features that one tile would finish, for a player with a follower in hand.
    opening_next_draw,
    count,
};

enum class Term : std::uint8_t {
    // Fields, in points at the field's rate.
    field_points,
    field_held_cities,  ///< This and the next two: unfinished cities, by their chance of being finished.
    field_free_cities,
    field_cities_soon,
    field_growth,  ///< Its gaps.
    field_exposed,
    field_outnumbered,
    field_join,
    field_join_soon,
    field_join_next_draw,
    field_annex,
    field_opening,  ///< The best free field, for a player with a follower in hand.
    field_opening_next_draw,
    farmers,
    // Followers in hand: each is worth less than the one before.
    first_in_hand,
    second_in_hand,
    third_in_hand,
    more_in_hand,
    first_soon_in_hand,  ///< These three count those on their way home too.
    second_soon_in_hand,
    third_soon_in_hand,
    first_ever_in_hand,  ///< These three count all that are neither farmers nor trapped.
    second_ever_in_hand,
    third_ever_in_hand,
    // The order of play.
    draws_next,
    draws_next_with_follower,
    extra_draw,  ///< The tiles left do not go round evenly, and this player has one of the odd ones.
    // Expansions.
    big_meeple_in_hand,
    abbot_in_hand,
    builder_in_hand,
    builder_at_work,
    second_tile,
    pig_in_hand,
    goods_points,
    goods_lead,
    goods_next_draw,
    fairy,
    dragon_near,  ///< Likely points of followers, by how near the dragon is.
    dragon_walking,
    count,
};

enum class Way : std::uint8_t { road, city, enclosure, count };

/// A road has two ends at most, and a monastery is never contested or joined.
constexpr bool applies(Way way, WayTerm term) {
    if (way == Way::road) return term != WayTerm::gain_more_gaps && term != WayTerm::growth_more_gaps;
    return way == Way::city || (term < WayTerm::join && term != WayTerm::outnumbered);
}

/// For each way and term, how many that apply come before it.
inline constexpr auto way_term_places = [] {
    std::array<std::array<std::uint8_t, index(WayTerm::count)>, index(Way::count)> places{};
    std::uint8_t next = 0;
    for (std::size_t way = 0; way < places.size(); ++way) {
        for (std::size_t term = 0; term < places[way].size(); ++term) {
            places[way][term] = next;
            if (applies(static_cast<Way>(way), static_cast<WayTerm>(term))) ++next;
        }
    }
    return places;
}();
inline constexpr std::size_t way_term_count = way_term_places.back().back();
inline constexpr std::size_t term_count = way_term_count + index(Term::count);

/// A number for each term: how much of it a player has, or what it weighs.
struct Terms : std::array<float, term_count> {
    using std::array<float, term_count>::operator[];
    float& operator[](Term term) { return (*this)[way_term_count + index(term)]; }
    float operator[](Term term) const { return (*this)[way_term_count + index(term)]; }
    /// The term must apply.
    float& of(Way way, WayTerm term) { return (*this)[way_term_places[index(way)][index(term)]]; }
};

}  // namespace bastide::ai
