#include "ui/puzzles/puzzle_rounds.hpp"

#include "ui/app/screens.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

int count_of(Grade grade, std::span<const Trial> trials) {
    return static_cast<int>(std::ranges::count(trials, std::optional(grade), &Trial::grade));
}

// `cost` is in points of rating, or none for a puzzle that won't do.
template <class Cost>
std::optional<Exercise> cheapest_puzzle(const Learner& learner, std::span<const Trial> so_far, Dice& dice, Cost cost) {
    constexpr std::size_t spread = 100;
    constexpr int for_same_theme = 80;
    constexpr int for_spoiling_the_daily = 10000;
    const ai::Puzzle* daily = learner.has_done_daily() ? nullptr : &daily_puzzle(learner.today());
    const ai::Puzzle* best = nullptr;
    int least = 0;
    for (const ai::Puzzle& puzzle : ai::puzzles()) {
        const auto is_it = [&](const Trial& trial) { return trial.exercise.code == puzzle.id; };
        const std::optional<int> own = std::ranges::any_of(so_far, is_it) ? std::nullopt : cost(puzzle);
        if (!own) continue;
        const auto has_its_theme = [&](const Trial& trial) { return trial.exercise.subject == Subject(puzzle.theme); };
        const auto lately = so_far.last(std::min<std::size_t>(so_far.size(), 6));
        const auto repeats = static_cast<int>(std::ranges::count_if(lately, has_its_theme));
        const int all = *own + static_cast<int>(dice.below(spread)) + repeats * for_same_theme +
                        (&puzzle == daily ? for_spoiling_the_daily : 0);
        if (best != nullptr && all >= least) continue;
        best = &puzzle;
        least = all;
    }
    if (best == nullptr) return std::nullopt;
    return exercise_for(learner, *best, dice);
}

}  // namespace

Exercise exercise_of(const ai::Puzzle& puzzle) {
    return {Exercise::Kind::puzzle, puzzle.id, puzzle.theme, puzzle.rating};
}

Exercise exercise_for(const Learner& learner, const ai::Puzzle& puzzle, Dice& dice) {
    Exercise exercise = exercise_of(puzzle);
    if (learner.has_tried(puzzle.id))
        exercise.disguise = {1 + static_cast<int>(dice.below(3)), 1 + static_cast<int>(dice.below(5))};
    return exercise;
}

std::optional<Exercise> puzzle_near(const Learner& learner, int rating, std::optional<ai::Theme> theme,
                                    std::span<const Trial> so_far, Dice& dice) {
    constexpr int for_tried = 700;
    constexpr int for_solved = 200;
    return cheapest_puzzle(learner, so_far, dice, [&](const ai::Puzzle& puzzle) -> std::optional<int> {
        if (theme && puzzle.theme != theme) return std::nullopt;
        return misfit_of(puzzle, learner, rating, so_far.size()) + (learner.has_tried(puzzle.id) ? for_tried : 0) +
               (learner.has_solved(puzzle.id) ? for_solved : 0);
    });
}

const ai::Puzzle& daily_puzzle(Day day) {
    const std::span<const ai::Puzzle> all = ai::puzzles();
    std::vector<const ai::Puzzle*> middle;
    for (const ai::Puzzle& puzzle : all.subspan(all.size() / 3, all.size() - all.size() / 3 * 2))
        middle.push_back(&puzzle);
    // An id says nothing of its puzzle, so this shuffles them.
    std::ranges::sort(middle, {}, &ai::Puzzle::id);
    return *middle[static_cast<std::uint32_t>(day) % middle.size()];
}

RoundPlan rated_round(App& app, std::optional<ai::Theme> theme) {
    const Learner learner(app);
    const int step = learner.is_provisional() ? 90 : 30;
    const auto fits = [&](const ai::Puzzle& puzzle) { return !theme || puzzle.theme == theme; };
    return {.title = theme ? name_of(*theme) : say("Puzzles"),
            .next =
                [learner, theme, step, rating = learner.rating(),
                 dice = Dice(app.random_seed())](std::span<const Trial> so_far) mutable {
                    const int form = count_of(Grade::right, so_far) - count_of(Grade::missed, so_far);
                    return puzzle_near(learner, rating + step * form, theme, so_far, dice);
                },
            .length = std::min(round_length(learner), static_cast<int>(std::ranges::count_if(ai::puzzles(), fits))),
            .again_label = say("More puzzles"),
            .again = [theme](App& later) { start_round(later, rated_round(later, theme)); }};
}

RoundPlan daily_round(const App& app) {
    const Day day = day_of(app.today());
    RoundPlan plan = plan_of(say("Daily puzzle"), {exercise_of(daily_puzzle(day))});
    // One that is finished after midnight was yesterday's, and leaves today's to do.
    plan.on_mark = [day](App& later, std::span<const Trial>) {
        if (day_of(later.today()) == day) note_daily_done(later);
    };
    plan.remark = [](const App& later, std::span<const Trial>) {
        const int days = Learner(later).daily_streak();
        return days > 1 ? say_count("That makes {count} day in a row.", "That makes {count} days in a row.", days)
                        : say("There is a new one tomorrow.");
    };
    plan.again_label = say("More puzzles");
    plan.again = [](App& later) { start_round(later, rated_round(later)); };
    return plan;
}

RoundPlan run_round(App& app) {
    const Learner learner(app);
    const auto next = [learner, dice = Dice(app.random_seed())](std::span<const Trial> so_far) mutable {
        constexpr int rise = 50;
        constexpr int for_tried = 60;
        const int target = ai::puzzles().front().rating + rise * static_cast<int>(so_far.size());
        const int least = so_far.empty() ? 0 : so_far.back().exercise.rating;
        return cheapest_puzzle(learner, so_far, dice, [&](const ai::Puzzle& puzzle) -> std::optional<int> {
            if (puzzle.rating < least) return std::nullopt;
            return std::abs(puzzle.rating - target) + (learner.has_tried(puzzle.id) ? for_tried : 0);
        });
    };
    const auto remark = [best = learner.best_run()](const App& later, std::span<const Trial> trials) {
        const int solved = count_of(Grade::right, trials);
        const int best_now = Learner(later).best_run();
        if (solved > best && solved == best_now) return say("A new personal best: {count}!", {{"count", solved}});
        return best_now > 0 ? say("Your personal best is {best}.", {{"best", best_now}}) : std::string();
    };
    return {
        .title = say("Puzzle run"),
        .next = next,
        .lives = lives_in_a_run,
        .on_mark = [](App& later, std::span<const Trial> trials) { note_run(later, count_of(Grade::right, trials)); },
        .remark = remark,
        .again_label = say("Another run"),
        .again = [](App& later) { start_round(later, run_round(later)); }};
}

void start_daily_puzzle(App& app) { start_round(app, daily_round(app)); }

}  // namespace bastide::ui
