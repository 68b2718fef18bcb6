#include <memory>
#include <nlohmann/json.hpp>

#include "ai/puzzles/puzzle.hpp"
#include "ai/puzzles/turn_code.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "ui/progress/subject.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

nlohmann::ordered_json json_of(const ai::Puzzle& puzzle) {
    std::vector<std::vector<std::string>> solutions;
    for (const ai::Choice& solution : ai::solutions_of(puzzle))
        std::ranges::transform(solution.moves(), std::back_inserter(solutions.emplace_back()), write_move);
    return {{"id", puzzle.id},
            {"theme", ai::word_for(puzzle.theme)},
            {"rating", puzzle.rating},
            {"tile", id_of(puzzle.tile)},
            {"record", nlohmann::ordered_json::parse(write_game(ai::game_of(puzzle)))},
            {"solutions", solutions}};
}

void list_puzzles() {
    std::vector<Row> rows{
        {ui::say("Theme"), ui::say("Estimated rating"), ui::say("Tiles on the table"), ui::say("Puzzle")}};
    for (const ai::Puzzle& puzzle : ai::puzzles())
        rows.push_back({ui::name_of(puzzle.theme), std::to_string(puzzle.rating),
                        std::to_string(puzzle.turns.size() / ai::turn_code_length + 1), puzzle.id});
    print_table(rows);
}

}  // namespace

void add_puzzles(CLI::App& program) {
    const auto json = std::make_shared<bool>();
    CLI::App& command = *program.add_subcommand("puzzles", ui::say("List the puzzles, the easiest first"));
    command.add_flag("--json", *json, ui::say("Print each with its game and its solutions, as a line of JSON"));
    command.callback([json] {
        if (!*json) return list_puzzles();
        for (const ai::Puzzle& puzzle : ai::puzzles()) print(json_of(puzzle).dump());
    });
}

}  // namespace bastide::cli
