// What a crowded table shows of the last turn and of the spaces, and the settings that pace it.
#include "ui/app/screens.hpp"
#include "ui/table/playing.hpp"

namespace bastide::ui::test {

TEST_CASE("Both tiles of a builder's turn carry the emblem, with the log or without", "[legible]") {
    Driver driver(
        game_of(2, {.expansions = {Expansion::traders_builders}},
                {"place G 0,-1 90", "meeple city N", "place U 1,0 0", "pass", "place N 0,-2 180", "builder city E",
                 "place U -1,0 0", "pass", "place F 1,-2 0", "pass", "place V 2,0 0", "pass"}));
    driver.send(PreferencesRead{{{"aids.several.log", GENERATE(true, false)}}});
    driver.wait(1);
    for (Cell cell : {Cell{1, -2}, Cell{2, 0}}) {
        const Rect tile = board_of(driver).grid.rect(cell);
        CHECK(std::ranges::any_of(driver.page().scene().shapes, [&](const Shape& shape) {
            const auto* sprite = std::get_if<Sprite>(&shape);
            return sprite != nullptr && sprite->picture == art::Picture(art::EmblemPicture{Colour::red}) &&
                   tile.overlaps(sprite->rect);
        }));
    }
}

}  // namespace bastide::ui::test
