// bastide_fit: fits the evaluation's weights by self-play. Each round plays games with the weights so far, and then
// finds those that best forecast how the games went on.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <memory>

#include "rules/setup.hpp"
#include "self_play.hpp"
#include "weights_file.hpp"

namespace bastide::fit {
namespace {

constexpr double memory = 0.8;    // what a round's samples count for in the next
constexpr double shrinking = 3;   // pulls each weight towards 0, so that rare terms stay modest
constexpr double smoothing = 12;  // pulls a term's weights at neighbouring stages together

// The others are judged by estimates, which have no weights.
constexpr std::array fitted_expansions{Expansion::river_2, Expansion::abbot, Expansion::inns_cathedrals,
                                       Expansion::traders_builders, Expansion::princess_dragon};

// Mostly the two-player base game; a game with expansions takes several times as long.
State table_for(std::size_t game, Dice& dice) {
    if (game % 8 < 6) return new_game({}, 2);
    if (game % 8 == 6) return new_game({}, 3 + dice.below(3));
    Rules rules;
    for (Expansion expansion : fitted_expansions)
        if (dice.below(4) != 0) rules.expansions.add(expansion);
    return new_game(rules, dice.below(4) != 0 ? 2 : 3 + dice.below(rules.most_players() - 2));
}

ai::Weights solve(LeastSquares samples) {
    using Entry = LeastSquares::Entry;
    for (std::size_t unknown = 0; unknown < unknown_count; ++unknown) {
        samples.add(std::array{Entry{unknown, shrinking}}, 0);
        if (unknown % ai::stages.size() != 0)
            samples.add(std::array{Entry{unknown - 1, smoothing}, Entry{unknown, -smoothing}}, 0);
    }
    const std::vector<double> solution = samples.solve();
    ai::Weights weights{};
    for (std::size_t unknown = 0; unknown < unknown_count; ++unknown)
        weights[unknown / ai::stages.size()][unknown % ai::stages.size()] = static_cast<float>(solution[unknown]);
    return weights;
}

int run(int argc, char** argv) {
    std::string file;
    std::size_t rounds = 20;
    std::size_t games = 800;
    std::uint64_t seed = 1;
    float lambda = 0.88F;
    bool afresh = false;
    CLI::App app("Fits the weights of Bastide's evaluation by self-play.");
    app.add_option("file", file, "Where to write the weights, after every round")->required();
    app.add_option("--rounds", rounds, "How many times to play and fit")->capture_default_str();
    app.add_option("--games", games, "Games in a round")->capture_default_str()->check(CLI::PositiveNumber);
    app.add_option("--seed", seed, "Decides the games")->capture_default_str();
    app.add_option("--lambda", lambda, "Higher carries the end of a game back sooner, but with more noise")
        ->capture_default_str()
        ->check(CLI::Range(0.F, 1.F));
    app.add_flag("--afresh", afresh, "Start from no weights at all, and not from those built in");
    CLI11_PARSE(app, argc, argv);

    ai::Weights weights = afresh ? ai::Weights{} : ai::fitted_weights;
    const auto judge = std::make_unique<ai::Judge>(weights);
    LeastSquares samples(unknown_count);
    Dice dice(seed);
    for (std::size_t round = 1; round <= rounds; ++round) {
        double points = 0;
        for (std::size_t game = 0; game < games; ++game)
            points += learn_from_game(*judge, table_for(game, dice), dice, lambda, samples);
        weights = solve(samples);
        samples.fade(memory);
        if (!(std::ofstream(file) << weights_file(weights) << std::flush)) {
            fmt::print(stderr, "{} cannot be written.\n", file);
            return 1;
        }
        fmt::print(stderr, "Round {}: {:.1f} points a player\n", round, points / static_cast<double>(games));
    }
    return 0;
}

}  // namespace
}  // namespace bastide::fit

int main(int argc, char** argv) try { return bastide::fit::run(argc, argv); } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
