#include <random>

#include "easel.hpp"
#include "paint/pdf_text.hpp"
#include "ui/words/isolates.hpp"

namespace bastide::paint::test {
namespace {

Pixels written(const std::string& text, ui::Font font = {ui::Face::serif, 24}, float scale = 1) {
    return pixels_of({{360, 70}, scale, {ui::Text{text, {20, 44}, font, black}}});
}

std::vector<ShapedRun> runs_in(std::string_view text, ui::Face face = ui::Face::serif) {
    return fonts().typesetter().lay_out(text, face, type_size({}, 1));
}

std::vector<std::string> texts_of_runs(std::string_view text) {
    std::vector<std::string> texts;
    for (const TextRun& run : runs_in(text)) texts.push_back(run.text);
    return texts;
}

bool has_colour(const Pixels& pixels) {
    return std::ranges::any_of(pixels.colours,
                               [](Rgba each) { return each.a > 200 && std::abs(each.r - each.b) > 40; });
}

constexpr std::array every_face{ui::Face::serif, ui::Face::italic, ui::Face::sans, ui::Face::bold};

}  // namespace

TEST_CASE("Text is as wide as it was measured") {
    const ui::Font font{GENERATE(ui::Face::serif, ui::Face::italic, ui::Face::sans, ui::Face::bold), 18};
    const float scale = GENERATE(1.0F, 1.25F);
    const std::string text =
        GENERATE("Clémence’s city", "3 tiles × 2 → 6 − 1", "Ада, שרה, سارة, आशा", "Zoë 🦊", "🐉 Œil\u202F!");
    const PixelRect ink = inked(written(text, font, scale));
    const float spare = (20 + fonts().width(text, font, scale)) * scale - ink.right();
    CAPTURE(text, index(font.face), scale, spare, ink.x);
    CHECK((spare > -3.5F && spare < 4.5F));  // Ink may reach past the last letter's width, as an italic's does.
    CHECK((ink.x >= 20 * scale - 1 && ink.x < 23 * scale));
}

TEST_CASE("On the screen each letter is where a PDF has it, however long the line and whatever it starts with") {
    const ui::Font font{GENERATE(from_range(every_face)), GENERATE(13.25F, 20.0F, 47.0F)};
    const std::string text =
        GENERATE("fjord", "jetzt", "12 fields", "AVATAR’s office, by the way, is a fine long way off") +
        std::string(" H");
    const ui::Text line{text, {40, 70}, font, black};
    const PixelRect on_screen = inked(pixels_of({{1600, 100}, 1, {line}}), 60);

    const CairoSurface page(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
    const CairoContext pen(cairo_create(page.get()));
    write_text(pen.get(), fonts().typesetter(), line);
    double left = 0, top = 0, width = 0, height = 0;
    cairo_recording_surface_ink_extents(page.get(), &left, &top, &width, &height);
    CAPTURE(text, index(font.face), font.size);
    CHECK(on_screen.x == Approx(left).margin(2));
    CHECK(on_screen.right() == Approx(left + width).margin(2));
}

TEST_CASE("Letters stand on the baseline, whatever tall or foreign letters follow") {
    const ui::Font font{GENERATE(ui::Face::serif, ui::Face::italic, ui::Face::bold), GENERATE(13.5F, 25.0F)};
    const std::string text = GENERATE("H", "H    Éf", "H    E\u0301", "H    Ågj", "H    ÄÖÜ", "H    À „ß“", "H    🦊",
                                      "H    fl’(", "H    سارة");
    const ui::Clip first_letter{ui::Rect{0, 0, 20 + font.size * 0.8F, 70}};
    CAPTURE(text, font.size, index(font.face));
    CHECK(inked(pixels_of({{360, 70}, 1, {first_letter, ui::Text{text, {20, 44}, font, black}}}), 100).bottom() == 44);
}

TEST_CASE("Letters that a face lacks come from another font") {
    const std::string letter = GENERATE("ש", "س", "आ", "ก", "♞");
    const std::vector<ShapedRun> runs = runs_in("A" + letter, ui::Face::serif);
    REQUIRE(runs.size() == 2);
    CHECK(runs[1].text == letter);
    CHECK(runs[1].font != runs[0].font);
    CHECK(!inked(written(letter)).empty());
}

TEST_CASE("An isolated name moves nothing round it") {
    using Texts = std::vector<std::string>;
    using ui::isolated;
    CHECK(texts_of_runs("To " + isolated("שרה לוי") + ": 12") == Texts{"To ", "לוי", " ", "שרה", ": ", "12"});
    CHECK(texts_of_runs(isolated("שרה") + " 12, " + isolated("לוי") + " 7") ==
          Texts{"שרה", " ", "12", ", ", "לוי", " ", "7"});
    CHECK(texts_of_runs(isolated("שרה 2!") + " 7") == Texts{"!", "2", " ", "שרה", " ", "7"});
    CHECK(texts_of_runs(isolated("שרה") + isolated("לוי")) == Texts{"שרה", "לוי"});
    CHECK(fonts().width(isolated("שרה"), {}, 1) == fonts().width("שרה", {}, 1));
}

TEST_CASE("Any mixture of scripts, brackets and isolates keeps each of its characters") {
    const std::vector<std::string_view> pieces{
        ui::isolate_start, ui::isolate_end, "ש", "س", "a", "1", "٢", " ", "(", ")", ","};
    std::mt19937 dice(7);
    for (int round = 0; round < 500; ++round) {
        std::string text, visible, shown;
        for (auto count = dice() % 300; count > 0; --count) {
            const std::size_t piece = dice() % (round % 10 == 0 ? 3 : pieces.size());
            text += pieces[piece];
            if (piece >= 2) visible += pieces[piece];
        }
        for (const std::string& run : texts_of_runs(text)) shown += run;
        std::ranges::sort(visible);
        std::ranges::sort(shown);
        REQUIRE(shown == visible);
    }
}

TEST_CASE("Right-to-left text reads from the right, with its numbers where Unicode has them") {
    CHECK(texts_of_runs("שלום 12") == std::vector<std::string>{"12", " ", "שלום"});
    CHECK(texts_of_runs("To שרה לוי.") == std::vector<std::string>{"To ", "לוי", " ", "שרה", "."});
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
    CHECK(fonts().width("", {}, 1) == 0);
    CHECK(fonts().width(std::string(100'000, 'x'), {}, 1) == fonts().width(std::string(longest_line, 'x'), {}, 1));
}

TEST_CASE("A name is shown as it is spelt, whatever it would mean elsewhere") {
    CHECK(texts_of_runs("%s{} ../x <b>&amp;") == std::vector<std::string>{"%s{} ../x <b>&amp;"});
    CHECK(texts_of_runs("\x1B[mAda\u2028") == std::vector<std::string>{" [mAda "});
}

TEST_CASE("Marks of direction turn nothing round") {
    // U+200F, U+061C, U+202E and U+2067.
    const std::string mark = GENERATE(as<std::string>{}, "\xE2\x80\x8F", "\xD8\x9C",
                                      std::string{'\xE2', '\x80', '\xAE'}, std::string{'\xE2', '\x81', '\xA7'});
    CHECK(texts_of_runs(mark + "(!" + mark + "Ada") == std::vector<std::string>{"(!Ada"});
}

TEST_CASE("An emoji is one picture in its own colours, at the size of its line") {
    const std::string emoji = GENERATE("😀", "❤\uFE0F", "👍🏽", "👩\u200D🚒", "🇫🇷", "1\uFE0F\u20E3");
    const float size = GENERATE(14.0F, 36.0F);
    CAPTURE(emoji, size);
    const Pixels pixels = written(emoji, {ui::Face::serif, size});
    CHECK(has_colour(pixels));
    const PixelRect ink = inked(pixels, 100);
    CHECK((ink.width > 0.7F * size && ink.width < 1.1F * size));
    CHECK((ink.y > 44 - size && ink.bottom() < 44 + size / 3));
}

TEST_CASE("A sign stays in the colour of its text unless it asks to be an emoji, and an emoji fades with its text") {
    CHECK(!has_colour(written("❤ © ♞ 1")));
    const Pixels faded = pixels_of({{80, 70}, 1, {ui::Text{"😀", {20, 44}, {}, black.faded(0.5F)}}});
    CHECK(!inked(faded, 120).empty());
    CHECK(inked(faded, 130).empty());
}

TEST_CASE("Each face has the letters, marks and spaces of German and French itself") {
    const ui::Font font{GENERATE(from_range(every_face)), 40};
    CAPTURE(index(font.face));
    const std::string text = "äöüßÄÖÜéèêçœÉÀ«\u00A0»„“’×\u202F?";
    const std::vector<ShapedRun> runs = runs_in(text, font.face);
    REQUIRE(runs.size() == 1);
    CHECK(runs[0].text == text);
    const auto gap = [&](const std::string& space) {
        return fonts().width("n" + space + "n", font, 1) - fonts().width("nn", font, 1);
    };
    CHECK((gap("\u00A0") > gap(" ") / 2 && gap("\u00A0") <= gap(" ")));
    CHECK((gap("\u202F") > 2 && gap("\u202F") <= gap(" ")));
    CHECK(inked(written("\u00A0\u202F", font)).empty());
}

TEST_CASE("A line wider than any image still shows its start") {
    const ui::Font font{ui::Face::bold, 64};
    const std::string line(longest_line, 'W');
    REQUIRE(fonts().width(line, font, 1) > Image::longest_side);
    CHECK(!inked(written(line, font)).empty());
}

TEST_CASE("With no font installed every face can be read, and what none has is a sign", "[.][without_fonts]") {
    const ui::Font font{GENERATE(from_range(every_face)), 24};
    const std::string text = "Zoë\u202F: 12 × 3";
    CHECK(inked(written(text, font)).width > 80);
    CHECK(same(written("李😀", font), written("\uFFFD\uFFFD", font)));
    CHECK(to_pdf(std::vector<ui::Scene>{{{200, 70}, 1, {ui::Text{text + "😀", {20, 44}, font, black}}}}, fonts()));
}

}  // namespace bastide::paint::test
