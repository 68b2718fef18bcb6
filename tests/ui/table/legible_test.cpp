// What a crowded table shows of the last turn and of the spaces, and the settings that pace it.
#include <map>

#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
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

TEST_CASE("A space keeps its name for the turn, and a screen reader hears the same", "[legible]") {
    Driver driver(random_game(game_of(2, {}).players(), {}, 4, 30));
    const auto names = [&] {
        std::map<Cell, std::string> found;
        const Grid grid = board_of(driver).grid;
        const Scene scene = driver.page().scene();
        for (const Shape& shape : scene.shapes)
            if (const auto* text = std::get_if<Text>(&shape);
                text != nullptr && text->font.face == Face::bold && text->text.size() == 1 && text->text[0] >= 'A')
                found[cell_at(grid, text->baseline)] = text->text;
        return found;
    };
    driver.wait(1);
    const std::size_t others = names().size();
    driver.key('n');
    const std::map<Cell, std::string> named = names();
    REQUIRE(named.size() > others + 2);
    std::vector<Cell> spaces;
    const Reading reading = read_out(driver.app());
    for (const auto& [cell, name] : named) {
        const auto item = std::ranges::find(reading.items, "@cell " + write_cell(cell), &Item::id);
        if (item == reading.items.end()) continue;
        CHECK(item->name.starts_with(name + ". Space"));
        spaces.push_back(cell);
    }
    REQUIRE(spaces.size() == named.size() - others);
    driver.key('r');
    click_cell(driver, spaces.front());
    for (Cell cell : std::span(spaces).subspan(1)) CHECK(names()[cell] == named.at(cell));
}

TEST_CASE("The volume sets each sound's gain, whatever is stored", "[legible]") {
    Driver driver;
    const auto gain = [&] {
        driver.app().play(Sound::tile);
        driver.effects.clear();
        driver.key(Key::tab);
        for (const Effect& effect : driver.effects)
            if (const auto* sound = std::get_if<PlaySound>(&effect)) return sound->gain;
        return -1.F;
    };
    driver.open(settings_screen());
    CHECK(gain() == 1);
    driver.press("quieter");
    CHECK(gain() == Approx(0.64));
    driver.send(PreferencesRead{{{"volume", 2'000'000'000}}});
    CHECK(gain() == 1);
    check_layout(driver);
}

TEST_CASE("The computer lays its tile sooner or later by its pace", "[legible]") {
    const auto tenths_to_move = [](const std::string& pace) {
        Game game = game_of(2, {});
        game.set_player(seat(0), {"Ada", Colour::red, Level::apprentice});
        const Move move = game.legal_moves().front();
        Driver driver;
        driver.send(PreferencesRead{{{"pace", pace}}});
        driver.open(table_screen(std::make_shared<Session>(game)));
        for (const Effect& effect : std::exchange(driver.effects, {}))
            if (const auto* asked = std::get_if<ChooseMove>(&effect))
                driver.send(MoveChosen{asked->ticket, {move, Move::pass()}});
        int tenths = 0;
        for (; tenths < 100 && driver.library.empty(); ++tenths) driver.wait(0.1);
        return tenths;
    };
    CHECK(tenths_to_move("fast") < tenths_to_move("normal"));
    CHECK(tenths_to_move("normal") < tenths_to_move("slow"));
    CHECK(tenths_to_move("no such pace") == tenths_to_move("normal"));
}

}  // namespace bastide::ui::test
