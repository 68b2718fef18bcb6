#include <catch2/catch.hpp>
#include <random>

#include "record/text.hpp"
#include "ui/kit/page.hpp"
#include "ui/words/isolates.hpp"

namespace bastide::ui::test {
namespace {

/// A unit for each character that shows.
struct Typewriter : TextMeasure {
    float width(std::string_view text, Font, float) const override {
        std::size_t count = character_starts(text).size() - 1;
        for (const std::string_view mark : {isolate_start, isolate_end})
            for (auto at = text.find(mark); at != text.npos; at = text.find(mark, at + 1)) --count;
        return static_cast<float>(count);
    }
};

using Rows = std::vector<std::string>;

Rows typed_in(std::string_view text, float columns) {
    const Typewriter typewriter;
    return Page(typewriter, {100, 100}, 1).wrapped(text, {}, columns);
}

}  // namespace

TEST_CASE("Lines break where Unicode allows", "[wrapping]") {
    CHECK(typed_in("one two  three", 7) == Rows{"one two", "three"});
    CHECK(typed_in("one\n\ntwo\n", 7) == Rows{"one", "", "two"});
    CHECK(typed_in("par vous-même", 10) == Rows{"par vous-", "même"});
    CHECK(typed_in("at 0,-1 now", 6) == Rows{"at", "0,-1", "now"});
    CHECK(typed_in("à qui\u00A0? Ben’s", 6) == Rows{"à", "qui\u00A0?", "Ben’s"});
    CHECK(typed_in("Ada 李白。杜甫", 6) == Rows{"Ada 李", "白。杜甫"});
    CHECK(typed_in("a 👩\u200D🚒👍🏽", 3) == Rows{"a 👩\u200D🚒", "👍🏽"});
}

TEST_CASE("A calculation stays on one line if one can hold it", "[wrapping]") {
    CHECK(typed_in("So 3 × 2 = 6. Or 1/2 + 1/4", 10) == Rows{"So", "3 × 2 = 6.", "Or", "1/2 + 1/4"});
    CHECK(typed_in("So 3 × 2 = 6.", 9) == Rows{"So 3 × 2", "= 6."});
}

TEST_CASE("A longer calculation breaks only before a sign that parts its terms", "[wrapping]") {
    CHECK(typed_in("3 tiles × 2 = 6", 13) == Rows{"3 tiles × 2", "= 6"});
    CHECK(typed_in("6 tiles × 2 + 2 coats of arms × 2 = 16", 26) == Rows{"6 tiles × 2", "+ 2 coats of arms × 2 = 16"});
    CHECK(typed_in("1 für das Kloster + 8 Nachbarn · 1 = 9", 32) == Rows{"1 für das Kloster", "+ 8 Nachbarn · 1 = 9"});
    CHECK(typed_in("It is double: 2 × (tiles + arms).", 20) == Rows{"It is double:", "2 × (tiles + arms)."});
    CHECK(typed_in("2 coats of arms × 2", 17) == Rows{"2 coats of", "arms × 2"});
}

TEST_CASE("A word wider than the line is broken between its characters", "[wrapping]") {
    CHECK(typed_in("a Clémence b", 3) == Rows{"a", "Clé", "men", "ce", "b"});
    CHECK(typed_in("ab  c", 0) == Rows{"a", "b", "c"});
}

TEST_CASE("Wrapping any bytes loses nothing but spaces, and leaves no line too wide", "[wrapping]") {
    const std::array pieces{"a", "é",   " ",   " ", "\n",   "-",        "李", "🦊",
                            "(", " + ", " × ", "1", "\xFF", "\xE2\x80", "\r", "\u00A0"};
    const auto printing = [](std::string text) {
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
        return text;
    };
    std::mt19937 dice(7);
    for (int round = 0; round < 1000; ++round) {
        std::string text, kept;
        for (auto count = dice() % 30; count > 0; --count) text += pieces[dice() % pieces.size()];
        const auto columns = static_cast<float>(1 + dice() % 8);
        for (const std::string& row : typed_in(text, columns)) {
            REQUIRE(Typewriter().width(row, {}, 1) <= columns);
            kept += row;
        }
        REQUIRE(printing(kept) == printing(text));
    }
}

TEST_CASE("Only what runs from right to left is isolated, and only once", "[wrapping]") {
    CHECK(isolated("Zoë 李 12 \xFF") == "Zoë 李 12 \xFF");
    const std::string name = GENERATE("שרה", "Ada س", "١٢");
    CHECK(isolated(name) == std::string(isolate_start).append(name).append(isolate_end));
    CHECK(isolated(isolated(name) + ", Ben") == isolated(name) + ", Ben");
}

TEST_CASE("A name that is broken over two lines is isolated on both", "[wrapping]") {
    const Rows rows = typed_in("For " + isolated("שרה לוי") + " 12", 8);
    CHECK(rows == Rows{"For " + std::string(isolate_start) + "שרה", isolated("לוי") + " 12"});
}

}  // namespace bastide::ui::test
