// Clear answers with titles, the Cult and the Count, and in solo. Seeds and simulation counts are fixed.
#include "ai/advice/review.hpp"
#include "ai/baselines.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/opponent.hpp"
#include "ai/thinking.hpp"

namespace bastide::test {
namespace {

std::string answer(Level level, const Table& table) {
    const DesignId drawn = table.game.tile_in_hand().value_or(DesignId{});
    return write_move(ai::choose(level, table.state(), drawn, {.simulations = 100, .seed = 1}).move);
}

std::vector<ai::Ground::Kind> kinds_for(const Table& table, const ai::Choice& choice) {
    std::vector<ai::Ground::Kind> kinds;
    for (const ai::Ground& ground : ai::grounds_for(table.state(), choice)) kinds.push_back(ground.kind);
    return kinds;
}

// The set-up's tiles must lie clear of the City.
Table beside_city(Setup setup, const Lines& waiting, Quarter count = Quarter::blacksmith) {
    setup.with.add(Expansion::count);
    setup.tiles = city_and(*setup.tiles);
    setup.waiting = waiting;
    setup.count = count;
    return Table(setup);
}

// "place E 10,-1 180" finishes it, for 8.
Setup city_of_eight(const Lines& knights) { return {.tiles = Lines{"F 10,0 90", "E 10,1 0"}, .figures = knights}; }

Table solo_table(Setup setup, Scores scores) {
    setup.players = solo_seats;
    setup.solo = true;
    setup.scores = scores;
    return Table(setup);
}

// Red's road of 2 and Blue's city of 4 are finished together, and only Red is last.
Table solo_order() {
    Table table = solo_table({.tiles = Lines{"A 1,0 90", "E 0,-1 180"},
                              .figures = {"red meeple road W 1,0", "blue meeple city S 0,-1"},
                              .bag = "L U V V"},
                             {{5, 6, 9}});
    return table.play("place L 0,0 0", "meeple road S");
}

}  // namespace

TEST_CASE("A computer deploys to share a city, and not to be outnumbered in it", "[box]") {
    const Level level = GENERATE(from_range(ladder));
    const Lines waiting{"red meeple castle"};
    Table sharing = beside_city(city_of_eight({"blue meeple city N 10,0"}), waiting);
    sharing.play("place E 10,-1 180", "pass");
    CHECK(ai::greedy_choice(sharing.state(), {}, 1).move.kind == MoveKind::deploy);
    CHECK(sharing.play(answer(level, sharing)).scores() == Points{8, 8});

    Table outnumbered = beside_city(city_of_eight({"blue meeple city N 10,0", "blue meeple city N 10,1"}), waiting);
    CHECK(answer(level, outnumbered.play("place E 10,-1 180", "pass")) == "pass");
    CHECK(kinds_for(outnumbered, {Move::pass()}).front() == ai::Ground::Kind::deploy_is_idle);
}

TEST_CASE("A computer deploys one follower for nothing, so that the second draws level", "[box]") {
    const std::string knight = "red meeple castle";
    Table table = beside_city(city_of_eight({"blue meeple city N 10,0", "blue meeple city N 10,1"}), {knight, knight});
    table.play("place E 10,-1 180", "pass");
    while (table.game.step() == Step::deploy) table.play(answer(Level::master, table));
    CHECK(table.scores() == Points{8, 8});
}

TEST_CASE("The master does not finish its own city for a rival to take from the castle", "[box]") {
    Setup setup = city_of_eight({"red meeple city N 10,0"});
    setup.bag = "E";
    const std::string knight = "blue meeple castle";
    CHECK(answer(Level::master, beside_city(setup, {knight, knight}, Quarter::castle)) == "place E 10,-1 180");
    const Table exposed = beside_city(setup, {knight, knight});
    CHECK(answer(Level::master, exposed) != "place E 10,-1 180");
    CHECK(kinds_for(exposed, choice_of("place E 10,-1 180", "pass")).front() == ai::Ground::Kind::finishes_contested);
}

TEST_CASE("The master sends a spare follower, and puts the Count where a rival's wait", "[box]") {
    const std::string follower = GENERATE("blue meeple market", "blue meeple castle");
    Table table = beside_city(city_of_eight({"blue meeple city N 10,0"}), {follower});
    const Quarter theirs = table.state().waiting[0].quarter;
    table.play("place E 10,-1 180", "pass");
    if (table.game.step() == Step::deploy) table.play("pass");
    CHECK(answer(Level::master, table).starts_with("send"));
    table.play("send meeple blacksmith");
    CHECK(answer(Level::master, table) == write_move(Move::count(theirs)));
}

TEST_CASE("Every computer takes the best field from the market", "[box]") {
    Table table =
        beside_city({.tiles = Lines{"E 10,0 0", "E 11,0 0", "E 12,0 0", "E 10,-1 180", "E 11,-1 180", "H 12,-1 0"}},
                    {"red meeple market"});
    table.play("end");
    for (Level level : ladder) CHECK(Table(table).play(answer(level, table)).scores() == Points{9, 0});
    for (const ai::Choice& choice :
         {ai::greedy_choice(table.state(), {}, 1), ai::uct_choice(table.state(), {}, {.simulations = 300})})
        CHECK(Table(table).play(write_move(choice.move)).scores() == Points{9, 0});
}

TEST_CASE("The master finishes a rival's city only if the title is worth more", "[box]") {
    const auto finishes = [](std::size_t other_cities) {
        Setup setup = city_of_eight({"blue meeple city N 10,0"});
        setup.farmers = false;
        setup.with = {Expansion::king_robber};
        setup.bag = "E";
        const Lines pairs{"D 0,0 0", "D 0,-1 180", "J 3,0 0", "J 3,-1 180", "K 6,0 0", "K 6,-1 180"};
        std::copy_n(pairs.begin(), 2 * other_cities, std::back_inserter(*setup.tiles));
        setup.titles[index(Title::king)] = {blue, 2};
        return answer(Level::master, Table(setup)) == "place E 10,-1 180";
    };
    CHECK(finishes(3));
    CHECK_FALSE(finishes(1));
}

TEST_CASE("A monk is worth little beside a shrine that is nearly surrounded", "[box]") {
    const auto worth_to_red = [](const Lines& figures) {
        const Table table({.with = {Expansion::cult},
                           .tiles = Lines{"CU1 0,0 0", "D -1,-1 0", "D 0,-1 0", "D 1,-1 0", "E -1,0 270", "E 1,0 90",
                                          "E -1,1 180", "B 1,1 0"},
                           .figures = figures});
        return ai::lead_of(table.state(), std::make_unique<ai::Judge>()->outlook(table.state()), red);
    };
    CHECK(worth_to_red({"red meeple monastery 1,1", "blue meeple shrine 0,0"}) <
          worth_to_red({"red meeple monastery 1,1"}) - 3 + worth_to_red({"blue meeple shrine 0,0"}) - worth_to_red({}));
}

TEST_CASE("A hint warns of a challenge between two of one colour, and of losing one", "[box]") {
    Setup setup{
        .with = {Expansion::cult},
        .tiles = Lines{"CU1 0,0 0", "D -1,-1 0", "D 0,-1 0", "D 1,-1 0", "E -1,0 270", "E 1,0 90", "E -1,1 180"},
        .figures = {"red meeple shrine 0,0"}};
    const ai::Choice monk = choice_of("place B 1,1 0", "meeple monastery");
    CHECK(std::ranges::count(kinds_for(Table(setup), monk), ai::Ground::Kind::challenges_own) == 1);

    setup.figures = {"blue meeple shrine 0,0"};
    setup.tiles->emplace_back("E 0,1 180");
    Table table(setup);
    CHECK(kinds_for(table, monk) ==
          std::vector{ai::Ground::Kind::loses_challenge, ai::Ground::Kind::finishes_for_rivals});
    CHECK(table.play("place B 1,1 0", "meeple monastery").in_supply(red) == 7);
}

TEST_CASE("In solo, a computer scores features in the order that pays both", "[box]") {
    const Table table = solo_order();
    for (Level level : ladder) CHECK(Table(table).play(answer(level, table)).scores() == Points{7, 10, 9});
    CHECK(ai::greedy_choice(table.state(), {}, 1).move.segment.kind == SegmentKind::road);
    CHECK(ai::uct_choice(table.state(), {}, {.simulations = 200}).move.segment.kind == SegmentKind::road);
}

TEST_CASE("In solo, the master plays for the colour that is last", "[box]") {
    const Setup setup{.tiles = Lines{"F 10,0 90", "E 10,1 0"}, .figures = {"blue meeple city N 10,0"}, .bag = "E"};
    CHECK(answer(Level::master, solo_table(setup, {{20, 2, 20}})) == "place E 10,-1 180");
    CHECK(answer(Level::master, solo_table(setup, {{2, 20, 20}})) != "place E 10,-1 180");
}

TEST_CASE("In solo, the master keeps the game going for a colour with no meeple", "[box]") {
    Table table = solo_table({.tiles = Lines{"D 0,0 0"}, .figures = Lines(4, "red meeple road E 0,0")}, {{1, 2, 3}});
    const ai::Choice choice = ai::choose(Level::master, table.state(), tile("V"), {.simulations = 100});
    for (const std::string& move : written(choice)) table.play(move);
    CHECK(table.game.step() == Step::tile);
}

TEST_CASE("A solo review has one account, and finds a slip in the order of scoring", "[box]") {
    Table table = solo_order();
    table.play("score city S 0,-1", "place U 1,1 0", "meeple road E");
    const ai::Review review = ai::review(table.game, {.simulations = 30}).value();
    CHECK(review.accounts[0].decisions == 3);
    CHECK(std::ranges::any_of(review.accounts[0].slips, [](const ai::Review::Slip& slip) { return slip.moment == 2; }));
}

TEST_CASE("A player alone is never told that a move gives nothing away", "[box]") {
    const Table table({.players = 1, .tiles = Lines{"B 0,0 0"}, .bag = "U V"});
    CHECK(kinds_for(table, choice_of("place U 1,0 90", "pass")) == std::vector{ai::Ground::Kind::keeps_followers});
}

}  // namespace bastide::test
