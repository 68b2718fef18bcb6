// In the first edition a city pays the leaders over all the fields round it, so a join of fields is judged city by
// city.
#include "ai/evaluation/judge.hpp"
#include "ai/thinking.hpp"

namespace bastide::test {
namespace {

// The points that a term gives Red, for each unit of the chance of drawing the tile that makes the join.
float points_for_red(ai::Term term, const Setup& setup) {
    const auto judge = std::make_unique<ai::Judge>();
    const Table table(setup);
    judge->outlook(table.state());
    ai::Chances chances;
    chances.update(2, 2, 2);
    return judge->counter().terms(red)[term] / chances.ever(2);
}

// Two finished cities, with a field below them, one between and one above. A tile at 1,-1 joins the first two.
Setup three_fields(int edition, Lines figures) {
    return {.edition = edition,
            .tiles = Lines{"E 0,0 0", "H 0,-1 0", "E 0,-2 180", "B 1,0 0"},
            .figures = std::move(figures),
            .bag = "B B"};
}

constexpr const char* red_below = "red meeple field SSE 0,0";
constexpr const char* blue_between = "blue meeple field ENE 0,-1";
constexpr const char* blue_above = "blue meeple field NNW 0,-2";

}  // namespace

TEST_CASE("In the first edition, a join of held fields wins only the cities whose leaders change", "[evaluation]") {
    const auto gain = [](int edition, Lines figures) {
        return points_for_red(ai::Term::field_join, three_fields(edition, std::move(figures)));
    };
    // The lower city is Red's already. The upper one would pass from Blue to Red, or be shared, or stay Blue's.
    CHECK(gain(1, {red_below, red_below, blue_between}) == Approx(8));
    CHECK(gain(1, {red_below, red_below, blue_between, blue_above}) == Approx(4));
    CHECK(gain(1, {red_below, red_below, blue_between, blue_above, blue_above}) == 0);
    CHECK(gain(3, {red_below, red_below, blue_between, blue_above, blue_above}) == Approx(9));
}

TEST_CASE("In the first edition, a free field adds no city where the farmers would be outnumbered", "[evaluation]") {
    const auto gain = [](int edition, Lines figures) {
        return points_for_red(ai::Term::field_annex, three_fields(edition, std::move(figures)));
    };
    CHECK(gain(1, {red_below, blue_above}) == Approx(4));
    CHECK(gain(1, {red_below, blue_above, blue_above}) == 0);
    CHECK(gain(3, {red_below, blue_above, blue_above}) == Approx(3));
}

}  // namespace bastide::test
