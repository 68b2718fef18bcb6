#include "ai/opponent.hpp"
#include "ai/puzzles/idea.hpp"
#include "record/deal.hpp"
#include "support/sweep.hpp"
#include "thinking.hpp"

namespace bastide::test {
namespace {

std::string theme_word(const Table& table, const ai::Choice& best, const std::optional<ai::Choice>& instead = {}) {
    const std::optional<ai::Idea> idea = ai::idea_of(table.state(), best, instead);
    return std::string(idea ? ai::word_for(idea->theme) : "none");
}

bool is_idea_about(const Table& table, const ai::Choice& best, const char* spot) {
    const Board& board = table.state().board;
    return board.feature_at(ai::idea_of(table.state(), best).value().feature.value()) ==
           board.feature_at(table.spot(spot));
}

constexpr const char* roads_only = "U U U U U U V V V V V V";

}  // namespace

TEST_CASE("A small city claimed as it is finished is quick points, and a plain extension has no theme", "[ideas]") {
    const Table table;
    const ai::Choice quick = choice_of("place E 0,-1 180", "meeple city S");
    CHECK(theme_word(table, quick) == "quick-points");
    CHECK(is_idea_about(table, quick, "city N 0,0"));
    CHECK(theme_word(table, choice_of("place F 0,-1 90", "meeple city S")) == "none");
}

TEST_CASE("Joining a rival's city is sneaking in, and finishing one's own before that is defending", "[ideas]") {
    const Table table(city_to_break_into("G E E E N N"));
    const ai::Choice join = choice_of("place G 1,0 0", "pass");
    CHECK(theme_word(table, join) == "sneaking-in");
    CHECK(is_idea_about(table, join, "city N 0,0"));

    const Table threatened({.tiles = Lines{"F 0,0 0", "E -1,0 90", "E 2,0 270"},
                            .figures = {"red meeple city E 0,0", "blue meeple city W 2,0"},
                            .bag = "H G U U U U"});
    const ai::Idea shut = ai::idea_of(threatened.state(), choice_of("place H 1,0 90", "pass")).value();
    CHECK(shut.theme == ai::Theme::defending);
    CHECK(shut.grounds.front().kind == ai::Ground::Kind::defends);
    CHECK(std::pair(shut.grounds.front().earlier, shut.grounds.front().count) == std::pair(1, 0));
}

TEST_CASE("A contest for a road is not called one for a city", "[ideas]") {
    const Table table({.tiles = Lines{"U 0,0 0", "B 0,1 0", "B 1,1 0", "E 2,1 180", "U 2,0 0"},
                       .figures = {"red meeple road E 0,0", "blue meeple road E 2,0"},
                       .bag = roads_only});
    const ai::Choice join = choice_of("place U 1,0 0", "pass");
    REQUIRE(ai::grounds_for(table.state(), join).front().kind == ai::Ground::Kind::shares);
    CHECK(theme_word(table, join) == "none");

    const Table threatened({.tiles = Lines{"A 0,0 270", "B 0,1 0", "B 1,1 0", "E 2,1 180", "U 2,0 0"},
                            .figures = {"red meeple road E 0,0", "blue meeple road E 2,0"},
                            .bag = "W U U U U"});
    CHECK(theme_word(threatened, choice_of("place W 1,0 180", "pass")) == "quick-points");
}

TEST_CASE("A block is a trap once no tile left fits", "[ideas]") {
    const ai::Choice block = choice_of("place U 1,-1 0", "pass");
    const Table trap(city_to_block("U E E E"));
    CHECK(theme_word(trap, block) == "trapping");
    CHECK(is_idea_about(trap, block, "city N 0,0"));
    CHECK(theme_word(Table(city_to_block("U E E E D")), block) == "blocking");
}

TEST_CASE("The theme is what the other move lacks", "[ideas]") {
    SECTION("a gap that the tiles left can fill") {
        // The road from 2,-1 leads into the eastern gap, and no tile left has both a road and a city.
        const Table table(
            {.tiles = Lines{"E 0,0 0", "U 2,-1 0"}, .figures = {"red meeple city N 0,0"}, .bag = "N E E E U U U"});
        const ai::Choice westward = choice_of("place N 0,-1 270", "pass");
        CHECK(theme_word(table, westward, choice_of("place N 0,-1 180", "pass")) == "counting");
        CHECK(theme_word(table, westward) == "none");
    }
    SECTION("no counting, where many tiles would fill either gap") {
        const Table table({.tiles = Lines{"E 0,0 0", "U 2,-1 0"},
                           .figures = {"red meeple city N 0,0"},
                           .bag = "N E E E E H H H L L L U"});
        CHECK(theme_word(table, choice_of("place N 0,-1 270", "pass"), choice_of("place N 0,-1 180", "pass")) ==
              "none");
    }
    SECTION("the last meeple, kept") {
        Setup setup{.tiles = Lines{}, .bag = roads_only};
        for (int x = 0; x < 6; ++x) {
            const std::string cell = std::to_string(x) + ",0";
            setup.tiles->push_back((x < 4 ? "E " : "H ") + cell + " 0");
            setup.figures.push_back("red meeple city N " + cell);
        }
        const ai::Choice keep = choice_of("place U 0,1 0", "pass");
        CHECK(theme_word(Table(setup), keep, choice_of("place U 0,1 0", "meeple road E")) == "keeping-meeples");
        CHECK(theme_word(Table(setup), keep, choice_of("place U 1,1 0", "pass")) == "none");
    }
    SECTION("nothing, if it does the same") {
        const ai::Choice quick = choice_of("place E 0,-1 180", "meeple city S");
        CHECK(theme_word(Table(), quick, quick) == "none");
    }
}

TEST_CASE("A farmer is farming, until the last turn", "[ideas]") {
    const ai::Choice farmer = choice_of("place U 0,1 0", "meeple field NNW");
    CHECK(theme_word(Table({.tiles = three_cities(), .bag = roads_only}), farmer) == "farming");
    CHECK(theme_word(Table({.tiles = three_cities(), .bag = "U"}), farmer) == "last-tiles");
}

TEST_CASE("Building a city that is shared with one of two rivals is playing against several", "[ideas]") {
    Setup setup{.players = 3,
                .tiles = Lines{"F 0,0 0", "E -1,0 90"},
                .figures = {"red meeple city E 0,0", "blue meeple city E -1,0"},
                .bag = "E U U U U U U"};
    const ai::Choice finish = choice_of("place E 1,0 270", "pass");
    CHECK(theme_word(Table(setup), finish) == "several-rivals");
    setup.figures.pop_back();
    CHECK(theme_word(Table(setup), finish) == "quick-points");
}

TEST_CASE("Under any rules, an idea has grounds and points at a segment that is on the table", "[ideas]") {
    std::vector<Rules> all = pairwise_rules();
    all.resize(sweep(3, 1));
    int ideas = 0;
    for (std::uint32_t seed = 0; const Rules& rules : all) {
        State state = new_game(rules, 2 + ++seed % 3);
        while (state.turn.step != Step::over && state.board.tiles().size() < 40) {
            const DesignId drawn = state.turn.step == Step::tile ? deal(state, seed) : DesignId{};
            const ai::Choice best = ai::choose(Level::journeyman, state, drawn, {.seed = state.draws});
            const ai::Choice worse = ai::choose(Level::beginner, state, drawn, {.seed = state.draws});
            if (const std::optional<ai::Idea> idea = ai::idea_of(state, best, worse)) {
                ++ideas;
                CHECK(!ai::is_drawback(idea->grounds.at(0)));
                if (idea->feature) CHECK(state.board.at(idea->feature->cell) != nullptr);
            }
            ai::play(state, best);
        }
    }
    CHECK(ideas > 0);
}

}  // namespace bastide::test
