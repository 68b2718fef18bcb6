#include <set>

#include "support/table.hpp"

namespace bastide::test {
namespace {

struct Attempt {
    Objection objection;
    Setup setup;
    Lines moves;  // the last is refused
};

std::vector<Attempt> attempts() {
    using enum Objection;
    const Setup base;
    const Setup returning{.unplaceable = Unplaceable::put_back};
    const Setup river{.with = {Expansion::river}};
    const Setup all{.with = {Expansion::abbot, Expansion::inns_cathedrals, Expansion::traders_builders,
                             Expansion::princess_dragon}};
    const auto on = [](Setup setup, const Lines& tiles, const Lines& figures = {}) {
        setup.tiles = tiles;
        setup.figures = figures;
        return setup;
    };
    const Setup lane = on(all, dragons_lane(), {"blue meeple road N 2,0 fairy", "red big road N 3,0"});
    const Setup knights = on(all, {"F 0,0 0", "E 5,5 0"}, {"red meeple city E 0,0 fairy", "blue meeple city N 5,5"});
    const std::string close_city = "place E 0,-1 180";
    const std::string road = "place U 1,0 0";
    const std::string wake = "place PD16 7,0 90";
    const Setup cult{.with = {Expansion::cult}};
    Setup city = on(all, city_and({"E 5,5 0", "PD1 3,0 0"}), {"blue meeple city N 5,5"});
    city.with.add(Expansion::count);
    const auto with_waiting = [&](const Lines& waiting, Quarter count = Quarter::cathedral) {
        Setup setup = city;
        setup.waiting = waiting;
        setup.count = count;
        return setup;
    };
    const Setup castle = with_waiting({"red meeple castle", "red meeple market", "red abbot cathedral"});
    const std::string pay_blue = "place Eg 5,4 180";
    const Setup solo{.players = 3, .solo = true};
    Setup behind = on(solo, {"A 0,0 270", "A 2,0 90", "W 1,1 180"},
                      {"red meeple road E 0,0", "blue meeple road W 2,0", "yellow meeple road N 1,1"});
    behind.scores = {{0, 1, 9}};
    const std::string junction = "place W 1,0 0";
    return {
        {game_over, base, {"end", road}},
        {tile_expected, base, {"pass"}},
        {figure_move_expected, base, {road, "end"}},
        {dragon_step_expected, lane, {wake, "pass", "pass"}},
        {tile_not_in_game, base, {"place IC1 0,-1 0"}},
        {no_copy_left, base, {"place C 0,-1 0", "pass", "place C 0,-2 0"}},
        {tile_just_returned, returning, {close_city, "pass", "return C", "return C"}},
        {river_comes_first, river, {"place B 0,1 0"}},
        {fork_comes_first, {.with = {Expansion::river_2}}, {"place RB5 1,0 0"}},
        {lake_comes_last, river, {"place RA10 1,0 0"}},
        {volcano_comes_first, all, {"place PD16 1,0 0"}},
        {cell_taken, base, {"place U 0,0 0"}},
        {cell_apart, base, {"place U 1,1 0"}},
        {sides_differ, base, {"place E 0,-1 0"}},
        {river_not_continued, river, {"place RA6 0,1 0"}},
        {river_joins_twice, on(river, {"RA1 0,0 0", "RA6 2,0 0"}), {"place RA6 1,0 0"}},
        {river_u_turn, river, {"place RA9 1,0 0", "pass", "place RA9 1,1 90"}},
        {river_no_room, on(river, {"RA1 0,0 0", "B 2,1 0"}), {"place RA6 1,0 0"}},
        {tile_fits, base, {"discard C"}},
        {must_discard, base, {close_city, "pass", "return C"}},
        {must_put_back, returning, {close_city, "pass", "discard C"}},
        {expansion_off, base, {road, "big road E"}},
        {no_tile_there, all, {"place PD8 1,0 0", "meeple road E 9,9"}},
        {no_such_segment, base, {road, "meeple road N"}},
        {on_water, river, {"place RA6 1,0 0", "meeple river E"}},
        {farmers_off, {.farmers = false}, {road, "meeple field NNW"}},
        {garden_is_for_abbot, all, {"place Ug 1,0 0", "meeple garden"}},
        {wrong_feature, all, {road, "abbot road E"}},
        {wrong_feature, all, {road, "pig road E"}},
        {wrong_feature, all, {road, "builder field NNW"}},
        {none_in_supply, lane, {"place U 7,0 90", "big road N"}},
        {occupied, base, {road, "meeple road E", "place U 2,0 0", "meeple road E"}},
        {needs_own_follower, all, {road, "builder road E"}},
        {needs_own_follower, all, {road, "meeple field SSE", "place U 2,0 0", "pig field SSE"}},
        {feature_finished, on(all, {"E 0,0 0"}, {"red meeple city N 0,0"}), {close_city, "builder city S"}},
        {volcano_turn, all, {"place PD17 1,0 0", "meeple road E"}},
        {dragon_there, lane, {"place PD8 7,0 270", "meeple field NNW 0,0"}},
        {not_a_portal, all, {road, "meeple road E 1,0"}},
        {not_a_portal, lane, {"place PD8 7,0 270", "builder road N 3,0"}},
        {abbot_at_home, all, {road, "recall"}},
        {abbot_surrounded, on(all, monastery_all_but_one(), {"red abbot monastery 0,0"}), {"place B 1,1 0", "recall"}},
        {not_a_princess, knights, {"place G 1,0 0", "princess city E 0,0"}},
        {other_city, knights, {"place PD11 1,0 0", "princess city N 5,5"}},
        {no_follower_there, knights, {"place PD11 1,0 0", "princess city N 1,0"}},
        {not_own_follower, knights, {"place G 1,0 0", "fairy city N 5,5"}},
        {fairy_already_there, knights, {"place G 1,0 0", "fairy city E 0,0"}},
        {not_beside_dragon, lane, {wake, "pass", "dragon 3,0"}},
        {dragon_been_there, on(all, dragons_lane()), {wake, "pass", "dragon 1,0", "dragon 0,0"}},
        {fairy_there, lane, {"place PD16 1,1 90", "pass", "dragon 1,0", "dragon 2,0"}},
        {not_between_turns, base, {close_city, "pass", "discard C", "leave 0"}},
        {not_playing, base, {"leave 2"}},
        {last_player, base, {"leave 0", "leave 1"}},
        {near_two_monasteries, on(cult, {"B 0,0 0", "B 2,0 0"}), {"place CU1 1,0 0"}},
        {near_two_shrines, on(cult, {"CU1 0,0 0", "B 1,0 0"}), {"place CU3 2,0 0"}},
        {deploy_expected, castle, {pay_blue, "pass", "send meeple castle"}},
        {send_expected, city, {pay_blue, "pass", "count market"}},
        {count_move_expected, city, {pay_blue, "pass", "send meeple castle", "send meeple castle"}},
        {city_is_fixed, city, {"place CO2 5,6 0"}},
        {inside_walls, on(city, city_and({"PD1 2,0 0"})), {"place PD19 3,0 90", "pass", "dragon 1,0", "dragon 0,0"}},
        {abbot_in_city, castle, {pay_blue, "recall"}},
        {not_a_follower, city, {pay_blue, "pass", "send pig market"}},
        {not_a_follower, castle, {pay_blue, "pass", "deploy builder city N 5,5"}},
        {abbot_to_cathedral, city, {pay_blue, "pass", "send abbot castle"}},
        {count_already_there, city, {pay_blue, "pass", "send meeple castle", "count castle"}},
        {no_quarter_for_garden, castle, {pay_blue, "pass", "deploy abbot garden 5,4"}},
        {none_in_quarter, castle, {pay_blue, "pass", "deploy big city N 5,5"}},
        {count_in_quarter,
         [&] {
             Setup setup = with_waiting({"red meeple castle", "red meeple blacksmith"}, Quarter::blacksmith);
             setup.tiles = city_and({"E 5,5 0", "A 5,3 0"});
             return setup;
         }(),
         {"place IC8 5,4 180", "pass", "deploy meeple road S 5,3"}},
        {market_opens_at_end, castle, {pay_blue, "pass", "deploy meeple field ESE 5,5"}},
        {only_market_at_end, castle, {"end", "deploy meeple city N 5,5"}},
        {not_just_finished, castle, {pay_blue, "pass", "deploy meeple city S -2,1"}},
        {dragon_there, castle, {"end", "deploy meeple field NNW 3,0"}},
        {score_expected, behind, {junction, "pass", "pass"}},
        {meeple_required, solo, {road, "pass"}},
        {not_just_finished, behind, {junction, "pass", "score monastery 0,0"}},
        {nothing_to_score, behind, {junction, "pass", "score road N 1,1", "score road S 1,0"}},
        {solo_seats_stay, solo, {"leave 0"}},
    };
}

}  // namespace

TEST_CASE("Each way of breaking a rule meets its own objection, and changes nothing", "[refusal]") {
    std::set<Objection> met;
    for (const Attempt& attempt : attempts()) {
        CAPTURE(attempt.moves);
        Table table{attempt.setup};
        for (const std::string& move : std::span(attempt.moves).first(attempt.moves.size() - 1)) table.play(move);
        const Record before = table.game.record();
        const auto refusal = table.game.play(sound(read_move(attempt.moves.back())));
        REQUIRE(refusal);
        CHECK(refusal->objection == attempt.objection);
        CHECK(table.game.record() == before);
        met.insert(refusal->objection);
    }
    CHECK(met.size() == index(Objection::solo_seats_stay) + 1);
}

TEST_CASE("A refusal points at the offending edge or meeple", "[refusal]") {
    Table table;
    const Refusal edge = table.refusal("place E 0,-1 0").value();
    CHECK(edge.cell == Cell{0, 0});
    CHECK(edge.side == Side::south);
    CHECK(edge.shown == Terrain::field);
    CHECK(edge.met == Terrain::city);

    table.play("place U 1,0 0", "meeple road E", "place U -1,0 0");
    CHECK(table.refusal("meeple road W").value().figure == Figure{red, FigureKind::meeple, table.spot("road E 1,0")});
}

}  // namespace bastide::test
