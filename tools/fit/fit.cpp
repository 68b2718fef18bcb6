// bastide_fit: fits the evaluation's weights by self-play. After each game that it plays with the weights so far, it
// studies a few from the later half of all that it has played.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <memory>

#include "learner.hpp"
#include "weights_file.hpp"

namespace bastide::fit {
namespace {

constexpr std::size_t steps_a_game = 2;
constexpr std::size_t games_a_step = 3;
constexpr std::size_t games_a_report = 1000;

int run(int argc, char** argv) {
    std::string file;
    std::size_t games = 48'000;
    std::uint64_t seed = 1;
    float lambda = 0.75F;
    float rate = 0.003F;
    CLI::App app("Fits the weights of Bastide's evaluation by self-play, starting from nothing.");
    app.add_option("file", file, "Where to write the weights, again and again as they improve")->required();
    app.add_option("--games", games, "Games in all")->capture_default_str()->check(CLI::PositiveNumber);
    app.add_option("--seed", seed, "Decides the games")->capture_default_str();
    app.add_option("--lambda", lambda, "Higher carries the end of a game back sooner, but with more noise")
        ->capture_default_str()
        ->check(CLI::Range(0.F, 1.F));
    app.add_option("--rate", rate, "The size of the first steps; the last are next to nothing")
        ->capture_default_str()
        ->check(CLI::Range(0.F, 1.F));
    CLI11_PARSE(app, argc, argv);

    Dice dice(seed);
    ai::Weights weights = untaught_weights(dice);
    const auto judge = std::make_unique<ai::Judge>(weights);
    const auto learner = std::make_unique<Learner>(weights, lambda);
    std::vector<PlayedGame> played;
    while (played.size() < games) {
        played.push_back(play_game(*judge, played.size(), dice));
        const float left = 1 - static_cast<float>(played.size()) / static_cast<float>(games);
        for (std::size_t step = 0; step < steps_a_game; ++step) {
            for (std::size_t game = 0; game < games_a_step; ++game)
                learner->study(played[played.size() - 1 - dice.below(played.size() / 2 + 1)]);
            learner->step(rate * left * left);
        }
        if (played.size() % games_a_report != 0 && played.size() != games) continue;
        if (!(std::ofstream(file) << weights_file(weights) << std::flush)) {
            fmt::print(stderr, "{} cannot be written.\n", file);
            return 1;
        }
        fmt::print(stderr, "{} games: forecasts are out by {:.3f} points\n", played.size(), learner->take_error());
    }
    return 0;
}

}  // namespace
}  // namespace bastide::fit

int main(int argc, char** argv) try { return bastide::fit::run(argc, argv); } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
