#include "ui/study/picker.hpp"

#include <map>

#include "ai/puzzles/puzzle.hpp"
#include "ui/board/tableau.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/study/path.hpp"

namespace bastide::ui {
namespace {

bool is_about_fields(ai::Theme theme) { return theme == ai::Theme::farming || theme == ai::Theme::winning_fields; }

bool has_farmer_once_solved(const ai::Puzzle& puzzle) {
    const Game game = ai::game_of(puzzle);
    const Tableau solved(ai::before_scoring(game.state(), ai::solutions_of(puzzle).front()), game.players());
    const Board& board = solved.state().board;
    return std::ranges::any_of(solved.figures(), [&](const Figure& figure) {
        return board.segment_of(board.node_at(figure.spot)).kind == SegmentKind::field;
    });
}

// It replays a game, so the answer is kept.
bool turns_on_fields(const ai::Puzzle& puzzle) {
    static std::map<const ai::Puzzle*, bool> known;
    if (is_about_fields(puzzle.theme)) return true;
    const auto [entry, is_new] = known.try_emplace(&puzzle);
    if (is_new) entry->second = has_farmer_once_solved(puzzle);
    return entry->second;
}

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

bool Picker::suits(const ai::Puzzle& puzzle) const {
    constexpr int reach = 400;  // They solve one in eleven of those so far above them.
    return puzzle.rating <= rating_ + reach && std::ranges::count(used_, &puzzle) == 0 &&
           !learner_.has_tried(puzzle.id) && (knows_fields_ || !turns_on_fields(puzzle));
}

bool Picker::has_puzzle_on(ai::Theme theme) const {
    return std::ranges::any_of(ai::puzzles(),
                               [&](const ai::Puzzle& puzzle) { return puzzle.theme == theme && suits(puzzle); });
}

std::optional<Exercise> Picker::puzzle_on(ai::Theme theme) {
    constexpr std::size_t scatter = 120;
    const ai::Puzzle* best = nullptr;
    int least_gap = 0;
    for (const ai::Puzzle& puzzle : ai::puzzles()) {
        if (puzzle.theme != theme) continue;
        const int gap = std::abs(puzzle.rating - rating_) + static_cast<int>(dice_.below(scatter));
        if ((best != nullptr && gap >= least_gap) || !suits(puzzle)) continue;
        best = &puzzle;
        least_gap = gap;
    }
    if (best == nullptr) return std::nullopt;
    used_.push_back(best);
    return exercise_of(*best);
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
