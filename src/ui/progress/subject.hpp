// What a question or a puzzle is about, and so what a person can be strong or weak in.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ai/puzzles/theme.hpp"

namespace bastide::ui {

enum class ScoringTopic : std::uint8_t { roads, cities, monasteries, fields, expansions };
inline constexpr std::array all_scoring_topics{ScoringTopic::roads, ScoringTopic::cities, ScoringTopic::monasteries,
                                               ScoringTopic::fields, ScoringTopic::expansions};

/// For a moment of one's own game that shows no theme. It has no lesson.
enum class OwnGames : std::uint8_t {};

using Subject = std::variant<ScoringTopic, ai::Theme, OwnGames>;
/// Those that can be practised: the scoring topics, then the themes.
const std::vector<Subject>& all_subjects();

std::string name_of(ai::Theme theme);
/// "Scoring roads", so that it stands apart from the themes.
std::string name_of(Subject subject);

/// As it is stored.
std::string word_for(Subject subject);
std::optional<Subject> subject_called(std::string_view word);

}  // namespace bastide::ui
