#include "ai/advice/review.hpp"

#include <memory>
#include <thread>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/flags.hpp"
#include "cli/progress_line.hpp"
#include "cli/terminal.hpp"
#include "ui/review/review_words.hpp"
#include "ui/words/credit_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

ai::Review review_with_progress(const Game& game) {
    ProgressLine progress;
    const auto show = [&](const ai::Review& /*so_far*/, long long done, long long total) {
        progress.show([&] { return ui::say("Moves reviewed: {done} of {total}", {{"done", done}, {"total", total}}); });
    };
    const unsigned threads = std::max(1U, std::thread::hardware_concurrency());
    return *ai::review(game, {.simulations = ai::review_simulations, .threads = threads}, show);
}

void print_shared_seats(const Game& game, const ai::Review& review) {
    for (std::size_t number = 0; const Player& player : ui::credited_players(game)) {
        const Seat who = seat(number++);
        if (!ui::is_shared(game, who)) continue;
        print('\n' + ui::name_of(player) + "\n  " + ui::computers_share(game, who));
        for (const ai::Review::Slip& slip : review.accounts[who].slips)
            print("  " + ui::say("Tile {tile}: {maker}",
                                 {{"tile", slip.tile}, {"maker", ui::maker_words(game, slip.moment)}}));
    }
}

}  // namespace

void add_review(CLI::App& program) {
    const auto file = std::make_shared<std::string>();
    CLI::App& command = *program.add_subcommand(
        "review", ui::say("Tell luck from play in a recorded game, and find its costliest moves"));
    add_record_argument(command, *file);
    command.callback([file] {
        const Game game = load_game(*file);
        const ai::Review review = review_with_progress(game);
        print(ui::review_text(ui::credited(game), review));
        print_shared_seats(game, review);
    });
}

}  // namespace bastide::cli
