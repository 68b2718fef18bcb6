#include "easel.hpp"
#include "paint/typesetter.hpp"

namespace bastide::paint::test {
namespace {

Pixels written(const std::string& text, ui::Font font = {ui::Face::serif, 24}, float scale = 1) {
    return pixels_of({{360, 70}, scale, {ui::Text{text, {20, 44}, font, black}}});
}

std::vector<std::string> texts_of_runs(std::string_view text) {
    std::vector<std::string> texts;
    for (const TextRun& run : fonts().typesetter().runs(text, ui::Face::serif)) texts.push_back(run.text);
    return texts;
}

}  // namespace

TEST_CASE("Text is as wide as it was measured") {
    const ui::Font font{GENERATE(ui::Face::serif, ui::Face::italic, ui::Face::sans, ui::Face::bold), 18};
    const float scale = GENERATE(1.0F, 1.25F);
    const std::string text = GENERATE("Clémence’s city", "3 tiles × 2 → 6 − 1", "Ада, שרה, سارة, आशा");
    const PixelRect ink = inked(written(text, font, scale));
    const float spare = (20 + fonts().width(text, font, scale)) * scale - ink.right();
    CHECK((spare > -0.01F && spare < 4.5F));
    CHECK((ink.x >= 20 * scale && ink.x < 23 * scale));
}

TEST_CASE("Letters stand on the baseline, whatever tall or foreign letters follow") {
    const ui::Font font{GENERATE(ui::Face::serif, ui::Face::italic, ui::Face::bold), GENERATE(13.5F, 25.0F)};
    const std::string text = GENERATE("H", "H    Éf", "H    E\u0301", "H    Ågj", "H    fl’(", "H    سارة");
    const ui::Clip first_letter{ui::Rect{0, 0, 20 + font.size * 0.8F, 70}};
    CAPTURE(text, font.size, index(font.face));
    CHECK(inked(pixels_of({{360, 70}, 1, {first_letter, ui::Text{text, {20, 44}, font, black}}}), 100).bottom() == 44);
}

TEST_CASE("Letters that a face lacks come from another font") {
    const std::string letter = GENERATE("ש", "س", "आ", "ก", "♞");
    const std::vector<TextRun> runs = fonts().typesetter().runs("A" + letter, ui::Face::serif);
    REQUIRE(runs.size() == 2);
    CHECK(runs[1].text == letter);
    CHECK(runs[1].font != runs[0].font);
    CHECK(!inked(written(letter)).empty());
}

TEST_CASE("A right-to-left name reads from the right, and what follows it stays after it") {
    CHECK(texts_of_runs("To שרה לוי: 12") == std::vector<std::string>{"To ", "לוי", " ", "שרה", ": ", "12"});
    CHECK(texts_of_runs("שרה 12, לוי 7") == std::vector<std::string>{"שרה", " ", "12", ", ", "לוי", " ", "7"});
    const Pixels word = written("לוו");
    const PixelRect ink = inked(word, 100);
    int tallest_column = ink.x;
    while (word.at(tallest_column, ink.y).a < 100) ++tallest_column;
    CHECK(tallest_column > ink.x + ink.width / 3);  // Only its first letter is tall.
}

TEST_CASE("Arabic letters join") {
    const ui::Font font{ui::Face::sans, 30};
    CHECK(fonts().width("ببب", font, 1) < 2.5F * fonts().width("ب", font, 1));
}

TEST_CASE("Any bytes are plain text") {
    CHECK(same(written("E\u0301"), written("É")));
    CHECK(same(written("a\x1B[1m\n"), written("a [1m ")));
    CHECK(same(written(std::string("a\0b", 3)), written("a b")));
    CHECK(same(written("a\xFF"), written("a\uFFFD")));
    CHECK(!inked(written("😀")).empty());
    CHECK(fonts().width("", {}, 1) == 0);
    CHECK(fonts().width(std::string(100'000, 'x'), {}, 1) == fonts().width(std::string(longest_line, 'x'), {}, 1));
}

TEST_CASE("Without its fonts the game says what to install", "[.][without-fonts]") {
    const auto loaded = Fonts::load();
    REQUIRE(!loaded);
    CHECK_THAT(loaded.error(), Catch::Contains("EB Garamond") && Catch::Contains("fonts-ebgaramond"));
}

}  // namespace bastide::paint::test
