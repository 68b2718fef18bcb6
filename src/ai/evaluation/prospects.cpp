#include "ai/evaluation/prospects.hpp"

#include <cstdlib>

#include "rules/farmers.hpp"

namespace bastide::ai {
namespace {

// A tile that would close a feature is often wanted elsewhere, or comes after the gap has changed.
constexpr float rough_success = 0.7F;

}  // namespace

inline Prospect& Prospects::of(const Features& features, NodeId node) {
    const FeatureId feature = features.of(node);
    Prospect*& known = by_feature_[index(feature)];
    if (known != nullptr) return *known;
    known = &all_.emplace_back();
    known->feature = feature;
    known->kind = features.kind(feature);
    if (known->kind == SegmentKind::city) {
        known->city_number = static_cast<std::uint8_t>(cities_.size());
        cities_.push_back(known);
    }
    return *known;
}

void Prospects::survey(const State& state, const Frontier& frontier, const FittingTiles& tiles) {
    for (const Prospect& old : all_) by_feature_[index(old.feature)] = nullptr;
    all_.clear();
    cities_.clear();
    joins_.clear();
    chances_.update(tiles.size(), tiles_to_come(state), state.rules.solo ? 1 : state.players - state.departed.size());

    const Features& features = state.board.features();
    for (const Gap& gap : frontier.gaps()) survey_ways(features, gap, tiles);
    // Until the scoring, what the tile finished is still held.
    for (FeatureId finished : state.board.just_finished()) of(features, static_cast<NodeId>(finished));
    for (Prospect& way : all_) {
        const Stake stake = frontier.stake(way.feature);
        way.finished = is_enclosure(way.kind) ? 9.F : static_cast<float>(stake.finished);
        way.unfinished = way.gaps == 0 ? way.finished : static_cast<float>(stake.unfinished);
        way.likely = way.unfinished + (way.finished - way.unfinished) * rough_success * way.close;
        if (way.gaps != 1) way.next = 0;
    }
    for (NodeId node : frontier.enclosures()) survey_enclosure(state, node, frontier, tiles);
    if (!state.rules.farmers) return;
    survey_borders(state, frontier);
    for (const Gap& gap : frontier.gaps()) survey_fields(features, gap, tiles);
}

void Prospects::survey_ways(const Features& features, const Gap& gap, const FittingTiles& tiles) {
    for (const auto& end : gap.ways) {
        Prospect& way = of(features, end.node);
        if (way.last_gap == &gap) continue;
        way.last_gap = &gap;
        ++way.gaps;
        const int closing = tiles.closing(gap.needs, end.port);
        way.fill *= chances_.ever(tiles.fitting(gap.needs));
        way.close *= chances_.ever(closing);
        way.soon *= chances_.soon(closing);
        way.next = chances_.next(closing);
        for (const auto* earlier = gap.ways.begin(); earlier != &end; ++earlier) {
            const auto [low, high] = std::minmax(earlier->port, end.port);
            note_join(&of(features, earlier->node), &way, tiles.joining(gap.needs, low, high));
        }
    }
}

void Prospects::survey_fields(const Features& features, const Gap& gap, const FittingTiles& tiles) {
    if (tiles.fitting(gap.needs) == 0) return;
    for (const auto& end : gap.fields) {
        Prospect& field = of(features, end.node);
        if (field.last_gap == &gap) continue;
        field.last_gap = &gap;
        ++field.gaps;
        for (const auto* earlier = gap.fields.begin(); earlier != &end; ++earlier) {
            const Prospect* other = find(features.of(earlier->node));
            if (other->likely + field.likely == 0) continue;
            const auto [low, high] = std::minmax(earlier->port, end.port);
            note_join(other, &field, tiles.joining(gap.needs, low, high));
        }
    }
}

void Prospects::survey_enclosure(const State& state, NodeId node, const Frontier& frontier, const FittingTiles& tiles) {
    const Board& board = state.board;
    const int empty = board.features().open(board.feature_of(node));
    if (empty == 0) return;
    Prospect& enclosure = of(board.features(), node);
    const Cell centre = board.tile_of(node).cell;
    const auto needs_one_of = [&](int copies) {
        ++enclosure.gaps;
        enclosure.fill *= chances_.ever(copies);
        enclosure.soon *= chances_.soon(copies);
        enclosure.next = empty == 1 ? chances_.next(copies) : 0;
    };
    for (const Gap& gap : frontier.gaps())
        if (std::abs(gap.cell.x - centre.x) <= 1 && std::abs(gap.cell.y - centre.y) <= 1)
            needs_one_of(tiles.fitting(gap.needs));
    while (enclosure.gaps < empty) needs_one_of(tiles.size() / 4);  // a corner will be hemmed in before it is filled
    enclosure.close =
        enclosure.fill * std::min(1.F, static_cast<float>(tiles_to_come(state)) / static_cast<float>(5 * empty));
    enclosure.finished = 9;
    enclosure.unfinished = static_cast<float>(9 - empty);
    enclosure.likely = enclosure.unfinished + static_cast<float>(empty) * rough_success * enclosure.close;
}

void Prospects::survey_borders(const State& state, const Frontier& frontier) {
    const auto rate = static_cast<float>(field_rate(state.rules.edition));
    const auto add_border = [&](NodeId node, const Prospect& city) {
        Prospect& field = of(state.board.features(), node);
        if (field.cities.add(city.city_number))
            field.likely += city.gaps == 0 ? rate : rate * rough_success * city.close;
    };
    for (Border border : frontier.borders()) add_border(border.field, of(state.board.features(), border.city));
    if (frontier.fields_by_carcassonne().empty()) return;
    carcassonne_.city_number = static_cast<std::uint8_t>(cities_.size());
    cities_.push_back(&carcassonne_);
    for (NodeId field : frontier.fields_by_carcassonne()) add_border(field, carcassonne_);
}

void Prospects::note_join(const Prospect* one, const Prospect* other, int copies) {
    if (copies == 0 || one == other) return;
    if (other < one) std::swap(one, other);
    for (Join& join : joins_) {
        if (join.one != one || join.other != other) continue;
        join.copies = std::max(join.copies, copies);
        return;
    }
    joins_.push_back({one, other, copies});
}

}  // namespace bastide::ai
