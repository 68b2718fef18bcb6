#include "ui/board/vignette.hpp"

#include "record/notation.hpp"
#include "rules/setup.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {

Tableau vignette(Rules rules, std::string_view text) {
    std::vector<Player> players;
    for (Colour colour : std::span(all_colours).first(rules.most_players()))
        players.push_back({name_of(colour), colour});
    Position position;
    rules.expansions.remove(Expansion::count);
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(';'));
        text.remove_prefix(std::min(text.size(), item.size() + 1));
        if (item == "City") {
            position.tiles = start_tiles({.expansions = {Expansion::count}});
            rules.expansions.add(Expansion::count);
        } else if (const auto tile = read_tile(item)) {
            position.tiles.push_back(*tile);
        } else if (const auto waiting = read_waiting(item, players)) {
            position.waiting.push_back(*waiting);
        } else {
            position.figures.push_back(*read_figure(item, position.tiles, players));
        }
    }
    return {*from_position(rules, players.size(), position), players};
}

art::TilePicture tile_picture(std::string_view id) { return {find_design(id).value()}; }

}  // namespace bastide::ui
