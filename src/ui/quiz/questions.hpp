// A quiz: which question comes when. The same choices and number give the same questions on every machine.
#pragma once

#include "ui/quiz/setter.hpp"

namespace bastide::ui {

class App;

/// Those of `ScoringTopic`, and all of them in turn.
enum class Topic : std::uint8_t { roads, cities, monasteries, fields, expansions, mixed };

inline constexpr int usual_quiz_length = 10;

struct Quiz {
    Topic topic = Topic::mixed;
    Difficulty difficulty = Difficulty::easy;
    /// Two questions in three turn on one of its expansions, as far as they suit the topic. Under
    /// `Topic::expansions` all do, and none chosen stands for all of them.
    Rules rules;
    std::uint32_t seed = 0;
    std::optional<int> length = usual_quiz_length;  ///< None goes on without end.
    Set<Topic> other_topics;                        ///< They take turns with `topic`.
};

/// In their order.
std::vector<Topic> topics_of(const Quiz& quiz);

/// Whether it has questions about fields whatever its rules say. A river changes no other score.
bool needs_farmers(const Quiz& quiz);

/// `number` counts from 1.
QuizQuestion question_of(const Quiz& quiz, std::uint32_t number);
/// Opens it as a round, over the present screen.
void start_quiz(App& app, const Quiz& quiz);

/// For practice. `level` is from 0 to 2, and `taught` matters only for `ScoringTopic::expansions`.
Exercise fresh_question(ScoringTopic topic, int level, std::uint32_t seed, Set<Expansion> taught = {});
/// The expansion that a question turns on, if any.
std::optional<Expansion> expansion_asked(const Exercise& exercise);

std::string name_of(Topic topic);
std::string name_of(Difficulty difficulty);
/// All that it takes to get the same questions again.
std::string summary_of(const Quiz& quiz);

}  // namespace bastide::ui
