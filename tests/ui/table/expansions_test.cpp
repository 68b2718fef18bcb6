#include "ui/table/playing.hpp"

namespace bastide::ui::test {

TEST_CASE("The abbot's recall shows its worth before the player commits", "[table][abbot]") {
    Driver driver(game_of(2, {.expansions = {Expansion::abbot}},
                          {"place B 0,1 0", "abbot monastery", "place U 1,0 0", "pass"}, {"U"}));
    click_cell(driver, {-1, 0});
    CHECK(driver.shows("+4"));
    driver.press("@tool 5");
    driver.press("@end turn");
    CHECK(moves_saved(driver).back() == "recall");
    CHECK(driver.saved().scores()[0] == 4);
}

TEST_CASE("Another figure takes the chosen spot, by its button or its number", "[table]") {
    Driver driver(game_of(2, {.expansions = {Expansion::inns_cathedrals}}, {}, {"U"}));
    click_cell(driver, {1, 0});
    driver.press("@meeple road E");
    if (GENERATE(true, false))
        driver.press("@tool 1");
    else
        driver.key('2');
    driver.key(Key::enter);
    CHECK(moves_saved(driver).back() == "big road E");
}

TEST_CASE("The builder's second tile is announced", "[table][builder]") {
    Driver driver(game_of(2, {.expansions = {Expansion::traders_builders}},
                          {"place U 1,0 0", "meeple road E", "place B 0,1 0", "pass", "place U 2,0 0", "builder road E",
                           "place B 0,2 0", "pass"},
                          {"U"}));
    click_cell(driver, {3, 0});
    driver.press("@end turn");
    CHECK(driver.shows("Ada, your builder earns you a second tile."));
}

TEST_CASE("The dragon's walk says who chooses, the steps left and who would be eaten", "[table][dragon]") {
    Driver driver(game_of(2, {.expansions = {Expansion::princess_dragon}},
                          {"place U 1,0 0", "meeple road E", "place PD1 0,1 0", "pass", "place PD16 -1,0 0", "pass"}));
    CHECK(driver.shows("Ada, move the dragon: 6 steps are left."));
    click_cell(driver, {0, 0});
    CHECK(driver.shows("Ben, move the dragon: 5 steps are left."));
    CHECK(driver.shows("reach: Ada"));
    check_layout(driver);
    click_cell(driver, {0, 1});
    CHECK(moves_saved(driver).back() == "dragon 0,0");
    click_cell(driver, {1, 0});
    CHECK(driver.saved().position().figures.empty());
    CHECK(driver.shows("Ben, place your tile"));
}

TEST_CASE("A portal takes a follower to any free segment that is clicked", "[table][portal]") {
    Driver driver(game_of(2, {.expansions = {Expansion::princess_dragon}}, {}, {"PD8"}));
    click_cell(driver, {1, 0});
    driver.press("@tool 8");
    driver.click(place_of(driver, "city N 0,0"));
    driver.key(Key::enter);
    CHECK(moves_saved(driver).back() == "meeple city N 0,0");
}

TEST_CASE("The fairy's point shows as its turn begins, and is paid once", "[table][fairy]") {
    Driver driver(game_of(
        2, {.expansions = {Expansion::princess_dragon}},
        {"place U 1,0 0", "meeple road E", "place B 0,1 0", "pass", "place U 2,0 0", "fairy road E 1,0"}, {"B", "U"}));
    const auto play_at = [&](Cell cell) {
        click_cell(driver, cell);
        driver.press("@end turn");
        driver.wait(2);
    };
    play_at({0, 2});
    CHECK(driver.shows("1 for the fairy"));
    CHECK(driver.shows("1 Ada"));
    play_at({3, 0});
    CHECK_FALSE(driver.shows("1 for the fairy"));
    CHECK(driver.shows("1 Ada"));
}

TEST_CASE("The enlarged tile says why not, as the tile on the board does", "[table]") {
    Driver driver(game_of(2, {.farmers = false}, {"place U 1,0 0", "meeple road E"}, {"U"}));
    click_cell(driver, {2, 0});
    for (int step = 0; step < 6; ++step) driver.key('-');
    driver.wait(1);
    const Page page = driver.page();
    REQUIRE(page.find("@enlarged tile") != nullptr);
    const Tile tile{*find_design("U"), {2, 0}};
    driver.click(anchor_in(page.find("@enlarged tile")->rect, tile, SegmentIndex{}));
    CHECK(driver.shows("Ada is already on this road"));
}

TEST_CASE("Six long names and every expansion fit at every size", "[table][layout]") {
    Launch launch{
        .preferences = {{"aids.several.forecast", true}, {"aids.several.odds", true}, {"aids.several.preview", true}},
        .game = random_game(six_long_names(), everything(), 11, GENERATE(0U, 330U))};
    Driver driver(std::move(launch));
    if (GENERATE(false, true)) driver.key('l');
    check_layout(driver);
    driver.key(Key::enter);
    driver.key(Key::tab);
    driver.wait(1);
    check_layout(driver);

    const Page page = driver.page();
    for (const Control& control : page.controls())
        if (control.id.starts_with("@meeple")) CHECK(control.rect.width >= 32);
}

TEST_CASE("With a whole board in view, figures are still 24 pixels high", "[table][layout]") {
    Driver driver(random_game(six_long_names(), everything(), 11, 330));
    const float panel_left = driver.page().find("help")->rect.x - 40;
    std::size_t figures = 0;
    const Scene scene = driver.page().scene();
    for (const Shape& shape : scene.shapes) {
        const auto* sprite = std::get_if<Sprite>(&shape);
        if (sprite == nullptr || !std::holds_alternative<art::FigurePicture>(sprite->picture)) continue;
        if (sprite->rect.x > panel_left || sprite->rect.y > scene.size.height - 56) continue;
        CHECK(sprite->rect.height * art::figure_body >= 24);
        ++figures;
    }
    CHECK(figures > 20);
}

}  // namespace bastide::ui::test
