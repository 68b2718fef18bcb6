#include <catch2/catch.hpp>
#include <utility>

#include "record/notation.hpp"
#include "rules/scoring.hpp"
#include "support/sweep.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/field_tags.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/support/driver.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui::test {
namespace {

/// A long road, with Blue's farmer above it beside a finished city, and another below it.
Game two_long_fields(Edition edition) {
    return game_of(2, {.edition = edition},
                   {"place E 0,-1 180", "pass", "place U 1,0 0", "meeple field NNW", "place U -1,0 0", "pass",
                    "place U 2,0 0", "meeple field ESE", "place U 3,0 0", "pass", "place U 4,0 0", "pass"});
}

/// The tags of a tableau, after checking all that holds at any zoom.
std::vector<PlacedTag> checked_tags(const Tableau& tableau, float tile_size, Theme theme) {
    INFO(tile_size << " units a tile");
    const Rect extent = tableau.bounds();
    const Grid grid{Point{200, 200} - extent.corner() * tile_size, tile_size};
    Page page(real_fonts(), {extent.width * tile_size + 400, 720}, 1, theme);
    std::vector<Sprite> figures;
    for (std::size_t at = 0; const Figure& figure : tableau.figures())
        figures.push_back(figure_sprite(Colour::red, figure.kind, place_of(grid, tableau, at++), figure_height(grid)));

    const Board& board = tableau.state().board;
    std::vector<PlacedTag> tags = place_field_tags(page, grid, tableau, figures);
    REQUIRE(tags.size() == tableau.field_tags().size());
    for (std::size_t at = 0; at < tags.size(); ++at) {
        const Rect rect = tags[at].rect;
        const Spot farmer = tableau.field_tags()[at].spot;
        const auto under = spot_at(grid, board, rect.centre());
        if (tags[at].tied_to)
            CHECK(*tags[at].tied_to == anchor_of(grid, board, farmer));
        else
            CHECK((under && board.feature_at(*under) == board.feature_at(farmer)));
        CHECK(std::ranges::none_of(figures, [&](const Sprite& figure) {
            return rect.overlaps(Rect::around(figure.rect.centre(), figure.rect.width * art::figure_body));
        }));
        CHECK(std::ranges::count_if(tags, [&](const PlacedTag& other) { return other.rect.overlaps(rect); }) == 1);
    }
    return tags;
}

Game far_apart() {
    Record record = game_of(2, {}).record();
    Position& position = record.position.emplace();
    for (const char* tile : {"B 1000,1000 0", "D -1000,-1000 0", "E -1000,-999 180"})
        position.tiles.push_back(*read_tile(tile));
    position.figures.push_back(*read_figure("blue meeple monastery 1000,1000", position.tiles, record.players));
    return *Game::open(record);
}

/// The cells of the tiles that lie wholly in the window, large enough to read.
std::vector<Cell> cells_in_view(const Page& page) {
    std::vector<Cell> cells;
    for (const Shape& shape : page.scene().shapes)
        if (const auto* laid = std::get_if<Tiles>(&shape); laid != nullptr && laid->grid.tile_size >= 48)
            for (const Tiles::Laid& tile : laid->tiles)
                if (page.bounds().contains(laid->grid.rect(tile.cell))) cells.push_back(tile.cell);
    return cells;
}

}  // namespace

TEST_CASE("Each farmed field has a tag of its own inside it, even one worth nothing", "[board]") {
    const auto [edition, worth] = GENERATE(table<Edition, std::string>({{Edition{1}, "4"}, {Edition{3}, "3"}}));
    const Game game = two_long_fields(edition);
    const Tableau tableau(game.state(), game.players(), true);
    for (float tile_size = Camera::least_tile_size; tile_size <= Camera::most_tile_size; tile_size += 3) {
        const std::vector<PlacedTag> tags = checked_tags(tableau, tile_size, Theme::table);
        REQUIRE(tags.size() == 2);
        CHECK(tags[0].text.ends_with(worth));
        CHECK(tags[1].text.ends_with("0"));
        CHECK_FALSE((tags[0].tied_to || tags[1].tied_to));
    }
}

TEST_CASE("On crowded tables, tags keep to their fields and clear of figures at any zoom", "[board]") {
    for (std::uint32_t seed = 1; seed <= sweep(4U, 1U); ++seed) {
        INFO("seed " << seed);
        const Game game = random_game(six_long_names(), everything(), seed, 200);
        const Tableau tableau(game.state(), game.players(), true);
        REQUIRE(tableau.field_tags().size() > 3);
        for (Theme theme : {Theme::table, Theme::presentation, Theme::print})
            for (float tile_size : {8.F, 16.F, 30.F, 48.F, 84.F, 132.F}) checked_tags(tableau, tile_size, theme);
        // Close up, only a scrap of field that its farmer hides has its tag on a thread.
        for (std::size_t at = 0; const PlacedTag& tag : checked_tags(tableau, Camera::most_tile_size, Theme::table))
            CHECK((tableau.field_tags()[at++].segments.size() == 1 || !tag.tied_to));
    }
}

TEST_CASE("Kept field tags follow a pan, and are placed afresh when anything else changes", "[board]") {
    const Game game = two_long_fields(Edition{3});
    const Tableau tableau(game.state(), game.players(), true);
    int searches = 0;
    const auto no_figures = [&](const Grid&) {
        ++searches;
        return std::vector<Sprite>{};
    };
    const auto check_fresh = [&](const Grid& grid, Size window, float scale, Theme theme) {
        const Page page(real_fonts(), window, scale, theme);
        const std::vector<PlacedTag> kept = field_tags_on(page, grid, tableau, no_figures);
        const std::vector<PlacedTag> fresh = place_field_tags(page, grid, tableau, {});
        REQUIRE(kept.size() == 2);
        for (std::size_t at = 0; at < kept.size(); ++at) {
            CHECK(kept[at].text == fresh[at].text);
            CHECK(kept[at].font == fresh[at].font);
            CHECK(kept[at].rect.width == Approx(fresh[at].rect.width));
            CHECK((kept[at].rect.centre() - fresh[at].rect.centre()).length() < 0.01F);
        }
        return std::exchange(searches, 0);
    };
    const Size window{1280, 720};
    const Grid close{{300, 200}, 300};
    CHECK(check_fresh({{0, 0}, 40}, window, 1, Theme::table) == 1);
    CHECK(check_fresh({{137, -52}, 40}, window, 1, Theme::table) == 0);
    CHECK(check_fresh(close, window, 1, Theme::table) == 1);
    const Speaking german(Language::german);
    CHECK(check_fresh(close, window, 1, Theme::table) == 1);
    CHECK(check_fresh(close, window, 2, Theme::table) == 1);
    CHECK(check_fresh(close, window, 2, Theme::presentation) == 1);
    CHECK(check_fresh(close, {1920, 1080}, 2, Theme::presentation) == 1);

    const Page page(real_fonts(), window, 1);
    for (const float size : {130.F, 135.F, 140.F}) field_tags_on(page, {{}, size, true}, tableau, no_figures);
    CHECK(std::exchange(searches, 0) == 1);
    CHECK(check_fresh({{}, 140}, window, 1, Theme::table) == 1);
}

TEST_CASE("Tiles too far apart for one view open on the largest group, and Home goes to the next", "[board]") {
    Driver driver(far_apart());
    driver.wait(1);
    const std::vector<Cell> pair{{-1000, -1000}, {-1000, -999}}, lone{{1000, 1000}};
    CHECK(cells_in_view(driver.page()) == pair);
    for (const std::vector<Cell>& next : {lone, pair}) {
        driver.key(Key::home);
        driver.wait(1);
        CHECK(cells_in_view(driver.page()) == next);
    }
}

TEST_CASE("A thumbnail closes up wide gaps, and the position is worth the same", "[board]") {
    const Game game = far_apart();
    CHECK(scores_if_ended(closed_up(game.state())) == scores_if_ended(game.state()));
    Page page(real_fonts(), {600, 600}, 1);
    draw_fitted(page, page.bounds(), Tableau(game.state(), game.players()), 88);
    CHECK(cells_in_view(page).size() == 3);
    CHECK_FALSE(has_wide_gaps(random_game(six_long_names(), everything(), 1).state().board));
}

}  // namespace bastide::ui::test
