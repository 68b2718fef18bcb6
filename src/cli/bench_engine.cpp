#include <ctime>
#include <memory>

#include "ai/baselines.hpp"
#include "ai/census.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/match.hpp"
#include "ai/random_play.hpp"
#include "cli/bench.hpp"
#include "cli/terminal.hpp"
#include "rules/setup.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

// In processor time, so that other programs do not spoil the figure.
template <class Work>
double seconds_for(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <class Work>
double times_a_second(std::size_t times, Work work) {
    return static_cast<double>(times) / seconds_for([&] {
               for (std::size_t time = 0; time < times; ++time) work();
           });
}

double random_games_a_second(const Rules& rules, std::size_t games) {
    const auto match =
        std::make_unique<ai::Match>(rules, std::vector<ai::Entrant>(2, ai::Contender::random), ai::Budget{});
    return times_a_second(games, [&] { match->play_game(); });
}

void bench_games() {
    Rules everything;
    for (Expansion expansion : all_expansions) everything.expansions.add(expansion);
    print_table(
        {{ui::say("Random games a second, base game"), rounded(random_games_a_second({}, 50'000))},
         {ui::say("Random games a second, every expansion"), rounded(random_games_a_second(everything, 10'000))}});
}

// A base game that the evaluation has played half-way.
State half_played(ai::Judge& judge) {
    State state = new_game({}, 2);
    while (state.bag.size() > 36) judge.play_through(state, judge.best(state, deal(state, 1)).choice);
    return state;
}

void bench_thinking() {
    const auto judge = std::make_unique<ai::Judge>();
    const State state = half_played(*judge);
    std::vector<State> copies(2);
    State* volatile copy = copies.data();  // or the compiler would make only the last copy
    constexpr std::size_t many = 1'000'000;
    const double whole_copies = times_a_second(many, [&] { *copy = state; });
    const double part_copies = times_a_second(many, [&] { copy->assign(state); });

    constexpr std::size_t playouts = 50'000;
    const double seconds = seconds_for([&] { ai::uct_choice(state, deal(state, 1), {.simulations = playouts}); });
    ai::QuickDice dice(1);
    // Two turns at a time, so that the table varies as it does in a search.
    State& later = copies.back();
    const auto imagine = [&](const State& now) {
        return ai::best_of(now, judge->promising_options(now, ai::random_draw(now, dice), ai::Tuning{}.caution)).choice;
    };
    const double turns = 2 * times_a_second(1000, [&] {
                             later.assign(state);
                             judge->play_through(later, imagine(later));
                             imagine(later);
                         });

    print('\n' + ui::say("Half-way through a base game"));
    print_table({{ui::say("Size of a state, in bytes"), std::to_string(sizeof state)},
                 {ui::say("Copying it whole"), rounded(1e9 / whole_copies) + " ns"},
                 {ui::say("Copying the part in use"), rounded(1e9 / part_copies) + " ns"},
                 {ui::say("Playouts a second by uct"), rounded(playouts / seconds)},
                 {ui::say("Turns imagined a second by master"), rounded(turns)}});
}

void bench_sequences() {
    print('\n' + ui::say("From the start of a two-player base game"));
    std::vector<Row> rows;
    for (int turns = 1; turns <= 3; ++turns) {
        std::uint64_t count = 0;
        const double seconds = seconds_for([&] { count = ai::count_turn_sequences(new_game({}, 2), turns); });
        rows.push_back({ui::say_count("Sequences of {count} turn", "Sequences of {count} turns", turns),
                        std::to_string(count), rounded(seconds, 2) + " s"});
    }
    print_table(rows);
}

void bench_census() {
    constexpr std::size_t games = 50'000;
    const ai::Census census = ai::take_census({}, 2, games, 1);
    const auto row = [](std::string name, const auto& sample) -> Row {
        return {std::move(name), rounded(sample.mean(), 2), "± " + rounded(*sample.margin(), 2)};
    };
    print('\n' + ui::say("Means over {games} random games", {{"games", games}}));
    print_table({{ui::say("Placements to choose from"), rounded(census.placements.mean(), 2)},
                 row(ui::say("Meeples placed"), census.figures),
                 row(ui::say("Points for both players"), census.points)});
}

}  // namespace

void bench_engine() {
    bench_games();
    bench_thinking();
    bench_sequences();
    bench_census();
}

}  // namespace bastide::cli
