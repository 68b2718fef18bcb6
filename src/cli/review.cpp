#include "ai/advice/review.hpp"

#include <memory>
#include <thread>

#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "cli/terminal.hpp"
#include "cli/thinking.hpp"
#include "ui/advice/advice_words.hpp"

namespace bastide::cli {
namespace {

ai::Review review_with_progress(const Game& game) {
    ProgressLine progress;
    return *ai::review(
        game, {.simulations = ai::review_simulations, .threads = std::max(1U, std::thread::hardware_concurrency())},
        [&](std::size_t done, std::size_t total) { progress.show("moves", done, total); });
}

}  // namespace

void add_review(CLI::App& program) {
    const auto file = std::make_shared<std::string>();
    CLI::App& command =
        *program.add_subcommand("review", "Tell luck from play in a recorded game, and find its costliest moves");
    command.add_option("FILE", *file, "The record")->required()->type_name("");
    command.callback([file] {
        const Game game = load_game(*file);
        print(ui::review_text(game, review_with_progress(game)));
    });
}

}  // namespace bastide::cli
