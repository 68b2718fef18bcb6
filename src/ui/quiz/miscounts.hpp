// The slips that people make in scoring, and the answer that each leads to.
#pragma once

#include "ui/quiz/question.hpp"

namespace bastide::ui {

/// Where two lead to the same answer, the earlier is the likelier.
enum class Miscount : std::uint8_t {
    princess_ignored,
    dragon_ignored,
    challenge_ignored,
    challenge_at_the_end,
    deploying_ignored,
    count_ignored,
    goods_not_taken,
    goods_forgotten,
    title_not_taken,
    titles_forgotten,
    fairy_forgotten,
    inn_ignored,
    cathedral_ignored,
    big_meeple_as_one,
    builder_counted,
    pig_counted,
    pig_forgotten,
    pigsty_forgotten,
    garden_forgotten,
    carcassonne_forgotten,
    river_crossed,
    outnumbered_paid,
    tie_split,
    tie_unpaid,
    unfinished_city_doubled,
    finished_city_single,
    arms_forgotten,
    arms_single,
    unfinished_cities_farmed,
    tile_counted_twice,
    road_doubled,
    road_ends_forgotten,
    own_tile_forgotten,
    corners_forgotten,
    unfinished_unpaid,
};
inline constexpr std::size_t miscount_kinds = index(Miscount::unfinished_unpaid) + 1;

/// The engine's awards, with that one thing done wrong. It is the right answer if the question has no room for it.
Scores answer_with(Miscount miscount, const QuizQuestion& question);
inline bool turns_on(const QuizQuestion& question, Miscount miscount) {
    return answer_with(miscount, question) != question.answer;
}
/// One that leads to exactly this wrong answer, for every player.
std::optional<Miscount> miscount_behind(const Scores& given, const QuizQuestion& question);

/// "Perhaps you forgot the coats of arms."
std::string guess_at(Miscount miscount);

}  // namespace bastide::ui
