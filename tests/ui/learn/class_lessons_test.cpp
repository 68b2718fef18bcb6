// Every number in the lessons for a class is worked out here from the engine, and each wrong answer from its slip.
#include "ui/learn/class_steps.hpp"

namespace bastide::ui::test {
namespace {

int tiles_shared(const Reckoned& one, const Reckoned& other) {
    return static_cast<int>(std::ranges::count_if(
        one.feature.tiles, [&](Cell cell) { return std::ranges::count(other.feature.tiles, cell) > 0; }));
}

int kinds_that_fit(const Odds& odds) { return static_cast<int>(odds.designs.size()); }

}  // namespace

TEST_CASE("The counting lesson's numbers are the engine's", "[classroom]") {
    ClassSteps at("class-counting");
    const Position hook = at.table().position();
    at.has({});

    Reckoned road = at.finished();
    at.has({.text = {road.each, 1, 2, road.tiles, road.points}});
    road = at.finished();
    at.has({.answer = {road.points},
            .wrong = {{road.tiles - 2}, {road.tiles - 1, 1}, {at.land().area}},
            .done = {road.tiles, road.points}});
    road = at.claimed(0, at.table());
    at.has({.wrong = {{}, {}}, .done = {road.tiles, 1, road.tiles + 1, (road.tiles + 1) * road.each}});

    Reckoned city = at.finished();
    const int two = city.each;
    at.has({.text = {two, two, 2 * two, 3 * two, city.tiles, two, city.points}});
    city = at.finished();
    at.has({.answer = {city.points},
            .wrong = {{city.tiles, two}, {city.tiles + two, city.tiles, two, two}, {at.land().area * two}},
            .done = {city.tiles, two, city.tiles, two, city.points}});
    city = at.finished();
    const int cities = static_cast<int>(at.table().position().figures.size());
    const int one = city.points;
    CHECK((at.finished(1).points == one && at.finished(2).points == one));
    at.has({.answer = {cities, one},
            .wrong = {{cities, one, cities, one, one}, {one, one}, {cities, city.tiles}},
            .done = {one, one, one, one, cities, one, at.paid(0)}});

    city = at.finished();
    at.has(
        {.text = {city.each_arms, city.tiles, two, city.for_tiles(), city.for_tiles(), city.each_arms, city.points}});
    city = at.finished();
    at.has({.answer = {city.points},
            .wrong = {{city.tiles + city.arms, city.tiles, city.arms, two},
                      {city.for_tiles()},
                      {city.for_tiles() + city.arms, city.each_arms}},
            .done = {city.tiles, two, city.for_tiles(), city.arms, city.each_arms, city.arms * city.each_arms,
                     city.points}});
    const Reckoned bigger = at.claimed(0, at.after({"place E 2,0 270", "pass"}));
    city = at.claimed(1, at.solved());
    CHECK((bigger.tiles > city.tiles && bigger.points < city.points));
    at.has({.wrong = {{bigger.tiles, two, bigger.points}, {}},
            .done = {city.tiles, city.arms, city.points, bigger.points}});

    Reckoned monastery = at.finished();
    const LandMeasure square = measure_land(at.table().state(), monastery.feature.tiles);
    at.has({.text = {monastery.tiles - 1, monastery.each, square.across, 2 * square.across, 3 * square.across,
                     square.rows, square.across, square.rows, square.across, monastery.points}});
    monastery = at.finished();
    CHECK(tiles_shared(monastery, at.finished(1)) == 0);
    const int both = 2 * monastery.tiles;
    at.has({.answer = {at.paid(0)},
            .wrong = {{both - 2}, {at.land().area, at.land().area - both}, {both * two, two, monastery.each}},
            .done = {square.rows, square.across, monastery.points, 2, monastery.points, at.paid(0)}});

    city = at.finished(0);
    road = at.finished(1);
    at.has({.answer = {at.paid(1)},
            .wrong = {{road.tiles + city.tiles, two},
                      {(road.tiles + city.tiles) * two, road.each},
                      {road.points * city.points, road.points, city.points}},
            .done = {road.points, city.tiles, two, city.points, road.points, city.points, at.paid(1)}});

    city = at.claimed(0, at.table());
    const Reckoned built =
        at.claimed(0, at.after({"place N 4,1 270", "pass", "place P 4,2 90", "pass", "place E 5,2 270", "pass"}));
    CHECK((built.feature.finished && built.arms == 0));
    const int wish = built.points;
    const int more = built.tiles - city.tiles;
    at.has({.text = {wish},
            .answer = {more},
            .wrong = {{wish - city.points, wish - city.points},
                      {built.tiles, built.tiles},
                      {wish - city.tiles, wish, city.tiles, wish, city.tiles, wish}},
            .done = {built.tiles, two, wish, built.tiles, city.tiles, city.tiles, more, built.tiles}});

    CHECK(at.table().position() == hook);
    road = at.finished(0);
    city = at.finished(1);
    CHECK(at.answer().starts_with("Blue"));
    at.has({.answer = {at.paid(1) - at.paid(0)},
            .wrong = {{city.points - (road.points - 2)},
                      {road.points - city.for_tiles()},
                      {road.tiles - city.tiles, road.tiles - city.tiles}},
            .done = {road.points, city.tiles, two, city.each_arms, city.points}});
    at.has({.text = {10 * two}});
    CHECK(at.is_over());
}

TEST_CASE("The area lesson's numbers are the engine's", "[classroom]") {
    ClassSteps at("class-area");
    const Position hook = at.table().position();
    Reckoned city = at.finished();
    const int two = city.each;
    at.has({.text = {city.knights(0), city.knights(1), city.knights(2)}});

    LandMeasure land = at.land();
    at.has({.text = {land.rows, land.across, land.rows, land.across, land.area, land.across, land.rows, land.across,
                     land.rows, land.perimeter}});
    land = at.land();
    at.has({.answer = {land.perimeter},
            .wrong = {{land.perimeter / 2, land.across, land.rows},
                      {land.area - land.inland, 2},
                      {land.area, land.rows, land.across}},
            .done = {land.across, land.rows, land.across, land.rows, land.across, land.rows, land.across, land.rows,
                     land.perimeter}});
    land = at.land();
    const int side = land.rows;
    const int whole = land.rows * land.across;
    CHECK(std::ranges::all_of(at.table().position().tiles,
                              [&](const Tile& tile) { return tile.cell.x < side || tile.cell.y == side - 1; }));
    at.has({.answer = {land.area},
            .wrong = {{side * side + land.across, side * side, land.across, side}, {whole}, {land.perimeter}},
            .done = {side, side, side * side, land.across - side, side * side, land.across - side, land.area, whole,
                     whole - land.area, land.area}});
    land = at.land();
    const LandMeasure filled = measure_land(at.solved());
    const int covered = (4 + land.perimeter - filled.perimeter) / 2;
    at.has({.wrong = {{2, 2}, {1, 3}},  // the replies' facts hold these to every move
            .done = {covered, 4 - covered, land.area, filled.area, land.perimeter, filled.perimeter}});

    Reckoned monastery = at.claimed(0, at.table());
    const int full = monastery.points;
    at.has({.text = {3, 3, monastery.each, full, full - monastery.tiles, at.paid(1)}});
    monastery = at.claimed(0, at.table());
    const int gaps = static_cast<int>(monastery.feature.empty_cells.size());
    at.has({.answer = {at.paid(0)},
            .wrong = {{monastery.tiles - 1}, {full}, {at.land().area, 3, 3}},
            .done = {gaps, full, gaps, at.paid(0)}});
    const int shared = tiles_shared(at.finished(0), at.finished(1));
    at.has({.answer = {2 * full - shared},
            .wrong = {{shared}, {at.land().area}, {at.paid(0) + at.paid(1), full, full}},
            .done = {full, shared, full - shared, full, full - shared, 2 * full - shared}});

    city = at.finished();
    at.has({.text = {two, city.each_arms, city.tiles, two, city.each_arms, at.paid(1)}});
    city = at.finished();
    land = at.land();
    at.has({.answer = {city.points},
            .wrong = {{city.tiles + city.arms, city.tiles, city.arms, two},
                      {city.for_tiles()},
                      {city.for_tiles() + city.arms, city.each_arms}},
            .done = {land.rows, land.across, city.tiles, city.arms, city.tiles, two, city.arms, city.each_arms,
                     city.points}});

    city = at.finished();
    CHECK((city.knights(1) > city.knights(0) && city.knights(0) > 0));
    at.has({.text = {city.points, 0}});
    city = at.finished();
    const int red = city.knights(0);
    at.has({.answer = {city.points},
            .wrong = {{city.points / 2}, {city.points * red / (red + city.knights(1))}, {city.points * red}},
            .done = {city.tiles, two, city.each_arms, at.paid(0), red, city.knights(1)}});
    city = at.finished();
    at.has({.answer = {city.points},
            .wrong = {{0}, {city.points / 2}, {city.for_tiles()}},
            .done = {city.knights(0), city.knights(1), city.tiles, two, city.each_arms, at.paid(0)}});
    const Game lost = at.after({"place G 1,0 0", "pass"});
    const Game won = at.solved();
    const auto knights = [&](std::size_t meeple, std::size_t player) {
        return at.claimed(meeple, at.table()).knights(player);
    };
    CHECK(at.claimed(0, lost).tiles > at.claimed(4, won).tiles);
    at.has({.wrong = {{knights(1, 1), knights(0, 0), lost.scores()[seat(1)]}, {}},
            .done = {knights(4, 0), knights(3, 1), at.claimed(4, won).points}});

    land = at.land();
    const int half = land.perimeter / 2;
    int most = 0;
    for (int rows = 1; rows < half; ++rows) most = std::max(most, rows * (half - rows));
    at.has({.answer = {most},
            .wrong = {{land.area}, {2 * (half - 2), 2, half - 2}, {half * half, half, half, 4 * half, land.perimeter}},
            .done = {land.perimeter, 1, half - 1, land.area, 2, half - 2, 2 * (half - 2), half / 2, half / 2, most}});

    CHECK(at.table().position() == hook);
    city = at.finished();
    const int all = city.knights(0) + city.knights(1) + city.knights(2);
    CHECK(2 * city.knights(0) < all);
    at.has({.text = {city.knights(0), all},
            .answer = {city.points},
            .wrong = {{0}, {city.points / 3}, {city.for_tiles()}},
            .done = {city.tiles, city.arms, at.paid(0)}});
    at.has({});
    CHECK(at.is_over());
}

TEST_CASE("The chance lesson's numbers are the engine's", "[classroom]") {
    ClassSteps at("class-chance");
    const Position hook = at.table().position();
    at.has({});
    CHECK(at.fitted_by({"D"}));
    at.has({.text = {at.odds().copies}});
    const std::vector<Cell>& stars = at.step().marks;
    CHECK((at.odds().left == 1 && at.odds(stars[0]).copies == 1 && at.odds(stars[1]).copies == 0));
    CHECK((stars[0].x < stars[1].x && at.answer() == "The left star"));
    at.has({.wrong = {{}, {}, {}}});

    Odds odds = at.odds();
    CHECK(at.fitted_by({"U", "V"}));
    at.has({.answer = {odds.copies},
            .wrong = {{kinds_that_fit(odds), kinds_that_fit(odds)}, {at.in_bag("U")}, {odds.copies + at.in_bag("X")}},
            .done = {at.in_bag("U"), at.in_bag("V"), odds.copies}});

    // Of the tiles in the bag: how many fit, how many don't, and how many there are.
    int fit = 0;
    int miss = 0;
    int all = 0;
    const auto count = [&] {
        odds = at.odds();
        fit = odds.copies;
        all = odds.left;
        miss = all - fit;
    };
    count();
    at.has({.text = {fit, all, fit, all, 0, 1}});
    count();
    CHECK(at.fitted_by({"C", "N"}));
    const int with_city = fit + at.in_bag("E");
    at.has({.answer = {fit, all},
            .wrong = {{fit, miss, fit, miss}, {miss, all}, {with_city, all, with_city}},
            .done = {at.in_bag("N"), fit, all}});
    count();
    CHECK(at.fitted_by({"D", "U"}));
    CHECK(at.in_bag("B") + at.in_bag("V") == miss);  // two kinds of the four
    at.has({.answer = {miss, all},
            .wrong = {{1, 2}, {fit, all, 1}, {miss, fit, 1, miss}},
            .done = {fit, miss, 1, fit, all, miss, all}});
    count();
    const int cities = at.in_bag("E") + at.in_bag("N");
    CHECK((fit == 0 && cities + at.in_bag("V") == all));
    at.has({.answer = {fit}, .wrong = {{1}, {1, all}, {cities, all, cities}}});

    // Unturned, the tile opens to the left: a click without thought must not be right.
    const Odds left = odds_for(at.after({"place N 2,2 0", "pass"}).state(), {1, 2});
    const Odds right = odds_for(at.solved().state(), {3, 2});
    CHECK((right.copies > left.copies && kinds_that_fit(right) < kinds_that_fit(left)));
    CHECK(right.copies == at.in_bag("D"));
    at.has({.wrong = {{kinds_that_fit(left), left.copies}, {}},
            .done = {right.copies, right.left, left.copies, left.left}});

    count();
    CHECK(at.in_bag("U") == miss);
    at.has({.text = {fit, all, fit, all - 1, fit, all - 1}});
    count();
    CHECK(at.fitted_by({"V"}));
    at.has({.answer = {fit - 1, all - 1},
            .wrong = {{fit - 1, all}, {fit, all - 1}, {fit, all}},
            .done = {1, fit, all, fit - 1, all - 1}});
    count();
    const int gone = 3;
    at.has({.text = {gone},
            .answer = {fit, all},
            .wrong = {{1}, {1, 2}, {fit, all + gone, gone}},
            .done = {fit, all + gone, fit, all}});
    count();
    const int pupils = 30;
    CHECK(pupils * fit % all == 0);
    at.has({.text = {pupils},
            .answer = {pupils * fit / all},
            .wrong = {{fit, all, pupils}, {pupils / 2}, {pupils * miss / all}},
            .done = {fit, all, fit, all, pupils, pupils * fit / all}});
    count();
    const auto pairs = [](int tiles) { return tiles * (tiles - 1) / 2; };
    CHECK((at.in_bag("U") + at.in_bag("V") == miss && 3 * fit > all));
    at.has({.answer = {pairs(all) - pairs(miss), pairs(all)},
            .wrong = {{fit, all}, {2 * fit, all, fit, all, fit, all, 1}, {pairs(fit), pairs(all)}},
            .done = {all, pairs(all), pairs(miss), pairs(all) - pairs(miss), pairs(all)}});

    CHECK(at.table().position() == hook);
    const Odds city = at.odds(at.step().marks[0]);
    const Odds road = at.odds(at.step().marks[1]);
    CHECK((road.copies > city.copies && kinds_that_fit(city) > kinds_that_fit(road)));
    CHECK(kinds_that_fit(city) == city.copies);
    CHECK(at.answer().ends_with("road"));
    at.has({.wrong = {{}, {}}, .done = {road.copies, road.left, city.copies, city.left}});
    at.has({.text = {12, 1, 4, 1, 3}});
    CHECK(at.is_over());
}

}  // namespace bastide::ui::test
