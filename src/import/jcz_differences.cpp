#include "import/jcz_differences.hpp"

#include <algorithm>
#include <set>

#include "rules/survey.hpp"

namespace bastide::foreign {
namespace {

// A ring that passes twice over one tile.
bool is_figure_eight(const Board& board, const Feature& road) {
    const auto runs_through = [&](Spot spot) { return board.segment_of(board.node_at(spot)).edges == 2; };
    return road.tiles.size() < road.segments.size() && std::ranges::all_of(road.segments, runs_through);
}

// Whether two cities of the tile each join the same two cities on the table. Only one with city all round can.
bool joins_cities_twice(const Board& before, Tile tile) {
    const Layout& layout = layout_of(tile);
    std::map<SegmentIndex, std::set<FeatureId>> joined;
    for (Side side : all_sides) {
        const auto met =
            before.find(beside(tile.cell, side), {SegmentKind::city, static_cast<std::uint8_t>(opposite(side))});
        if (!met) return false;
        joined[layout.at_side[index(side)]].insert(before.feature_of(*met));
    }
    const std::set<FeatureId>& first = joined.begin()->second;
    return joined.size() == 2 && first.size() == 2 && first == joined.rbegin()->second;
}

bool bears_on_score(const Events& events, const Feature& road) {
    const auto is_on_road = [&](Spot spot) { return road.contains(spot); };
    return std::ranges::any_of(events.titles, is_on_road, &TitleTaken::spot) ||
           std::ranges::any_of(events.awards, [&](const Award& award) {
               return std::ranges::any_of(award.feature.segments, is_on_road);
           });
}

}  // namespace

void JczDifferences::check_ground(const Retelling& told, const Pointed& ground) {
    const Board& board = told.state().board;
    const auto node = board.find(ground.cell, ground.segment);
    if (!node || ground.segment != SegmentName{SegmentKind::field}) return;
    if (board.features().is_occupied(board.feature_of(*node)) &&
        second_field_taken_[ground.cell] != ground.is_second_field)
        told.stop({Hindrance::crossing_fields});
    second_field_taken_[ground.cell] = ground.is_second_field;
}

void JczDifferences::note_placement(const Retelling& told) {
    const std::size_t moment = told.last_placement();
    const Board& board = told.state().board;
    if (joins_cities_twice(told.game().state(moment).board, board.last()))
        cities_.push_back({board.last().cell, layout_of(board.last()).at_side[0]});
    for (FeatureId id : board.just_finished()) {
        if (std::ranges::any_of(cities_, [&](Spot city) { return board.feature_at(city) == id; }))
            told.stop_at(moment, {Hindrance::figure_eight});
        if (board.features().kind(id) != SegmentKind::road) continue;
        if (Feature road = survey(told.state(), id); is_figure_eight(board, road))
            roads_.push_back({moment, std::move(road)});
    }
}

void JczDifferences::check_last_move(const Retelling& told) {
    const Game& game = told.game();
    if (game.record().moves.back().kind == MoveKind::place) note_placement(told);
    for (const Eight& eight : roads_)
        if (bears_on_score(game.events(game.now()), eight.road))
            told.stop_at(eight.closed_at, {Hindrance::figure_eight});
}

}  // namespace bastide::foreign
