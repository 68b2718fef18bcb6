// The built-in fonts, and each way in which a system can answer for what they lack.
#include <filesystem>
#include <fstream>
#include <set>

#include "easel.hpp"
#include "paint/built_in_fonts.hpp"
#include "paint/typesetter.hpp"

namespace bastide::paint::test {
namespace {

std::string bytes_in(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

struct OfferedFonts : SystemFonts {
    explicit OfferedFonts(std::vector<FontFile> offered) : files(std::move(offered)) {}
    std::vector<FontFile> fonts_for(std::u32string_view, ui::Face, Colouring) override { return files; }
    std::vector<FontFile> files;
};

struct ForbiddenFonts : SystemFonts {
    std::vector<FontFile> fonts_for(std::u32string_view characters, ui::Face, Colouring) override {
        FAIL_CHECK("The system was asked for " << utf8_of(characters));
        return {};
    }
};

/// Like a browser. It draws each character as a square of half an em on the baseline, and a fox in blue.
struct SquareCanvas : SystemFonts {
    std::optional<float> width_of(const Phrase& phrase) override {
        return characters_of(phrase.text).size() * phrase.em / 2;
    }
    void draw(const Phrase& phrase, ui::Point baseline, const Image& image) override {
        drawn.emplace_back(phrase.text, phrase.right_to_left);
        const CairoContext pen = image.pen();
        set_colour(pen.get(), phrase.text == "🦊" ? blue : white);
        cairo_rectangle(pen.get(), baseline.x, baseline.y, *width_of(phrase), -phrase.em / 2);
        cairo_fill(pen.get());
    }
    std::vector<std::pair<std::string, bool>> drawn;
};

Fonts fonts_with(std::unique_ptr<SystemFonts> system) { return std::move(*Fonts::load(std::move(system))); }

ui::Scene line_of(const std::string& text, Rgba colour = black) {
    return {{200, 70}, 1, {ui::Text{text, {20, 44}, {ui::Face::serif, 20}, colour}}};
}

/// The same tables, uncompressed, in the wrapping that web pages use. FreeType reads it, and HarfBuzz does not.
std::string as_woff(const std::string& font) {
    const auto word = [](std::size_t value) {
        return std::string{char(value >> 24), char(value >> 16), char(value >> 8), char(value)};
    };
    const auto word_at = [&](std::size_t at) {
        std::size_t value = 0;
        for (const unsigned char byte : font.substr(at, 4)) value = value << 8 | byte;
        return value;
    };
    const std::size_t count = word_at(4) >> 16, start = 44 + 20 * count;
    std::string directory, tables;
    for (std::size_t entry = 12; entry < 12 + 16 * count; entry += 16) {
        const std::size_t length = word_at(entry + 12);
        directory += font.substr(entry, 4) + word(start + tables.size()) + word(length) + word(length) +
                     font.substr(entry + 4, 4);
        tables += font.substr(word_at(entry + 8), length);
        tables.resize((tables.size() + 3) / 4 * 4);
    }
    return "wOFF" + font.substr(0, 4) + word(start + tables.size()) + word(count << 16) +
           word(12 + 16 * count + tables.size()) + std::string(24, '\0') + directory + tables;
}

}  // namespace

TEST_CASE("Each face has every sign of the interface, the lessons and the catalogues built in") {
    std::set<char32_t> signs;
    for (const char* folder : {"src", "assets", "po"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 std::filesystem::path(BASTIDE_TESTS_FOLDER) / ".." / folder)) {
            if (!std::set<std::filesystem::path>{".cpp", ".hpp", ".lesson", ".bastide", ".po"}.contains(
                    entry.path().extension()))
                continue;
            // It looks for its signs in a teacher's text, and shows none of them.
            if (entry.path().filename() == "line_breaks.cpp") continue;
            std::ifstream file(entry.path());
            for (std::string word; file >> word;) {
                if (std::ranges::all_of(word, [](unsigned char byte) { return byte < 128; })) continue;
                for (const char32_t sign : characters_of(word)) signs.insert(sign);
            }
        }
    }
    REQUIRE(signs.contains(U'×'));
    for (char32_t sign = '!'; sign <= '~'; ++sign) signs.insert(sign);
    for (const ui::Face face : {ui::Face::serif, ui::Face::italic, ui::Face::sans, ui::Face::bold}) {
        const Typeface own(built_in_font(face)), supplement(built_in_supplement(face));
        for (const char32_t sign : signs) {
            INFO(utf8_of({&sign, 1}) << " in face " << index(face));
            // HarfBuzz makes up the narrow space.
            CHECK((sign == 0x202F || own.can_show({&sign, 1}, Colouring::plain) ||
                   supplement.can_show({&sign, 1}, Colouring::plain)));
        }
    }
}

TEST_CASE("Names in Latin, Greek and Cyrillic ask nothing of the system") {
    const Fonts own = fonts_with(std::make_unique<ForbiddenFonts>());
    const ui::Face face = GENERATE(ui::Face::serif, ui::Face::italic, ui::Face::sans, ui::Face::bold);
    CHECK(own.width("Łukasz Ștefan Nguyễn Əli Þóra Kɔfi Ɛsi Ọlá Hawaiʻi Σοφία Ґанна Ђорђе Әлия 12 € → \xFF", {face},
                    1) > 0);
}

TEST_CASE("A system may give a font by its path or as bytes, and one that can't be used changes nothing") {
    const std::vector<FontFile> installed = system_fonts()->fonts_for(U"ש", ui::Face::serif, Colouring::plain);
    REQUIRE(!installed.empty());
    const std::string bytes = bytes_in(installed[0].name);
    int reads = 0;
    const FontFile in_memory{"Hebrew", installed[0].index, [&] { return ++reads, bytes; }};
    std::vector<FontFile> offered{{"no such file"},
                                  {"web font", 0, [&] { return as_woff(bytes); }},
                                  {"cut short", 0, [&] { return bytes.substr(0, 400); }},
                                  {"Latin only", 0, [] { return std::string(built_in_font(ui::Face::sans)); }}};
    Fonts useless = fonts_with(std::make_unique<OfferedFonts>(offered));
    CHECK(same(*to_pixels(line_of("ש"), useless), pixels_of(line_of("\uFFFD"))));

    offered.push_back(GENERATE(false, true) ? in_memory : installed[0]);
    Fonts given = fonts_with(std::make_unique<OfferedFonts>(offered));
    CHECK(same(*to_pixels(line_of("A שרה"), given), pixels_of(line_of("A שרה"))));
    CHECK(to_pdf(std::vector{line_of("A שרה")}, given));
    CHECK(reads == (offered.back().read ? 1 : 0));
}

TEST_CASE("A system that gives no fonts may draw whole runs itself") {
    auto owned = std::make_unique<SquareCanvas>();
    const SquareCanvas& canvas = *owned;
    Fonts drawing = fonts_with(std::move(owned));

    SECTION("it is asked only for what is not built in, in reading order") {
        REQUIRE(to_pixels(line_of("Zoë 李白 سارة"), drawing));
        CHECK(canvas.drawn == std::vector<std::pair<std::string, bool>>{{"李白", false}, {"سارة", true}});
    }
    SECTION("letters take their place and the colour of their text") {
        CHECK(drawing.width("李白", {ui::Face::serif, 20}, 1) == 20);
        const Pixels pixels = *to_pixels(line_of("李白", red), drawing);
        const PixelRect ink = inked(pixels);
        CHECK(std::array{ink.x, ink.y, ink.width, ink.height} == std::array{20, 34, 20, 10});
        CHECK(pixels.at(25, 40) == red);
    }
    SECTION("an emoji keeps its own") { CHECK(to_pixels(line_of("🦊", red), drawing)->at(22, 42) == blue); }
    SECTION("a PDF stores a picture once for each colour") {
        const auto pdf =
            to_pdf(std::vector{line_of("李白", red), line_of("李白", red), line_of("李白", blue)}, drawing);
        REQUIRE(pdf);
        CHECK(occurrences(*pdf, "/Width 96\n") == 2);
    }
}

}  // namespace bastide::paint::test
