// What the lessons and the coach say of a move must be true of that move.
#include <catch2/catch.hpp>
#include <iostream>
#include <map>
#include <random>

#include "rules/scoring.hpp"
#include "ui/learn/sparring.hpp"
#include "ui/learn/tried_move.hpp"

namespace bastide::ui::test {
namespace {

std::vector<Fact> facts_of_replies() {
    using enum SegmentKind;
    using It = const TriedMove&;
    constexpr Mend figure = Mend::figure, rotation = Mend::rotation, space = Mend::space;
    const auto passes = [](It it) { return it.is(MoveKind::pass); };
    const auto off_star = [](It it) { return it.is_off_the_star(); };
    const auto first_city_open = [](It it) { return it.leaves_open("city N 0,0"); };
    const auto first_road_open = [](It it) { return it.leaves_open("road E 0,0"); };
    return {
        {"keep your meeple for now", figure, [](It it) { return it.claims(road); }},
        {"the space with the star", space, off_star},
        {"Lay it on the star", space, off_star},
        {"Use the star", space, off_star},
        {"the road turns up", rotation,
         [](It it) { return layout_of(it.after.board.last()).sides[0] == Terrain::road; }},
        {"except for the meeple", figure, [](It it) { return it.claims(road); }},
        {"the city stays open", space, first_city_open},
        {"without a meeple the road", figure, passes},
        {"still has an open end", space, first_road_open},
        {"Both ends of your road", space, first_road_open},
        {"the city is still no one’s", figure, [](It it) { return it.feature("city N 0,0").leaders.empty(); }},
        {"start a second city", space, [](It it) { return !it.extends("city N 0,0"); }},
        {"still open at the top", space, [](It it) { return it.leaves_open("city N 0,0") && it.gain() == 0; }},
        {"Both gaps in your walls", space, [](It it) { return it.feature("city E 0,0").open_edges.size() == 2; }},
        {"Click the spot on the building", figure, passes},
        {"does not touch the monastery", space, [](It it) { return !it.extends("monastery 0,0"); }},
        {"no one scores", figure, [](It it) { return !it.leaves_open("city N 0,0") && it.gain() == 0; }},
        {"The city is still open", space, first_city_open},
        {"that is a different road", figure, [](It it) { return it.claims(road) && !it.claimed().finished; }},
        {"It is finished, but it is no one’s", figure,
         [](It it) { return !it.leaves_open("road E 0,0") && it.is(MoveKind::pass); }},
        {"open end is on the right", space, first_road_open},
        {"cannot reach it", space, [](It it) { return !it.extends("city N 0,0"); }},
        {"now part of that city", figure, [](It it) { return it.extends("city N 0,0"); }},
        {"finishes nothing", space, [](It it) { return it.after.board.just_finished().empty(); }},
        {"brought the meeple home for", figure, passes},
        {"finishes Blue’s city for Blue", space, [](It it) { return it.gain(seat(1)) > 0 && it.gain() == 0; }},
        {"faces the right way", figure, passes},
        {"Rotate it until the city faces", rotation,
         [](It it) {
             return !it.faces({1, 0});
         }},
        {"does not face the space", space,
         [](It it) {
             return !it.faces({1, 0});
         }},
        {"Both cities open onto", space,
         [](It it) {
             return it.after.board.at({1, 0}) == nullptr;
         }},
        {"Now it needs a knight", figure, passes},
        {"try from above", space,
         [](It it) {
             return !it.faces({1, 0});
         }},
        {"between the three knights", space},
        {"would earn a point too", space, [](It it) { return it.claims(city) && it.final_gain() == 1; }},
        {"You can do better", space, [](It it) { return it.final_gain() < 1; }},
        {"A knight would score at once", figure, [](It it) { return it.claims(city) && it.gain() > 0; }},
        {"Now click the spot", figure},
        {"The third city is still open", space, [](It it) { return it.leaves_open("city S 2,-1"); }},
        {"does touch two cities", space, [](It it) { return it.claims(field) && it.claimed().cities.size() == 2; }},
        {"touches no city", std::nullopt, [](It it) { return it.claims(field) && it.claimed().cities.empty(); }},
        {"at an end of the road", space, [](It it) { return !it.extends("road E 0,0"); }},
        {"leaves the third city open", space, [](It it) { return it.leaves_open("city N 2,0"); }},
        {"still lies between the two farmers", space,
         [](It it) { return it.feature("field ESE 0,1").strength[seat(1)] == 0; }},
        {"Close the city from above", space, first_city_open},
        {"turns the river up", rotation,
         [](It it) { return layout_of(it.after.board.last()).sides[0] == Terrain::river; }},
        {"never on the water", figure, passes},
        {"on the little garden", figure},
        {"earn one more", space, [](It it) { return it.is(MoveKind::recall) && it.gain() == 5; }},
        {"choose Recall", std::nullopt, [](It it) { return !it.is(MoveKind::recall); }},
        {"with an inn is worth nothing", space, first_road_open},
        {"is at the bottom", space,
         [](It it) {
             return it.feature("city N 0,0").empty_cells == std::vector{Cell{0, 1}};
         }},
        {"can only join your knight", space, [](It it) { return !it.extends("city E 0,0"); }},
        {"earns a second one", space, [](It it) { return it.after.turn.to_move != seat(0); }},
        {"Leave it open", space, [](It it) { return it.leaves_open("city E 0,0"); }},
        {"not your farmer’s field", space, [](It it) { return !it.extends("field ENE 0,0"); }},
        {"A meeple there", figure, [](It it) { return it.is(MoveKind::figure); }},
        {"The fairy would keep", figure, [](It it) { return it.is(MoveKind::fairy); }},
        {"your own knight", space, [](It it) { return it.owner_at(it.cell()) == seat(0); }},
        {"no one to eat", space, [](It it) { return !it.owner_at(it.cell()); }},
        {"still in danger", figure, [](It it) { return !it.after.fairy; }},
        {"She is in the right city", figure, [](It it) { return it.extends("city E 0,0"); }},
        {"only in her own city", space, [](It it) { return !it.extends("city E 0,0"); }},
        {"click the monastery itself", figure},
        {"That one has 3 tiles too", space, [](It it) { return it.finishes(3) && it.holds_no_title(); }},
        {"Only a finished city counts", space, [](It it) { return it.after.board.just_finished().empty(); }},
        {"That road has 2 tiles too", space, [](It it) { return it.finishes(2) && it.holds_no_title(); }},
        {"at the right end of the long one", space, [](It it) { return it.leaves_open("road E 2,0"); }},
        {"An empty shrine", figure, passes},
        {"That helps the monk", space, [](It it) { return it.extends("monastery 0,0"); }},
        {"the last of the eight spaces", space, [](It it) { return it.leaves_open("shrine 1,0"); }},
        {"That pays Blue nothing", space, [](It it) { return it.gain(seat(1)) == 0; }},
        {"You may decline", std::nullopt, passes},
        {"could never enter a city", std::nullopt, [](It it) { return it.moves[0].quarter != quarter_for(city); }},
        {"could not leave the castle", std::nullopt, [](It it) { return it.after.count == Quarter::castle; }},
        {"no one waits there", std::nullopt,
         [](It it) { return std::ranges::count(it.after.waiting, it.after.count, &Waiting::quarter) == 0; }},
        {"Blue alone would score", std::nullopt, [](It it) { return it.gain() == 0 && it.gain(seat(1)) > 0; }},
        {"the city would pay nothing", std::nullopt, [](It it) { return it.gain(seat(1)) == 0; }},
    };
}

}  // namespace

TEST_CASE("Every reply is true of every move that gets it, and asks for the change that is needed", "[learn]") {
    check_replies(lessons_of(Track::rules), facts_of_replies());
}

TEST_CASE("The coach never objects to its own move, and that move scores what its tip promises", "[learn]") {
    const Game& start = std::ranges::find(course(), "first-game", &CourseLesson::name)->lesson().tables.front();
    int warnings = 0;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        std::mt19937 dice(seed);
        for (Game game = start; game.step() != Step::over;) {
            INFO("seed " << seed << ", move " << game.now());
            Decision moves = sensible_decision(game);
            if (game.to_move() == seat(0)) {
                CHECK_FALSE(second_thought(game, moves));
                const std::string tip = tip_for(game);
                const State advised = state_after(game.state(), moves);
                const int points = advised.scores[seat(0)] - game.scores()[seat(0)];
                CHECK((tip.find("score you " + std::to_string(points) + " point") != std::string::npos) ==
                      (points > 0));
                if (tip.find("Claim something") != std::string::npos) CHECK(game.state().meeples_in_hand(seat(0)) > 0);

                const std::vector<Decision> all = decisions_in(game);
                if (seed > 0) moves = all[dice() % all.size()];
                if (second_thought(game, moves)) {
                    ++warnings;
                    CHECK(state_after(game.state(), moves).scores[seat(0)] == game.scores()[seat(0)]);
                }
            }
            for (Move move : moves) game.play(move);
            // The lesson ends by asking the learner to beat Blue, so following the coach must do that.
            if (seed == 0 && game.step() == Step::over) CHECK(game.scores()[seat(0)] > game.scores()[seat(1)]);
        }
    }
    CHECK(warnings > 0);
}

TEST_CASE("List every legal move of every task under the reply that it gets, to be read", "[.replies]") {
    for_every_task(course(), [](const CourseLesson& entry, const LessonStep& task, const Game& before) {
        std::map<std::string, std::string> heard;
        for (const Decision& moves : decisions_in(before))
            heard[objection_to(task, before.state(), moves).value_or("RIGHT: " + task.done)] +=
                "    " + written(moves) + "\n";
        std::cout << entry.name << ": " << task.text << "\n";
        for (const auto& [reply, moves] : heard) std::cout << "  " << reply << "\n" << moves;
    });
}

}  // namespace bastide::ui::test
