// "Who scores how much?" A question depends only on its quiz and its number, on every machine.
#pragma once

#include "bastide/award.hpp"
#include "bastide/record.hpp"
#include "rules/state.hpp"

namespace bastide::ui {

enum class Topic : std::uint8_t { roads, cities, monasteries, fields, mixed };
enum class Difficulty : std::uint8_t {
    easy,    ///< One follower, and every road or city that counts is finished.
    medium,  ///< Unfinished features, and rivals.
    hard,    ///< Three players, larger features, and fields that share a city.
};

struct Quiz {
    Topic topic = Topic::mixed;
    Difficulty difficulty = Difficulty::easy;
    Rules rules;
    std::uint32_t seed = 0;
};

struct QuizQuestion {
    SegmentKind about = SegmentKind::road;
    std::vector<Player> players;
    State state;
    std::vector<Award> awards;
    Scores answer{};
};

/// `number` counts from 1.
QuizQuestion question_of(const Quiz& quiz, std::uint32_t number);

std::string name_of(Topic topic);
std::string name_of(Difficulty difficulty);
/// All that it takes to get the same questions again.
std::string summary_of(const Quiz& quiz);
/// "Red 8, Blue 0".
std::string answer_of(const QuizQuestion& question);

}  // namespace bastide::ui
