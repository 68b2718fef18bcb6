#include <fmt/core.h>

#include <memory>

#include "ai/baselines.hpp"
#include "ai/census.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/random_play.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "rules/setup.hpp"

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
    const auto match = std::make_unique<ai::Match>(rules, std::vector(2, ai::Contender::random), ai::Budget{});
    return times_a_second(games, [&] { match->play_game(); });
}

void bench_games() {
    Rules everything;
    for (Expansion expansion : all_expansions)
        if (expansion != Expansion::river) everything.expansions.add(expansion);
    print(fmt::format("Random games a second, base game        {:>11.0f}", random_games_a_second({}, 50'000)));
    print(fmt::format("Random games a second, every expansion  {:>11.0f}", random_games_a_second(everything, 10'000)));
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
    print(fmt::format("\nHalf-way through a base game\nSize of a state                         {:>11} bytes",
                      sizeof state));
    print(fmt::format("Copying it whole                        {:>11.0f} ns",
                      1e9 / times_a_second(many, [&] { *copy = state; })));
    print(fmt::format("Copying the part in use                 {:>11.0f} ns",
                      1e9 / times_a_second(many, [&] { copy->assign(state); })));

    constexpr std::size_t playouts = 50'000;
    const double seconds = seconds_for([&] { ai::uct_choice(state, deal(state, 1), {.simulations = playouts}); });
    print(fmt::format("Playouts a second by uct                {:>11.0f}", playouts / seconds));
    ai::QuickDice dice(1);
    print(fmt::format("Turns imagined a second by master       {:>11.0f}",
                      times_a_second(2000, [&] { judge->best(state, ai::random_draw(state, dice)); })));
}

void bench_counts() {
    print("\nFrom the start of a two-player base game");
    for (int turns = 1; turns <= 3; ++turns) {
        std::uint64_t count = 0;
        const double seconds = seconds_for([&] { count = ai::count_turn_sequences(new_game({}, 2), turns); });
        print(fmt::format("Sequences of turns, {} deep              {:>11} in {:.2f} s", turns, count, seconds));
    }
    constexpr std::size_t games = 50'000;
    const ai::Census census = ai::take_census({}, 2, games, 1);
    print(fmt::format("\nMeans over {} random games", games));
    print(fmt::format("Placements to choose from               {:>11.2f}", census.placements.mean()));
    print(fmt::format("Meeples placed                          {:>11.2f} ± {:.2f}", census.figures.mean(),
                      *census.figures.margin()));
    print(fmt::format("Points for both players                 {:>11.2f} ± {:.2f}", census.points.mean(),
                      *census.points.margin()));
}

}  // namespace

void add_bench_engine(CLI::App& bench) {
    bench.add_subcommand("engine", "Time the rules and the opponents; the default");
    bench.callback([&bench] {
        if (!bench.get_subcommands().empty() && !bench.got_subcommand("engine")) return;
        bench_games();
        bench_thinking();
        bench_counts();
    });
}

}  // namespace bastide::cli
