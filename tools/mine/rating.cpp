#include "rating.hpp"

#include <cmath>

#include "ai/opponent.hpp"
#include "ai/puzzles/puzzle.hpp"

namespace bastide::mine {
namespace {

struct Solver {
    Level level{};
    std::size_t turns = 0;  // that the master may imagine
    int tries = 0;
    float rating = 0;  // by decree: nobody has measured these against people
};

constexpr std::array solvers{
    Solver{Level::beginner, 1, 24, 750}, Solver{Level::novice, 1, 24, 1000},     Solver{Level::apprentice, 1, 24, 1250},
    Solver{Level::mason, 1, 24, 1500},   Solver{Level::journeyman, 1, 24, 1700}, Solver{Level::architect, 1, 24, 1900},
    Solver{Level::master, 1, 1, 2100},   Solver{Level::master, 200, 3, 2250},    Solver{Level::master, 1000, 3, 2400}};
constexpr int lowest_rating = 600;
constexpr int plainest_rating = 920;  // of one that all solve, on a board of the usual size
constexpr int highest_rating = 2400;
constexpr int rating_step = 10;

// The weak levels are made not to think of fields, of rivals or of what comes later. So their failing says nothing of
// a person who has had the lesson, who thinks of these and looks for such a space as keenly as for one that scores.
ai::Tuning after_the_lesson(ai::Tuning tuning) {
    tuning.farming = tuning.rivalry = tuning.foresight = 1;
    tuning.sees_own = tuning.sees_rest = tuning.sees_points;
    return tuning;
}

float share_solved(const Solver& solver, const Find& find, const State& state, Dice& dice) {
    int solved = 0;
    for (int attempt = 0; attempt < solver.tries; ++attempt) {
        const ai::Budget budget{.simulations = solver.turns, .seed = dice.next()};
        const bool is_taught = needs_its_lesson(find.answer.idea.theme) && attempt % 3 != 0;
        const ai::Tuning tuning =
            is_taught ? after_the_lesson(mining_tuning(solver.level)) : mining_tuning(solver.level);
        if (ai::is_among(state, ai::choose(tuning, state, find.tile, budget), find.answer.solutions)) ++solved;
    }
    return static_cast<float>(solved) / static_cast<float>(solver.tries);
}

// By Elo's curve, which Glicko shares.
float expected_solves(int rating) {
    float solves = 0;
    for (const Solver& solver : solvers)
        solves += 1 / (1 + std::pow(10.F, (static_cast<float>(rating) - solver.rating) / 400));
    return solves;
}

// Of the solution's space. A hole that the tile fits draws the eye.
auto neighbours_of(const Find& find) {
    const auto is_beside = [&](Cell cell) {
        return std::ranges::any_of(
            all_sides, [&](Side side) { return beside(cell, side) == find.answer.solutions.front().move.cell; });
    };
    return std::ranges::count_if(find.turns, is_beside, [](const ai::Choice& turn) { return turn.move.cell; }) +
           (is_beside({}) ? 1 : 0);
}

}  // namespace

bool needs_its_lesson(ai::Theme theme) {
    using enum ai::Theme;
    return theme != quick_points && theme != monasteries && theme != keeping_meeples && theme != defending;
}

float burden_of(const Find& find) {
    constexpr float usual_tiles = 16;
    constexpr float usual_spaces = 8;
    constexpr float usual_gap = 5;
    constexpr float glaring_gap = 10;
    return 200 * std::log2(static_cast<float>(find.turns.size() + 1) / usual_tiles) +
           100 * std::log2(static_cast<float>(find.spaces) / usual_spaces) -
           150 * std::log2(std::min(find.answer.gap, glaring_gap) / usual_gap) -
           70 * static_cast<float>(neighbours_of(find) - 1);
}

int rating_of(const Find& find, Dice& dice) {
    const State state = find.state();
    float solves = 0;
    for (const Solver& solver : solvers) solves += share_solved(solver, find, state, dice);
    int rating = plainest_rating;
    while (rating < highest_rating && expected_solves(rating) > solves) rating += rating_step;
    rating += rating_step * static_cast<int>(std::lround(burden_of(find) / rating_step));
    return std::clamp(rating, lowest_rating, highest_rating);
}

}  // namespace bastide::mine
