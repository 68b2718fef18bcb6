#include <catch2/catch.hpp>
#include <memory>

#include "ai/evaluation/judge.hpp"
#include "record/notation.hpp"
#include "support/sweep.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/review/review_words.hpp"
#include "ui/support/driver.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui::test {

TEST_CASE("A review's headings say where two moves differ", "[advice]") {
    const Game game = game_of(2, {});
    const auto heading = [&](const char* tile, const char* figure, const char* other_tile, const char* other_figure) {
        return label_beside(game.state(), {*read_move(tile), *read_move(figure)},
                            {*read_move(other_tile), *read_move(other_figure)});
    };
    CHECK(heading("place U 1,0 0", "pass", "place U -1,0 0", "pass") == "No meeple, tile further east");
    CHECK(heading("place E 0,1 180", "pass", "place E 0,1 90", "pass") == "No meeple, tile turned to the right");
    CHECK(heading("place H 0,1 90", "meeple city W", "place H 0,1 90", "meeple city E") ==
          "Knight in the city, at the west side");
    CHECK(heading("place H 0,1 90", "meeple city W", "place H 0,1 90", "pass") == "Knight in the city");
}

TEST_CASE("No reason calls a shrine a monastery", "[advice]") {
    using Kind = ai::Ground::Kind;
    const Game game = game_of(2, {});
    for (std::size_t number = 0; number <= index(ai::Ground::last_kind); ++number) {
        const auto kind = static_cast<Kind>(number);
        if (!ai::features_of(kind).has(SegmentKind::monastery) || kind == Kind::pays_nothing) continue;
        const std::string text = describe({kind, SegmentKind::monastery, {seat(1)}, 9, 1, 2, true}, game.players());
        CAPTURE(text);
        CHECK(text.find("shrine") != std::string::npos);
        if (kind != Kind::sends && kind != Kind::challenges && kind != Kind::risks_challenge)
            CHECK(text.find("monastery") == std::string::npos);
    }
}

TEST_CASE("A solo review speaks of no leader, and compares no colours", "[advice]") {
    const Game game = random_game({{"Red"}, {"Blue", Colour::blue}, {"Yellow", Colour::yellow}}, {.solo = true}, 1);
    const std::string text = review_text(game, ai::review(game, {.simulations = 5}).value());
    CAPTURE(text);
    CHECK(text.find("All three colours: luck") != std::string::npos);
    for (const char* words : {"ahead", "the lead", "favoured", "played best", "Red: luck", "away"})
        CHECK(text.find(words) == std::string::npos);
}

TEST_CASE("Three reasons are told at most, and a drawback is among them if there is one", "[advice]") {
    using Kind = ai::Ground::Kind;
    const ai::Hint hint{{},
                        {{Kind::second_tile},
                         {Kind::second_tile},
                         {.kind = Kind::goods, .count = 2},
                         {Kind::fairy},
                         {Kind::finishes_for_rivals, SegmentKind::city, {seat(1)}, 20},
                         {Kind::traps_own}}};
    const Game game = game_of(2, {});
    CHECK(reasons_of(game.state(), hint, game.players()) ==
          "Your builder earns you a second tile. Brings you 2 goods. Finishes Ben’s city, which scores 20.");
}

TEST_CASE("Reasons tell what a new meeple claims, and what the last tile pays", "[advice]") {
    const Game game = game_of(2, {});
    State state = game.state();
    const auto told = [&](const char* tile, const char* figure) {
        const ai::Choice choice{*read_move(tile), *read_move(figure)};
        return each_reason_of(state, {choice, ai::grounds_for(state, choice)}, game.players()).front();
    };
    CHECK(told("place E 0,-1 180", "meeple city S") ==
          "Claims and finishes a city: 4, and your meeple comes straight back.");
    CHECK(told("place B 0,1 0", "meeple monastery") ==
          "Claims a monastery that already has 2 of its 9 tiles: 9 once it is surrounded.");
    state.stops_at = 2;
    CHECK(told("place B 0,1 0", "meeple monastery") == "Claims a monastery, which pays 2 in the final scoring.");
}

TEST_CASE("A gap that a road and a city run into is told once", "[advice]") {
    using Kind = ai::Ground::Kind;
    const Game game = game_of(2, {});
    const ai::Hint hint{
        {}, {{Kind::hinders, SegmentKind::city, {seat(1)}, 0, 3}, {Kind::hinders, SegmentKind::road, {seat(1)}, 0, 3}}};
    CHECK(reasons_of(game.state(), hint, game.players()) == "Only 3 tiles in the bag fit a gap at Ben’s city.");
}

TEST_CASE("A trap is not followed by a lesser block of another city of the same rival", "[advice]") {
    using Kind = ai::Ground::Kind;
    const Game game = game_of(2, {});
    const ai::Hint hint{
        {}, {{Kind::traps, SegmentKind::city, {seat(1)}}, {Kind::hampers, SegmentKind::city, {seat(1)}, 0, 19, 35}}};
    CHECK(reasons_of(game.state(), hint, game.players()) == "No tile left can finish Ben’s city.");
}

TEST_CASE("No two choices on one table get the same heading, in any language", "[advice]") {
    Rules rules{.solo = GENERATE(false, true)};
    if (!rules.solo)
        for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
    const Game game = random_game({{"Ada"}, {"Ben", Colour::blue}, {"Cy", Colour::yellow}}, rules, 5);
    const auto judge = std::make_unique<ai::Judge>();
    for (std::size_t moment = 0; moment < game.now(); moment += sweep(1U, 5U)) {
        const State& state = game.state(moment);
        if (state.turn.step == Step::figure) continue;
        const Speaking speaking(all_languages[moment % all_languages.size()]);
        const std::vector<ai::Option>& options = judge->options(state, game.record().moves[moment].tile);
        // Choices that are near in the list are the most alike; the rest are sampled.
        for (std::size_t one = moment % 3; one < std::min<std::size_t>(options.size(), 40); one += 3) {
            for (std::size_t apart : {1, 2, 3, 37}) {
                const ai::Choice& first = options[one].choice;
                const ai::Choice& second = options[(one + apart) % options.size()].choice;
                if (first != second) REQUIRE(label_beside(state, first, second) != label_beside(state, second, first));
            }
        }
    }
}

}  // namespace bastide::ui::test
