// Working the workbench through the driver.
#pragma once

#include <catch2/catch.hpp>

#include "record/notation.hpp"
#include "ui/app/screens.hpp"
#include "ui/support/driver.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui::test {

class AtBench : public Driver {
public:
    explicit AtBench(std::optional<Game> game = std::nullopt, std::optional<GameKey> saved_as = std::nullopt) {
        open(workbench_screen(std::move(game), std::move(saved_as)));
    }

    /// `within` goes from 0 to 1 across the cell.
    void click_cell(Cell cell, Point within = {0.5F, 0.5F}) {
        for (const Shape& shape : view(app()).shapes)
            if (const auto* tiles = std::get_if<Tiles>(&shape))
                return click(tiles->grid.rect(cell).corner() + within * tiles->grid.tile_size);
        FAIL("no board is shown");
    }
    void lay(const std::string& tile) {
        click_cell(read_tile(tile)->cell);
        press("tile " + tile);
    }
    void keys(std::initializer_list<Key> all) {
        for (Key which : all) key(which);
    }
    Position position() const { return saved().record().position.value(); }
    std::vector<std::string> offered() const {
        std::vector<std::string> tiles;
        const Page shown = page();
        for (const Control& control : shown.controls())
            if (control.id.starts_with("tile ")) tiles.push_back(control.id.substr(5));
        return tiles;
    }
    const Export& exported() const {
        const auto last = std::find_if(effects.rbegin(), effects.rend(),
                                       [](const Effect& effect) { return std::holds_alternative<Export>(effect); });
        REQUIRE(last != effects.rend());
        return std::get<Export>(*last);
    }
};

inline Game shipped(const std::string& title) {
    for (const Game& game : workbench::shipped_positions())
        if (game.record().title == title) return game;
    throw std::invalid_argument(title);
}

/// Red and Blue's game, from the insides of its "position", its "moves" and its "expansions".
inline Game game_from(const std::string& position, const std::string& moves = "", const std::string& expansions = "") {
    const auto game = read_game(R"({"format": "bastide-game", "version": 2,
        "players": [{"name": "Red", "colour": "red"}, {"name": "Blue", "colour": "blue"}],
        "rules": {"expansions": [)" +
                                expansions + R"(]}, "position": {)" + position + R"(}, "moves": [)" + moves + "]}");
    REQUIRE(game);
    return *game;
}

inline std::string words_in(std::span<const Scene> scenes) {
    std::string words;
    for (const Scene& page : scenes) words += text_of(page);
    return words;
}

}  // namespace bastide::ui::test
