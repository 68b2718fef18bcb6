#include "ui/board/pieces.hpp"

#include <catch2/catch.hpp>

#include "record/notation.hpp"
#include "rules/setup.hpp"
#include "ui/board/grid.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

/// So many followers in each quarter, dealt to six players in turn. It is only to be drawn.
Tableau crowded_city(std::size_t each) {
    const Game game = game_of(6, {.expansions = {Expansion::inns_cathedrals, Expansion::count}});
    State state = game.state();
    for (Quarter quarter : all_quarters)
        for (std::size_t number = 0; number < each; ++number)
            state.waiting.push_back({seat(number % 6), FigureKind::meeple, quarter});
    return {state, game.record().players};
}

Page page_with_figures(const Tableau& tableau, float tile_size) {
    Page page(real_fonts(), {8 * tile_size, 8 * tile_size}, 1);
    draw_figures(page, {{4 * tile_size, 4 * tile_size}, tile_size}, tableau, std::nullopt);
    return page;
}

template <class Kind>
std::vector<Kind> shapes_on(const Page& page) {
    std::vector<Kind> found;
    for (const Shape& shape : page.scene().shapes)
        if (const auto* one = std::get_if<Kind>(&shape)) found.push_back(*one);
    return found;
}

}  // namespace

TEST_CASE("Every waiting follower is shown or counted, by its own quarter and clear of all others", "[board]") {
    const std::size_t each = GENERATE(1, 2, 5, 7, 12);
    const Grid grid{{}, GENERATE(36.F, 40.F, 60.F, 88.F, 200.F)};
    INFO(each << " in each quarter, at " << grid.tile_size);
    const Tableau tableau = crowded_city(each);
    const Page page(real_fonts(), {1280, 720}, 1);
    std::vector<Rect> bodies;
    for (Quarter quarter : all_quarters) {
        const Rect reach = quarter_rect(grid, tableau.state().board, quarter).inset(-grid.tile_size / 3, 0);
        Scores shown{};
        for (const Party& party : parties_in(page, grid, tableau, quarter)) {
            shown[party.who.owner] += party.count;
            const Rect body = Rect::around(party.centre, party.height);
            CHECK(reach.contains(body));
            CHECK(std::ranges::none_of(bodies, [&](Rect other) { return other.overlaps(body); }));
            bodies.push_back(body);
            if (grid.tile_size >= 88) CHECK((party.count == 1 && party.height >= 16));
        }
        for (std::size_t player = 0; player < 6; ++player)
            CHECK(shown[seat(player)] == static_cast<int>((each + 5 - player) / 6));
    }
}

TEST_CASE("The Count stands in his own quarter", "[board]") {
    const Game game = game_of(2, {.expansions = {Expansion::count}});
    State state = game.state();
    state.count = GENERATE(from_range(all_quarters));
    const auto sprites = shapes_on<Sprite>(page_with_figures({state, game.record().players}, 88));
    const auto count = std::ranges::find(sprites, art::Picture(art::NeutralPicture::count), &Sprite::picture);
    REQUIRE(count != sprites.end());
    CHECK(quarter_rect({{352, 352}, 88}, state.board, state.count)
              .contains(Rect::around(count->rect.centre(), count->rect.width * art::figure_body)));
}

TEST_CASE("A challenge shows a tie, and what each side lacks on its own tile, under no figure", "[board]") {
    Record record = game_of(2, {.expansions = {Expansion::cult}}).record();
    Position& position = record.position.emplace();
    for (const char* tile : {"CU1 0,0 0", "B 1,0 0", "U -1,0 90", "U -1,1 90"})
        position.tiles.push_back(*read_tile(tile));
    position.figures.push_back(*read_figure("red meeple shrine 0,0", position.tiles, record.players));
    CHECK(shapes_on<Line>(page_with_figures({Game::open(record)->state(), record.players}, 88)).empty());

    position.figures.push_back(*read_figure("blue meeple monastery 1,0", position.tiles, record.players));
    const float size = GENERATE(40.F, 88.F, 200.F);
    const Page page = page_with_figures({Game::open(record)->state(), record.players}, size);
    CHECK_FALSE(shapes_on<Line>(page).empty());
    const auto texts = shapes_on<Text>(page);
    auto tags = shapes_on<Box>(page);
    std::erase_if(tags, [](const Box& box) { return box.rect.width < 10; });  // the little tile on a small tag
    REQUIRE((texts.size() == 2 && tags.size() == 2));
    CHECK((texts[0].text.starts_with('5') && texts[1].text.starts_with('7')));
    for (int side = 0; side < 2; ++side) {
        CHECK(Rect{(4 + side) * size, 4 * size, size, size}.contains(tags[side].rect.centre()));
        for (const Sprite& figure : shapes_on<Sprite>(page))
            CHECK_FALSE(
                tags[side].rect.overlaps(Rect::around(figure.rect.centre(), figure.rect.width * art::figure_body)));
    }
}

}  // namespace bastide::ui::test
