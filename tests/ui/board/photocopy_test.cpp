#include <catch2/catch.hpp>
#include <set>

#include "paint/export.hpp"
#include "record/text.hpp"
#include "ui/board/key.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/board/vignette.hpp"
#include "ui/forms/views.hpp"
#include "ui/kit/print.hpp"
#include "ui/support/driver.hpp"
#include "ui/workbench/picture.hpp"

namespace bastide::ui::test {
namespace {

Page photocopied(const View& view, Size size = a4_page) { return paper(real_fonts(), view, size, 1, Theme::photocopy); }

bool is_black_or_white(Rgba colour) { return colour.a == 0 || colour == art::rgb(0) || colour == palette::white; }

bool survives_a_copier(const Shape& shape) {
    if (const auto* text = std::get_if<Text>(&shape)) return is_black_or_white(text->colour);
    if (const auto* line = std::get_if<Line>(&shape)) return is_black_or_white(line->colour);
    if (const auto* box = std::get_if<Box>(&shape))
        return is_black_or_white(box->fill) && is_black_or_white(box->border) && !box->fill_below && box->shadow.a == 0;
    if (const auto* sprite = std::get_if<Sprite>(&shape))
        return sprite->style == art::Style::line_art && sprite->opacity == 1;
    if (const auto* tiles = std::get_if<Tiles>(&shape)) return tiles->style == art::Style::line_art;
    return std::holds_alternative<Clip>(shape);
}

}  // namespace

TEST_CASE("A full table for the photocopier has no colour, under 15% ink and under 1 MB", "[photocopy]") {
    const Game game = random_game(six_long_names(), every_box(), 4);
    const auto farmer = std::ranges::find_if(game.state().figures, [&](const PlacedFigure& figure) {
        return game.state().board.segment_of(figure.node).kind == SegmentKind::field;
    });
    REQUIRE(game.state().board.tiles().size() > 150);
    REQUIRE(farmer != game.state().figures.end());
    const workbench::PictureOptions options{"Full", true, true, game.state().board.spot_of(farmer->node), true};
    const std::vector<Scene> pages = workbench::printed_pages_of(real_fonts(), game.state(), game.players(), options);
    for (const Scene& page : pages) CHECK(std::ranges::all_of(page.shapes, survives_a_copier));

    auto fonts = paint::Fonts::load();
    REQUIRE(fonts);
    const auto pixels = paint::to_pixels(pages.front(), *fonts);
    REQUIRE(pixels);
    double ink = 0;
    int coloured = 0;
    for (const Rgba pixel : pixels->colours) {
        ink += 1 - pixel.g / 255.;
        coloured += pixel.r != pixel.g || pixel.g != pixel.b || pixel.a != 255 ? 1 : 0;
    }
    CHECK(coloured == 0);
    CHECK(ink / pixels->colours.size() > .03);
    CHECK(ink / pixels->colours.size() < .15);
    const auto pdf = paint::to_pdf(std::span(pages).first(1), *fonts);
    REQUIRE(pdf);
    CHECK(pdf->size() < 1'000'000);
    CHECK(pdf->find("/Subtype /Image") == std::string::npos);
}

TEST_CASE("A game's tiles take little ink, with no paper round them counted", "[photocopy]") {
    const float side = GENERATE(57.F, 140.F);
    const Game game = random_game(game_of(2, {}).players(), {}, 4);
    const Tableau table(game.state(), game.players());
    const Rect cells = table.bounds().inset(-0.2F);
    const Page page = photocopied(View{[&](Page& on, Rect) {
                                      draw_board(on, {cells.corner() * -side, side}, table);
                                  }},
                                  {cells.width * side, cells.height * side});
    auto fonts = paint::Fonts::load();
    REQUIRE(fonts);
    const auto pixels = paint::to_pixels(page.scene(), *fonts);
    REQUIRE(pixels);
    double ink = 0;
    for (const Rgba pixel : pixels->colours) ink += 1 - pixel.g / 255.;
    const double share = ink / side / side / static_cast<double>(game.state().board.tiles().size());
    CHECK(share > .08);
    CHECK(share < .15);
}

TEST_CASE("Each colour's figures bear a letter of their own, in every language", "[photocopy]") {
    for (Language language : all_languages) {
        const Speaking speaking(language);
        std::set<std::string> letters;
        for (Colour colour : all_colours) letters.insert(text_of(photocopied(meeple_view(colour)).scene()));
        CHECK(letters.size() == all_colours.size());
    }
}

TEST_CASE("On a photocopy, writing is white on black and black elsewhere", "[photocopy]") {
    const Page page = photocopied(View{[](Page& on, Rect) {
        pill(on, {50, 50}, "1", type::tag, palette::night, palette::gold);
        pill(on, {100, 50}, "2", type::tag, art::rgba_of(Colour::yellow), palette::white);
        on.stamp({150, 50}, "3", type::tag, palette::gold.faded(0.4F));
    }});
    std::vector<Rgba> colours;
    for (const Shape& shape : page.scene().shapes)
        if (const auto* text = std::get_if<Text>(&shape)) colours.push_back(text->colour);
    CHECK(colours == std::vector{palette::white, art::rgb(0), art::rgb(0)});
}

TEST_CASE("A key names the players and just what is on the tables", "[photocopy]") {
    const auto named = [](std::initializer_list<const Tableau*> tables) {
        const Page page = photocopied(key_view(tables), {300, 400});
        CHECK(layout_faults(page).empty());
        std::string names;
        for (const PlacedText& text : page.texts()) names += plain_text(text.text) + ';';
        return names.substr(names.find("Black;"));
    };
    Rules no_farmers;
    no_farmers.farmers = false;
    const Tableau city = vignette(no_farmers, "F 0,0 0; red meeple city E 0,0");
    const Tableau farm = vignette({}, "A 0,0 0; blue meeple field NNW 0,0");
    CHECK(named({&city}) == "Black;City;Coat of arms;");
    CHECK(named({&farm}) == "Black;Meeple;Farmer: a meeple lying in a field;Road;Monastery;");
    CHECK(named({&city, &farm}) == "Black;Meeple;Farmer: a meeple lying in a field;City;Road;Monastery;Coat of arms;");
    CHECK(!key_view({}).draw);
}

TEST_CASE("Only a presented board shows its seams", "[photocopy]") {
    const Tableau table = vignette({}, "D 0,0 0");
    for (Theme theme : {Theme::table, Theme::presentation}) {
        Page page(real_fonts(), {400, 400}, 1, theme);
        draw_board(page, {}, table);
        CHECK(std::get<Tiles>(page.scene().shapes.front()).shows_seams == page.presenting());
    }
}

}  // namespace bastide::ui::test
