#include "easel.hpp"

namespace bastide::paint::test {

TEST_CASE("A PDF holds line art as paths, and a tile that is used again costs little", "[line art]") {
    const auto pdf_of_cities = [](int count) {
        ui::Tiles tiles{.grid = {{}, 57}, .style = art::Style::line_art};
        for (int at = 0; at < count; ++at) {
            tiles.tiles.push_back({shifted({}, at % 5, at / 5), picture_of("C")});
            tiles.tiles.back().picture.copy = static_cast<std::uint8_t>(at);
        }
        const auto pdf = to_pdf(std::vector<ui::Scene>{{{300, 300}, 1, {tiles}}}, fonts());
        REQUIRE(pdf);
        CHECK(occurrences(*pdf, "/Subtype /Image") == 0);
        return pdf->size();
    };
    CHECK(pdf_of_cities(25) < 2 * pdf_of_cities(1));
}

TEST_CASE("Seams are dark lines between tiles, and change nothing else", "[seams]") {
    ui::Tiles tiles = monasteries({{10, 10}, 88}, 2);
    const Pixels plain = pixels_of({{200, 200}, 1, {tiles}});
    tiles.shows_seams = true;
    const Pixels seamed = pixels_of({{200, 200}, 1, {tiles}});
    int faint = 0, stray = 0;
    for (int y = 0; y < 200; ++y)
        for (int x = 0; x < 200; ++x) {
            const bool is_seam =
                std::min(x, y) >= 10 && std::max(x, y) < 186 && (x == 97 || x == 98 || y == 97 || y == 98);
            faint += is_seam && seamed.at(x, y).g > plain.at(x, y).g / 2 ? 1 : 0;
            stray += !is_seam && seamed.at(x, y) != plain.at(x, y) ? 1 : 0;
        }
    CHECK(faint == 0);
    CHECK(stray == 0);
}

}  // namespace bastide::paint::test
