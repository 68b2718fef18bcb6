#include <bit>
#include <catch2/catch.hpp>

#include "ui/app/screens.hpp"
#include "ui/board/vignette.hpp"
#include "ui/help/chapters.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {
namespace {

bool help_mentions(const Rules& rules, std::string_view words) {
    std::string all;
    for (const Chapter& chapter : help_chapters(rules)) {
        for (const TableRow& row : chapter.table)
            for (const char* cell : row) all += say(cell) + '\n';
        for (const Passage& passage : chapter.passages) all += passage.heading + '\n' + passage.text + '\n';
    }
    return all.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("The help gives the rules of this game and no others", "[help]") {
    for (const char* word : {"farmer", "river", "abbot", "cathedral", "builder", "dragon", "fairy"}) {
        INFO(word);
        CHECK(help_mentions(everything(), word));
        CHECK_FALSE(help_mentions({.farmers = false}, word));
    }
    CHECK(help_mentions({}, "cloister"));
    CHECK(help_mentions({.unplaceable = Unplaceable::put_back}, "back in the bag"));
    CHECK_FALSE(help_mentions({}, "back in the bag"));
    CHECK(help_mentions({.expansions = {Expansion::river}}, "Rule 2 is Bastide’s way"));
    CHECK_FALSE(help_mentions({.farmers = false, .expansions = {Expansion::traders_builders}}, "field that holds"));
}

TEST_CASE("The help of a solo game states none of the rules that solo replaces", "[help]") {
    const Rules solo{.farmers = false, .solo = true};
    for (const char* words : {"seven", "youngest", "if you wish", "highest total wins", "whoever holds it"}) {
        INFO(words);
        CHECK(help_mentions({}, words));
        CHECK_FALSE(help_mentions(solo, words));
    }
    CHECK(help_mentions(solo, "lowest of the three totals"));
}

TEST_CASE("Both rivers share one chapter, and the Count's tells only of what is in play", "[help]") {
    const auto chapters = help_chapters({.expansions = {Expansion::river, Expansion::river_2}});
    CHECK(std::ranges::count(chapters, "Both rivers", &Chapter::title) == 1);
    CHECK(chapters.size() == help_chapters({}).size() + 1);
    for (const char* word : {"farmer", "dragon", "shrine", "abbot", "spring", "builder"})
        CHECK_FALSE(help_mentions({.farmers = false, .expansions = {Expansion::count}}, word));
    CHECK(help_mentions({.expansions = {Expansion::count, Expansion::princess_dragon}}, "two inner tiles"));
}

TEST_CASE("The help's sums follow the edition", "[help]") {
    const auto [edition, sum] =
        GENERATE(table<Edition, std::string>({{Edition::first, "× 4 = 8"}, {Edition::third, "× 3 = 6"}}));
    Driver driver;
    driver.open(help_screen({.edition = edition}));
    driver.press("farmers");
    CHECK(driver.shows(sum));
}

TEST_CASE("Every scene of the help can be laid with the tiles of its game", "[help]") {
    for (unsigned boxes = 0; boxes < 1U << all_expansions.size(); ++boxes) {
        if (std::popcount(boxes) > 2 && std::popcount(boxes) < std::ssize(all_expansions)) continue;
        Rules rules;
        for (Expansion expansion : all_expansions)
            if ((boxes >> index(expansion) & 1U) != 0) rules.expansions.add(expansion);
        for (const Chapter& chapter : help_chapters(rules))
            for (const Passage& passage : chapter.passages) {
                INFO(passage.scene);
                CHECK(vignette(rules, passage.scene).tiles().empty() == !passage.pictures.empty());
            }
    }
}

TEST_CASE("Every chapter fits, and the Down key reads through them all", "[help]") {
    Rules rules{.edition = Edition::first, .farmers = false, .solo = true};
    if (GENERATE(false, true)) {
        rules = {.edition = Edition::first};
        for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
    }
    Driver driver;
    driver.open(help_screen(rules));
    for (const Chapter& chapter : help_chapters(rules)) {
        for (int tries = 0; tries < 20 && driver.page().attention().focused != chapter.id; ++tries)
            driver.key(Key::down);
        REQUIRE(driver.page().attention().focused == chapter.id);
        check_layout(driver);
    }
    driver.key(Key::f1);
    CHECK(driver.has("new game"));
}

}  // namespace bastide::ui::test
