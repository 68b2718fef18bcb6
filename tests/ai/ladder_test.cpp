// What the weaker levels notice, and what they never do. Their strength is for a benchmark.
#include "ai/opponent.hpp"
#include "ai/thinking.hpp"

namespace bastide::test {
namespace {

constexpr int glances = 24;
constexpr ai::Tuning sees_all{.turns = 0};

ai::Tuning beginner() { return ai::tuning_of(Level::beginner); }

template <class Test>
int times_that(const ai::Tuning& player, const Table& table, const char* drawn, Test test) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < glances; ++seed)
        times += test(ai::choose(player, table.state(), tile(drawn), {.seed = seed})) ? 1 : 0;
    return times;
}

auto lies_at(Cell cell) {
    return [=](const ai::Choice& choice) { return choice.move.cell == cell; };
}

}  // namespace

TEST_CASE("Each level notices at least what the one below does", "[ladder]") {
    for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
        REQUIRE(rung_of(ladder[rung]) == rung);
        const ai::Tuning lower = ai::tuning_of(ladder[rung - 1]);
        const ai::Tuning upper = ai::tuning_of(ladder[rung]);
        CHECK(lower != upper);
        using ai::Tuning;
        for (auto trait : {&Tuning::turns, &Tuning::sees_points, &Tuning::sees_own, &Tuning::sees_rest,
                           &Tuning::claiming, &Tuning::farming, &Tuning::rivalry, &Tuning::foresight})
            CHECK(lower.*trait <= upper.*trait);
    }
}

TEST_CASE("The beginner never steals or blocks where one who sees all always does", "[ladder]") {
    const Table open(city_to_break_into("G U U U V V"));
    CHECK(times_that(beginner(), open, "G", lies_at({1, 0})) == 0);
    CHECK(times_that(sees_all, open, "G", lies_at({1, 0})) == glances);

    const Table exposed(city_to_block("U E E H H H"));
    const auto traps = [](const ai::Choice& choice) { return write_move(choice.move) == "place U 1,-1 0"; };
    CHECK(times_that(beginner(), exposed, "U", traps) == 0);
    CHECK(times_that(sees_all, exposed, "U", traps) == glances);
}

TEST_CASE("The beginner mostly finishes its city, and sometimes overlooks it", "[ladder]") {
    Table table;
    table.play("place F 0,-1 90", "meeple city N", "place U 1,0 0", "meeple road E");
    const int times = times_that(beginner(), table, "E", lies_at({0, -2}));
    CHECK(times > glances / 2);
    CHECK(times < glances);
}

TEST_CASE("The beginner claims nearly every road that it starts", "[ladder]") {
    const auto claims = [](const ai::Choice& choice) { return write_move(*choice.then).starts_with("meeple road"); };
    CHECK(times_that(beginner(), Table(), "U", claims) >= glances * 3 / 4);
}

TEST_CASE("No level adds to a large free city and leaves it unclaimed", "[ladder]") {
    Table table;
    table.play("place C 0,-1 0", "pass", "place F 0,-2 90", "pass");
    const auto joins = [](const ai::Choice& choice) {
        return choice.move.cell.y < 0 && choice.move.cell != Cell{1, -2} && choice.move.cell != Cell{-1, -2};
    };
    const auto leaves = [&](const ai::Choice& choice) { return joins(choice) && choice.then->kind == MoveKind::pass; };
    for (Level level : std::span(ladder).first(rung_of(Level::master))) {
        ai::Tuning player = ai::tuning_of(level);
        player.claiming = 0;
        CHECK(times_that(player, table, "E", joins) > glances / 3);
        CHECK(times_that(player, table, "E", leaves) == 0);
    }
}

TEST_CASE("The beginner never leaves a monastery empty, or a meeple in a field", "[ladder]") {
    const auto has_monk = [](const ai::Choice& choice) { return write_move(*choice.then) == "meeple monastery"; };
    CHECK(times_that(beginner(), Table(), "B", has_monk) == glances);
    const auto farms = [](const ai::Choice& choice) { return write_move(*choice.then).starts_with("meeple field"); };
    const Table fields({.tiles = three_cities(), .bag = "U"});
    CHECK(times_that(beginner(), fields, "U", farms) == 0);
    CHECK(times_that(sees_all, fields, "U", farms) == glances);
}

}  // namespace bastide::test
