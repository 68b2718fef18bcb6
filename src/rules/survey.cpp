#include "rules/survey.hpp"

#include <tuple>

#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/carcassonne.hpp"
#include "rules/mechanics/cult.hpp"
#include "rules/mechanics/titles.hpp"
#include "rules/scoring.hpp"

namespace bastide {
namespace {

auto reading_order(Spot spot) { return std::tuple(spot.cell.y, spot.cell.x, spot.segment); }

template <class T>
void add_once(std::vector<T>& list, const T& item) {
    if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

std::vector<Spot> segments_of(const Board& board, FeatureId id) {
    std::vector<Spot> spots;
    board.features().for_each_node(id, [&](NodeId node) { spots.push_back(board.spot_of(node)); });
    std::ranges::sort(spots, {}, reading_order);
    return spots;
}

void survey_edges(const Board& board, Feature& feature) {
    for (Spot spot : feature.segments) {
        const Segment& segment = board.segment_of(board.node_at(spot));
        for (Side side : all_sides) {
            if (!segment.reaches(side) || board.at(beside(spot.cell, side)) != nullptr) continue;
            feature.open_edges.push_back({spot.cell, side});
            add_once(feature.empty_cells, beside(spot.cell, side));
        }
    }
}

void survey_cities(const Board& board, FeatureId field, Feature& feature) {
    if (const auto wall = carcassonne::border_of(board, field))
        feature.cities.push_back({.touched = board.spot_of(*wall), .finished = true, .is_carcassonne = true});

    std::vector<Spot> touched;
    for_each_border(board, field, [&](NodeId node) { touched.push_back(board.spot_of(node)); });
    std::ranges::sort(touched, {}, reading_order);
    std::vector<FeatureId> seen;
    for (Spot spot : touched) {
        const FeatureId city = board.feature_at(spot);
        if (std::ranges::find(seen, city) != seen.end()) continue;
        seen.push_back(city);
        feature.cities.push_back({segments_of(board, city), spot, board.features().is_finished(city)});
    }
}

Feature survey_carcassonne() {
    Feature city{.kind = SegmentKind::city, .finished = true, .is_carcassonne = true};
    for (Tile tile : carcassonne::tiles()) city.tiles.push_back(tile.cell);
    return city;
}

bool is_about(const Award& award, Spot spot, SegmentKind kind) {
    if (award.source != source_of(kind) && award.source != Source::fairy) return false;
    return award.feature.contains(spot) ||
           std::ranges::any_of(award.fields, [&](const Feature& field) { return field.contains(spot); });
}

}  // namespace

Set<Seat> winners_of(const Scores& totals, std::size_t players) {
    const int highest = std::ranges::max(std::span(totals).first(players));
    Set<Seat> winners;
    for (std::size_t player = 0; player < players; ++player)
        if (totals[player] == highest) winners.add(seat(player));
    return winners;
}

Scores team_totals(const State& state, const Scores& points) {
    Scores totals = points;
    for (std::size_t player = 0; player < state.players; ++player)
        for (std::size_t other = 0; other < state.players; ++other)
            if (state.partners[player].has(seat(other))) totals[player] += points[other];
    return totals;
}

Set<Seat> winners_of(const State& state) {
    return state.rules.solo ? Set<Seat>{} : winners_of(team_totals(state, state.scores), state.players);
}

Set<Seat> last_seats(const Scores& totals) {
    Set<Seat> last;
    for (std::size_t player = 0; player < solo_seats; ++player)
        if (totals[player] == solo_result(totals)) last.add(seat(player));
    return last;
}

bool is_losing_challenge(const State& state, Spot spot) {
    if (state.turn.step == Step::tile || state.turn.step == Step::over || state.turn.at_end) return false;
    State scored = state;
    Events events;
    for (FeatureId finished : state.board.just_finished())
        if (state.board.features().is_occupied(finished)) cult::win_challenge(scored, finished, &events);
    return std::ranges::any_of(events.homecomings, [&](const Homecoming& home) { return home.figure.spot == spot; });
}

int solo_result(const Scores& totals) { return std::ranges::min(std::span(totals).first(solo_seats)); }

std::vector<std::array<Spot, 2>> challenges(const State& state) {
    const Board& board = state.board;
    const auto is_racing = [&](FeatureId building) {
        return board.features().is_occupied(building) && !board.features().is_finished(building);
    };
    std::vector<std::array<Spot, 2>> pairs;
    for (FeatureId building : board.features().all(SegmentKind::monastery)) {
        const auto node = static_cast<NodeId>(building);
        if (!board.segment_of(node).name.is_shrine || !is_racing(building)) continue;
        if (const auto rival = cult::rival_of(board, building); rival && is_racing(*rival))
            pairs.push_back({board.spot_of(node), board.spot_of(static_cast<NodeId>(*rival))});
    }
    return pairs;
}

Feature survey(const State& state, FeatureId id) {
    if (id == city_of_carcassonne) return survey_carcassonne();
    const Board& board = state.board;
    Feature feature{board.features().kind(id), board.features().is_finished(id), segments_of(board, id)};
    for (Spot spot : feature.segments) add_once(feature.tiles, spot.cell);
    if (is_enclosure(feature.kind)) {
        for (Cell cell : cells_round(feature.tiles.front()))
            (board.at(cell) != nullptr ? feature.tiles : feature.empty_cells).push_back(cell);
    }
    survey_edges(board, feature);
    if (feature.kind == SegmentKind::field) survey_cities(board, id, feature);
    if (const auto rival = cult::rival_of(board, id)) feature.rival = board.spot_of(static_cast<NodeId>(*rival));
    // A tally leaves out the marks of a building, since none changes its worth.
    feature.marks =
        is_enclosure(feature.kind) ? board.segment_of(static_cast<NodeId>(id)).marks : tally(board, id).marks;
    for (const PlacedFigure& figure : state.figures)
        if (stands_in(state, figure, id)) feature.figures.push_back(state.figure(figure));
    feature.strength = strength_in(state, id);
    feature.leaders = leaders_of(feature.strength);
    return feature;
}

Appraisal appraise(const State& state, Spot spot) {
    const FeatureId id = state.board.feature_at(spot);
    Appraisal appraisal{survey(state, id)};
    if (appraisal.feature.kind == SegmentKind::field) {
        appraisal.if_unfinished = field_worth(state, id).itemised();
    } else {
        const Tally counted = tally(state.board, id);
        Rules once_finished = state.rules;  // an open city of two tiles needs a third, so the two-tile rule is moot
        if (!appraisal.feature.finished) once_finished.edition = Edition::third;
        appraisal.if_finished = worth(once_finished, counted, true).itemised();
        appraisal.if_unfinished = worth(state.rules, counted, false).itemised();
        const int least_size = counted.tiles + static_cast<int>(appraisal.feature.empty_cells.size());
        if (state.rules.has_titles()) appraisal.title = titles::beaten_by(state, counted.kind, least_size);
    }
    if (appraisal.feature.figures.empty()) return appraisal;
    for (Award& award : awards_if_ended(state))
        if (is_about(award, spot, appraisal.feature.kind)) appraisal.awards.push_back(std::move(award));
    return appraisal;
}

}  // namespace bastide
