#include "ui/study/picker.hpp"

#include "ai/puzzles/puzzle.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/study/path.hpp"

namespace bastide::ui {
namespace {

bool is_about_fields(ai::Theme theme) { return theme == ai::Theme::farming || theme == ai::Theme::winning_fields; }

// From 0 to 2. The harder questions have unfinished features and rivals, which have lessons of their own.
int question_level(ScoringTopic topic, const Learner& learner) {
    const Strength strength = learner.strength_in(topic);
    const bool has_mastered = strength.right >= 15;
    const bool is_ready = learner.has_done("final-scoring") && learner.has_done("sharing") &&
                          (topic != ScoringTopic::fields || learner.has_done("sharing-fields"));
    const bool is_following_lessons = lessons_done_in(CoursePart::rules, learner) > 0;
    if (!is_ready && (is_following_lessons || !has_mastered)) return 0;
    return strength.estimate() >= 0.78F ? 2 : strength.estimate() >= 0.55F ? 1 : 0;
}

}  // namespace

Picker::Picker(const Learner& learner, std::uint64_t seed)
    : learner_(learner),
      rating_(learner.rating()),
      knows_fields_(is_taught(ScoringTopic::fields, learner) || is_taught(ai::Theme::farming, learner) ||
                    is_taught(ai::Theme::winning_fields, learner)),
      dice_(seed),
      used_{&daily_puzzle(learner.today())} {}

int Picker::cost_of(const ai::Puzzle& puzzle) const {
    constexpr int reach = 400;  // They solve one in eleven of those so far above them.
    constexpr int for_too_hard = 1000;
    constexpr int for_untaught_farmers = 2000;
    constexpr int for_tried = 3000;
    const bool needs_fields = !knows_fields_ && (is_about_fields(puzzle.theme) || has_farmer(puzzle));
    return misfit_of(puzzle, learner_, rating_, used_.size() - 1) +
           (puzzle.rating > rating_ + reach ? for_too_hard : 0) + (needs_fields ? for_untaught_farmers : 0) +
           (learner_.has_tried(puzzle.id) ? for_tried : 0);
}

std::optional<Exercise> Picker::puzzle_on(ai::Theme theme) {
    constexpr std::size_t scatter = 120;
    const ai::Puzzle* best = nullptr;
    int least = 0;
    for (const ai::Puzzle& puzzle : ai::puzzles()) {
        // What was missed has a day of its own.
        if (puzzle.theme != theme || std::ranges::count(used_, &puzzle) > 0 ||
            learner_.will_repeat(exercise_of(puzzle)))
            continue;
        const int cost = cost_of(puzzle) + static_cast<int>(dice_.below(scatter));
        if (best != nullptr && cost >= least) continue;
        best = &puzzle;
        least = cost;
    }
    if (best == nullptr) return std::nullopt;
    used_.push_back(best);
    return exercise_for(learner_, *best, dice_);
}

Exercise Picker::question_on(ScoringTopic topic) {
    return fresh_question(topic, question_level(topic, learner_), static_cast<std::uint32_t>(dice_.next()),
                          expansions_taught(learner_));
}

std::optional<Exercise> Picker::for_practice(Subject subject) {
    const auto* theme = std::get_if<ai::Theme>(&subject);
    return theme != nullptr ? puzzle_on(*theme) : question_on(std::get<ScoringTopic>(subject));
}

}  // namespace bastide::ui
