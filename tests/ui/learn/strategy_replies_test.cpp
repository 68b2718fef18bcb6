// What the strategy lessons say of a wrong move must be true of that move.
#include "rules/turn.hpp"
#include "ui/learn/tried_move.hpp"

namespace bastide::ui::test {
namespace {

Cell at(std::int16_t x, std::int16_t y) { return {x, y}; }

// Whether a tile, laid next by whoever is to move, can leave a field with these leaders.
bool can_leave_leaders(const TriedMove& attempt, std::string_view tile, std::string_view field, Set<Seat> leaders) {
    const Spot spot = *read_spot(field, attempt.before.position().tiles);
    MoveList placements;
    legal_moves(attempt.after, *find_design(tile), placements);
    return std::ranges::any_of(placements, [&](Move move) {
        const State next = state_after(attempt.after, {&move, 1});
        return survey(next, next.board.feature_at(spot)).leaders == leaders;
    });
}

bool bend_wins_field(const TriedMove& attempt) { return can_leave_leaders(attempt, "V", "field ENE 0,0", {seat(0)}); }

bool monastery_joins_fields(const TriedMove& attempt) {
    return can_leave_leaders(attempt, "A", "field ENE 1,0", {seat(0), seat(1)});
}

std::vector<Fact> facts_of_strategy_replies() {
    using enum SegmentKind;
    using It = const TriedMove&;
    return {
        // Keeping meeples
        {"more gaps to close",
         {},
         [](It it) {
             return it.hand() == 0 && (it.extends("city S 0,1") || it.extends("city N -2,-1")) &&
                    it.feature("city S 0,1").open_edges.size() + it.feature("city N -2,-1").open_edges.size() > 2;
         }},
        {"No one comes home that way", {}, [](It it) { return it.hand() == 0; }},
        {"a road of one tile with both ends open",
         {},
         [](It it) { return it.hand() == 0 && it.claimed().tiles.size() == 1 && it.claimed().open_edges.size() == 2; }},
        {"the tile can do more", {}, [](It it) { return it.hand() == 1 && it.final_gain() < 2; }},
        {"you can afford to claim", {}, [](It it) { return it.hand() == 2; }},
        {"so do your other two cities", {}, [](It it) { return it.gain() == 4 && !it.neighbours(at(-1, 1)); }},
        {"That brings no one home", {}, [](It it) { return it.gain() == 0; }},
        // Quick points
        {"Those points are quick", {}, [](It it) { return it.gain() == 2 && it.hand() == 6; }},
        {"You have finished the long road", {}, [](It it) { return it.finishes(4) && it.gain() == 0; }},
        {"That scores nothing yet", {}, [](It it) { return it.gain() == 0; }},
        {"has only just begun", {}, [](It it) { return it.claimed().tiles.size() == 1; }},
        {"you have also finished a road",
         {},
         [](It it) { return it.feature("road E 0,0").finished && it.is(MoveKind::pass); }},
        {"gives points to Blue and none to you", {}, [](It it) { return it.gain() == 0 && it.gain(seat(1)) > 0; }},
        {"would have waited for you", {}, [](It it) { return it.leaves_open("city S -1,0"); }},
        {"it pays only if you put a knight", {}, [](It it) { return it.finishes(3) && it.gain() == 0; }},
        {"That closes neither",
         {},
         [](It it) { return it.leaves_open("city S -1,0") && it.leaves_open("city N 0,0"); }},
        // Counting
        {"Just one tile in the whole bag", {}, [](It it) { return it.fit(at(-1, 0)) == 1; }},
        {"belongs in your own city", {}, [](It it) { return !it.extends("city N 0,-1"); }},
        {"More points now", {}, [](It it) { return it.gain() > 8 && it.fit(at(1, 0)) == 0; }},
        {"spends the only tile", {}, [](It it) { return it.fit(at(1, 0)) == 0; }},
        {"not one fits", {}, [](It it) { return it.fit(at(-1, 0)) == 0; }},
        {"far more finished than open", {}, [](It it) { return !it.extends("city N 0,-1"); }},
        // Blocking
        {"would need that same hard space", {}, [](It it) { return it.waits_at(at(1, 1)) && it.fit(at(1, 1)) <= 3; }},
        {"Lay your tile beside the star, with", {}, [](It it) { return it.leaves_alone(at(1, 1)); }},
        {"leaves Blue a free run", {}, [](It it) { return it.gain() > 0 && it.leaves_alone(at(1, 1)); }},
        {"finishes Blue’s city for Blue", {}, [](It it) { return it.gain(seat(1)) > 0; }},
        {"neither scores nor blocks", {}, [](It it) { return it.gain() == 0 && it.fit(at(1, 1)) > 15; }},
        {"that scrap of road", {}, [](It it) { return it.fit(at(0, 0)) == 1 && it.claimed().tiles.size() == 1; }},
        {"is a common tile", {}, [](It it) { return it.fit(at(0, 0)) > 10; }},
        {"Only a tile right beside the star", {}, [](It it) { return it.leaves_alone(at(0, 0)); }},
        // Trapping
        {"The trap is set", {}, [](It it) { return it.fit(at(0, 0)) == 0 && it.waits_at(at(0, 0)); }},
        {"Tiles still fit the star", {}, [](It it) { return it.fit(at(0, 0)) > 0; }},
        {"the bag has several", {}, [](It it) { return it.fit(at(0, 0)) == 5; }},
        {"asks for a straight road",
         {},
         [](It it) { return odds_for(it.after, at(0, 0)).designs == std::vector{*find_design("D")}; }},
        // Sneaking in
        {"Corners are more common", {}, [](It it) { return it.waits_at(at(1, 1)) && it.fit(at(1, 1)) < 16; }},
        {"Now it needs a knight", {}, [](It it) { return it.is(MoveKind::pass) && it.mend() == Mend::figure; }},
        {"no knight of yours at the star", {}, [](It it) { return !it.claims(city) || !it.waits_at(at(1, 1)); }},
        {"only half as many", {}, [](It it) { return it.waits_at(at(1, 1)) && it.fit(at(1, 1)) == 8; }},
        {"only closes one of Blue’s doors", {}, [](It it) { return it.feature("city E 0,0").open_edges.size() == 1; }},
        {"no knight of yours at either star",
         {},
         [](It it) { return !it.waits_at(at(1, 1)) && !it.waits_at(at(-1, -1)); }},
        {"just as many for Blue", {}, [](It it) { return it.gain() > 0 && it.gain() == it.gain(seat(1)); }},
        {"brings no second knight", {}, [](It it) { return !it.waits_at(at(2, -1)); }},
        {"Join your two knights now", {}, [](It it) { return it.feature("city E 0,0").strength[seat(0)] == 1; }},
        // Defending
        {"both cities open onto the same space",
         {},
         [](It it) { return TriedMove::needs(it.feature("city N 0,-1"), at(1, 0)); }},
        {"gives Blue your coat of arms", {}, [](It it) { return it.extends("city S 1,-1"); }},
        {"Your city stays close to Blue’s", {}, [](It it) { return !it.extends("city N 0,-1"); }},
        {"Blue is still at the door", {}, [](It it) { return it.fit(at(1, 1)) > 15; }},
        {"The door is shut", {}, [](It it) { return it.fit(at(0, 0)) == 0 && it.waits_at(at(0, 0)); }},
        {"One corner tile still gives Blue", {}, [](It it) { return it.leaves_alone(at(0, 0)); }},
        // Farming
        {"A farmer is gone for the whole game", {}, [](It it) { return it.claims(field); }},
        {"with no knight in it no one scores", {}, [](It it) { return it.finishes(2) && it.gain() == 0; }},
        {"leaves a free city for Blue", {}, [](It it) { return it.leaves_open("city N 1,0"); }},
        {"from its other end",
         {},
         [](It it) { return TriedMove::finished_cities(it.claimed()) == 3 && !it.extends("road E 0,0"); }},
        {"does not touch all three", {}, [](It it) { return TriedMove::finished_cities(it.claimed()) < 3; }},
        {"worth a meeple, even so early", {}, [](It it) { return !it.claims(field); }},
        {"you lose by a point", {}, [](It it) { return it.lead() == -1; }},
        {"only one finished city, or none", {}, [](It it) { return TriedMove::finished_cities(it.claimed()) <= 1; }},
        {"not enough to win", {}, [](It it) { return it.lead() <= 0; }},
        // Winning fields
        {"leaves Blue alone in the big field",
         {},
         [](It it) { return !it.feature("field ENE 0,0").leaders.has(seat(0)); }},
        {"One bend will not bring", {}, [](It it) { return it.claims(field) && !bend_wins_field(it); }},
        {"You need a second farmer", {}, [](It it) { return !it.claims(field); }},
        {"still not yours alone", {}, [](It it) { return it.feature("field ENE 0,0").leaders.has(seat(1)); }},
        {"That keeps Blue out", {}, [](It it) { return it.fit(at(3, 0)) == 0 && it.lead_after_reply() <= 0; }},
        {"Blue ends the road at the monastery", {}, [](It it) { return monastery_joins_fields(it); }},
        // Monasteries
        {"Now it needs a monk", {}, [](It it) { return it.is(MoveKind::pass) && it.mend() == Mend::figure; }},
        {"There is a space with more neighbours", {}, [](It it) { return it.tiles_round() < 5; }},
        {"Beside your other monk", {}, [](It it) { return it.neighbours(at(-1, 1)) && it.tiles_round() < 4; }},
        {"the monk that you already have", {}, [](It it) { return !it.neighbours(at(-1, 1)); }},
        {"only a straight road will do",
         {},
         [](It it) { return odds_for(it.after, at(1, -1)).designs == std::vector{*find_design("U")}; }},
        {"does nothing for your monk", {}, [](It it) { return !it.neighbours(at(0, 0)); }},
        // The last tiles
        {"Your city gains just one point",
         {},
         [](It it) { return it.feature("city N 0,-1").tiles.size() == 3 && it.lead() <= 0; }},
        {"That does not win", {}, [](It it) { return it.lead() <= 0; }},
        {"Two points for you", {}, [](It it) { return it.final_gain() == 2 && it.lead() < 0; }},
        {"Blue stays ahead", {}, [](It it) { return it.lead() < 0; }},
        {"draw level", {}, [](It it) { return it.fit(at(1, 1)) == 0 && it.lead_after_reply() == 0; }},
        {"closes the big city, and Blue wins",
         {},
         [](It it) { return it.fit(at(1, 1)) == 1 && it.lead_after_reply() < 0; }},
        // Several rivals
        {"but so does Green", {}, [](It it) { return it.gain() > 0 && it.gain(seat(2)) == it.gain(); }},
        {"That scores nothing.", {}, [](It it) { return it.gain() == 0; }},
        {"You spend the turn", {}, [](It it) { return it.fit(at(1, 1)) <= 3; }},
        {"adds nothing to what you hold", {}, [](It it) { return !it.extends("road N 2,0"); }},
        {"Blue cannot catch you", {}, [](It it) { return it.fit(at(3, 1)) == 0 && it.lead_after_reply() < 0; }},
        {"The right rival to stop", {}, [](It it) { return it.fit(at(-2, 1)) == 0 && it.lead_after_reply() <= 0; }},
        {"Green closes that city and passes you",
         {},
         [](It it) { return it.fit(at(-2, 1)) > 0 && it.lead_after_reply() < 0; }},
    };
}

}  // namespace

TEST_CASE("Every reply of the strategy course is true of every move that gets it", "[learn][strategy]") {
    check_replies(lessons_of(Track::strategy), facts_of_strategy_replies());
}

}  // namespace bastide::ui::test
