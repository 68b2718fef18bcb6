// bastide_mine: finds the puzzles of assets/puzzles.txt in games between computer players.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <atomic>
#include <fstream>
#include <future>
#include <thread>

#include "ai/puzzles/turn_code.hpp"
#include "prospector.hpp"
#include "selection.hpp"

namespace bastide::mine {
namespace {

struct Options {
    std::string file;
    std::size_t games = 3000;
    std::size_t each_theme = 30;
    std::size_t endgames = 70;
    int lines = 192;
    std::uint64_t seed = 1;
};

// FNV-1a, in letters and digits that are not mistaken for one another.
std::string id_for(const Find& find) {
    constexpr std::string_view signs = "23456789abcdefghjkmnpqrstuvwxyz";
    constexpr std::size_t length = 6;
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char sign : ai::write_turns(find.turns) + std::string(id_of(find.tile)))
        hash = (hash ^ static_cast<unsigned char>(sign)) * 0x100000001B3;
    std::string id;
    for (; id.size() < length; hash /= signs.size()) id += signs[hash % signs.size()];
    return id;
}

std::string puzzles_file(std::vector<Find> chosen) {
    std::ranges::stable_sort(chosen, {}, &Find::rating);
    std::string text =
        "# Written by bastide_mine (docs/puzzles.md): do not edit. src/ai/puzzles/turn_code.hpp has the turns' code.\n"
        "# id, theme, rating, solutions, the best of the other moves, the game so far\n";
    for (const Find& find : chosen)
        text += fmt::format("{} {} {} {} {} {}\n", id_for(find), ai::word_for(find.answer.idea.theme), find.rating,
                            ai::write_turns(find.answer.solutions), ai::write_turns({&find.answer.runner_up, 1}),
                            ai::write_turns(find.turns));
    return text;
}

// The jobs' finds, in the jobs' order. Each has its own dice, so the number of cores changes nothing.
template <class Job>
std::vector<Find> gather(std::size_t jobs, Dice& dice, Job job) {
    std::vector<std::uint64_t> seeds(jobs);
    std::ranges::generate(seeds, [&] { return dice.next(); });
    std::vector<std::vector<Find>> results(jobs);
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers)
        worker = std::async(std::launch::async, [&] {
            for (std::size_t at = next++; at < jobs; at = next++) results[at] = job(at, seeds[at]);
        });
    for (std::future<void>& worker : workers) worker.get();
    std::vector<Find> all;
    for (std::vector<Find>& finds : results) std::ranges::move(finds, std::back_inserter(all));
    return all;
}

std::vector<Find> mine(const Options& options) {
    Dice dice(options.seed);
    const std::vector<Find> found = gather(options.games, dice, [](std::size_t game, std::uint64_t seed) {
        Prospector prospector(game, seed);
        prospector.play_game();
        return prospector.finds();
    });
    // A job for each theme, and a last one for the endgames.
    return gather(ai::all_themes.size() + 1, dice, [&](std::size_t job, std::uint64_t seed) {
        const bool wants_endgames = job == ai::all_themes.size();
        std::vector<Find> finds;
        std::ranges::copy_if(found, std::back_inserter(finds), [&](const Find& find) {
            return is_endgame(find) ? wants_endgames
                                    : !wants_endgames && find.answer.idea.theme == ai::all_themes.at(job);
        });
        if (finds.empty()) return finds;
        Selection selection(seed, options.lines);
        const std::size_t tried = selection.take(finds, wants_endgames ? options.endgames : options.each_theme);
        fmt::print(stderr, "{}: {} found, {} tried, {} kept\n",
                   wants_endgames ? "endgames" : ai::word_for(ai::all_themes.at(job)), finds.size(), tried,
                   selection.chosen().size());
        return selection.chosen();
    });
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Mines Bastide's puzzles from games between computer players.");
    app.option_defaults()->always_capture_default();
    app.add_option("file", options.file, "Where to write the puzzles")->required();
    app.add_option("--games", options.games, "Games to look through")->check(CLI::PositiveNumber);
    app.add_option("--each-theme", options.each_theme, "Puzzles wanted of each theme")->check(CLI::NonNegativeNumber);
    app.add_option("--endgames", options.endgames, "Puzzles wanted with the last tile")->check(CLI::NonNegativeNumber);
    app.add_option("--lines", options.lines, "Lines of draws in the second search")->check(CLI::Range(16, 100'000));
    app.add_option("--seed", options.seed, "Decides the games and the searches");
    CLI11_PARSE(app, argc, argv);

    const std::string text = puzzles_file(mine(options));
    if (std::ofstream(options.file, std::ios::binary) << text << std::flush) return 0;
    fmt::print(stderr, "{} cannot be written.\n", options.file);
    return 1;
}

}  // namespace
}  // namespace bastide::mine

int main(int argc, char** argv) try { return bastide::mine::run(argc, argv); } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
