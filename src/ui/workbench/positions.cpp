#include "ui/workbench/positions.hpp"

#include <algorithm>

#include "record/text.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::workbench {
namespace {

std::vector<Record> shipped_records() {
    const std::initializer_list<std::pair<std::string_view, std::string_view>> files{
#include "positions.inc"
    };
    std::vector<Record> records;
    for (const auto& [name, text] : files) records.push_back(read_game(text)->record());
    return records;
}

Game translated(Record record) {
    const std::string title = say_as("position", record.title.c_str());
    record.title = cut_to(title, max_title_length);
    for (Player& player : record.players) player.name = name_of(player.colour);
    return *Game::open(std::move(record));
}

}  // namespace

std::vector<Game> shipped_positions() {
    std::vector<Game> games;
    for (const Record& record : shipped_records()) games.push_back(translated(record));
    return games;
}

Game translated_if_shipped(Game game) {
    if (game.record().position && std::ranges::count(shipped_records(), game.record()) > 0)
        return translated(game.record());
    return game;
}

}  // namespace bastide::ui::workbench
