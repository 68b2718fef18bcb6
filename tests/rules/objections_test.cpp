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
    CHECK(met.size() == index(Objection::last_player) + 1);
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
