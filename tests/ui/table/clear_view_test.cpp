#include "ui/forms/dialogs.hpp"
#include "ui/table/playing.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui::test {
namespace {

// Notes, notices, tips and the rail are the dark boxes; pills and discs are smaller.
std::vector<Rect> bubbles_on(const Page& page) {
    std::vector<Rect> bubbles;
    for (const Shape& shape : page.scene().shapes)
        if (const auto* box = std::get_if<Box>(&shape);
            box != nullptr && (box->fill == palette::night || box->fill == palette::title) && box->radius >= 6 &&
            box->radius <= 12 && box->rect.width >= 50 && box->rect.height >= 25)
            bubbles.push_back(box->rect);
    return bubbles;
}

// Gives how many bubbles there were.
std::size_t check_nothing_covered(const Driver& driver, const Game& game) {
    const Page page = driver.page();
    const Grid grid = board_of(driver).grid;
    std::vector<Rect> play;
    for (Move move : game.legal_moves())
        if (move.kind == MoveKind::place || move.kind == MoveKind::dragon) play.push_back(grid.rect(move.cell));
    if (game.step() == Step::dragon) play.push_back(grid.rect(*game.state().dragon));
    for (const Control& control : page.controls())
        if (control.id.starts_with('@') && !control.id.starts_with("@tool")) play.push_back(control.rect);
    const std::vector<Rect> bubbles = bubbles_on(page);
    INFO("at move " << game.now() << ": " << driver.text());
    for (Rect bubble : bubbles)
        CHECK(std::ranges::none_of(play, [&](Rect choice) { return choice.overlaps(bubble.inset(1)); }));
    return bubbles.size();
}

}  // namespace

TEST_CASE("Rotate and End turn lie in the panel, in the same place in every turn", "[table][layout]") {
    const bool presenting = GENERATE(false, true);
    std::vector<Player> players = six_long_names();
    players.resize(GENERATE(2U, 6U));
    for (Player& player : players) player.name = name_of(player.colour);
    std::optional<std::array<Rect, 2>> first;
    for (const std::size_t moves : {0U, 60U, 250U}) {
        Driver driver(random_game(players, every_box(), 4, moves), least_size);
        if (presenting) driver.key('p');
        driver.key(Key::enter);
        driver.wait(1);
        const Page page = driver.page();
        REQUIRE(page.find("@end turn") != nullptr);
        const std::array places{page.find("@end turn")->rect, page.find("@take back")->rect};
        CHECK(places == first.value_or(places));
        first = places;
        CHECK(places[0].x >= page.find("help")->rect.x);
        CHECK(page.find("@enlarged tile")->rect.width >= 90);
        for (Language language : all_languages) check_layout_in(driver, language, least_size);
    }
}

TEST_CASE("No note, notice or tip lies over a legal choice, or over what it speaks of", "[table][layout]") {
    const std::uint32_t seed = GENERATE(1U, 2U, 3U);
    const Game whole = random_game(six_long_names(), every_box(), seed);
    std::size_t walks = 0;
    std::size_t tips = 0;
    for (std::size_t moment = seed; moment < whole.now(); moment += 23) {
        while (moment + 1 < whole.now() && whole.state(moment).turn.step == Step::figure) ++moment;
        const Game game = whole.branch_at(moment);
        if (game.step() != Step::tile && game.step() != Step::dragon) continue;
        Driver driver(
            Launch{.preferences = {{"aids.several.preview", true}, {setting::motion.name, false}}, .game = game},
            seed == 1 ? least_size : Size{1280, 720});
        driver.key('m');
        CHECK(check_nothing_covered(driver, game) > 0);
        driver.key(Key::tab);
        driver.key(Key::enter);
        if (!driver.has("@end turn")) {
            walks += game.step() == Step::dragon ? 1 : 0;
            check_nothing_covered(driver, driver.saved());
            continue;
        }
        const Page page = driver.page();
        for (const Control& control : page.controls()) {
            if (!control.id.starts_with("@meeple")) continue;
            driver.send(PointerMoved{control.rect.centre()});
            check_nothing_covered(driver, game);
            ++tips;
        }
    }
    CHECK(walks > 0);
    CHECK(tips > 0);
}

TEST_CASE("No card lies over a legal space, however full the table", "[table][layout]") {
    const auto [moves, size] =
        GENERATE(std::pair(30U, Size{1280, 720}), std::pair(150U, least_size), std::pair(300U, Size{1280, 720}));
    const Game game = random_game(six_long_names(), every_box(), 2, moves);
    Driver driver(Launch{.preferences = {{"aids.several.odds", true}, {setting::motion.name, false}}, .game = game},
                  size);
    const auto sheets = [&] {
        std::vector<Rect> all;
        const Scene scene = driver.page().scene();
        for (const Shape& shape : scene.shapes)
            if (const auto* sprite = std::get_if<Sprite>(&shape);
                sprite != nullptr && sprite->picture == art::Picture(art::SurfacePicture::parchment))
                all.push_back(sprite->rect);
        return all;
    };
    const std::size_t without_card = sheets().size();
    const Grid grid = board_of(driver).grid;
    for (char key : std::string("eeeeeeoooooo")) {
        if (key == 'o' && driver.shows("If ")) driver.key(Key::escape);
        driver.key(key);
        const std::vector<Rect> all = sheets();
        REQUIRE(all.size() == without_card + 1);
        INFO(driver.text());
        CHECK(std::ranges::none_of(game.legal_moves(),
                                   [&](Move move) { return grid.rect(move.cell).overlaps(all.back().inset(1)); }));
    }
}

TEST_CASE("Of several dialogs, only the top one shows", "[table]") {
    Driver driver(game_of(2, {}));
    driver.open(question_screen({.heading = "Lower", .text = "One"}));
    driver.open(question_screen({.heading = "Upper", .text = "Two"}));
    CHECK(driver.shows("Upper"));
    CHECK(driver.shows("Tile in hand"));
    CHECK_FALSE(driver.shows("Lower"));
    driver.key(Key::escape);
    CHECK(driver.shows("Lower"));
}

}  // namespace bastide::ui::test
