#include "ui/workbench/positions.hpp"

#include <algorithm>

#include "record/text.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::workbench {
namespace {

std::vector<Game> positions_in_english() {
    const std::initializer_list<std::pair<std::string_view, std::string_view>> files{
#include "positions.inc"
    };
    std::vector<Game> games;
    for (const auto& [name, text] : files)
        if (auto game = read_game(text)) games.push_back(std::move(*game));
    return games;
}

Game translated(Game game) {
    const std::string title = say_as("position", game.record().title.c_str());
    game.set_title(std::string(cut_to(title, max_title_length)));
    for (std::size_t number = 0; number < game.players().size(); ++number) {
        Player player = game.players()[number];
        player.name = name_of(player.colour);
        game.set_player(seat(number), player);
    }
    return game;
}

}  // namespace

std::vector<Game> shipped_positions() {
    std::vector<Game> games = positions_in_english();
    for (Game& game : games) game = translated(game);
    return games;
}

Game translated_if_shipped(Game game) {
    if (game.record().position && std::ranges::count(positions_in_english(), game.record(), &Game::record) > 0)
        return translated(std::move(game));
    return game;
}

}  // namespace bastide::ui::workbench

namespace bastide::ui {

std::vector<Assignment> ready_positions() {
    std::vector<Assignment> positions;
    for (const Game& game : workbench::shipped_positions()) positions.push_back(assignment_of(game));
    return positions;
}

}  // namespace bastide::ui
