#include "ai/evaluation/prospects.hpp"

#include "rules/farmers.hpp"

namespace bastide::ai {
namespace {

// A tile that would close a feature is often wanted elsewhere, or comes after the gap has changed.
constexpr float rough_success = 0.7F;

// Only a portal or the City can bring a meeple to a monastery that was not laid just now.
bool is_out_of_reach(const State& state, NodeId enclosure) {
    return state.is_plain && enclosure < state.board.last().first_node;
}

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
    needs_.clear();
    dangers_.clear();
    frontier_ = &frontier;
    tiles_ = &tiles;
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
        // A large one is taken even if it is not finished at once.
        if (way.gaps > 0)
            way.lure = (way.finished + (way.kind == SegmentKind::city ? 2.F : 1.F)) * (way.next + way.fill / 4);
    }
    for (NodeId node : frontier.enclosures()) survey_enclosure(state, node, frontier, tiles);
    if (state.rules.farmers) {
        survey_borders(state, frontier);
        for (const Gap& gap : frontier.gaps()) survey_fields(features, gap, tiles);
    }
    luring_.clear();
    for (const Prospect& prospect : all_)
        if (prospect.lure > 0) luring_.push_back(&prospect);
}

void Prospects::survey_ways(const Features& features, const Gap& gap, const FittingTiles& tiles) {
    for (const auto& end : gap.ways) {
        Prospect& way = of(features, end.node);
        if (way.last_gap == &gap) continue;
        way.last_gap = &gap;
        ++way.gaps;
        note_need(way, gap, end.port);
        const int closing = tiles.closing(gap.needs, end.port);
        way.fill *= chances_.ever(tiles.fitting(gap.needs));
        way.close *= chances_.ever(closing);
        way.soon *= chances_.soon(closing);
        way.next = chances_.next(closing);
        for (const auto* earlier = gap.ways.begin(); earlier != &end; ++earlier) {
            const auto [low, high] = std::minmax(earlier->port, end.port);
            note_join(&of(features, earlier->node), &way, gap, tiles.joining(gap.needs, low, high));
        }
    }
}

void Prospects::survey_fields(const Features& features, const Gap& gap, const FittingTiles& tiles) {
    if (tiles.fitting(gap.needs) == 0) return;
    const bool has_road = std::ranges::any_of(
        gap.ways, [&](const auto& end) { return features.kind(features.of(end.node)) == SegmentKind::road; });
    for (const auto& end : gap.fields) {
        Prospect& field = of(features, end.node);
        if (field.last_gap == &gap) continue;
        field.last_gap = &gap;
        ++field.gaps;
        field.lure = field.likely;
        field.approaches += gap.approaches;
        field.lanes += has_road ? 1 : 0;
        for (const auto* earlier = gap.fields.begin(); earlier != &end; ++earlier) {
            const Prospect* other = find(features.of(earlier->node));
            if (other->likely + field.likely == 0) continue;
            const auto [low, high] = std::minmax(earlier->port, end.port);
            note_join(other, &field, gap, tiles.joining(gap.needs, low, high));
        }
    }
}

void Prospects::survey_enclosure(const State& state, NodeId node, const Frontier& frontier, const FittingTiles& tiles) {
    const Board& board = state.board;
    const int empty = board.features().open(board.feature_of(node));
    if (empty == 0 || (!board.features().is_occupied(board.feature_of(node)) && is_out_of_reach(state, node))) return;
    Prospect& enclosure = of(board.features(), node);
    const Cell centre = board.tile_of(node).cell;
    const auto needs_one_of = [&](int copies) {
        ++enclosure.gaps;
        enclosure.fill *= chances_.ever(copies);
        enclosure.soon *= chances_.soon(copies);
        enclosure.next = empty == 1 ? chances_.next(copies) : 0;
    };
    for (const Gap& gap : frontier.gaps()) {
        if (!CellKey(centre).is_near(gap.cell)) continue;
        needs_one_of(tiles.fitting(gap.needs));
        note_need(enclosure, gap, std::nullopt);
    }
    while (enclosure.gaps < empty) needs_one_of(tiles.size() / 4);  // a corner will be hemmed in before it is filled
    enclosure.close =
        enclosure.fill * std::min(1.F, static_cast<float>(tiles_to_come(state)) / static_cast<float>(5 * empty));
    enclosure.finished = 9;
    enclosure.unfinished = static_cast<float>(9 - empty);
    enclosure.likely = enclosure.unfinished + static_cast<float>(empty) * rough_success * enclosure.close;
}

float Prospects::likely_yield(const Prospect& city) const {
    return city.gaps == 0 ? field_rate_ : field_rate_ * rough_success * city.close;
}

void Prospects::survey_borders(const State& state, const Frontier& frontier) {
    field_rate_ = static_cast<float>(field_rate(state.rules.edition));
    const auto add_border = [&](NodeId node, const Prospect& city) {
        Prospect& field = of(state.board.features(), node);
        if (field.cities.add(city.city_number)) field.likely += likely_yield(city);
    };
    for (Border border : frontier.borders()) add_border(border.field, of(state.board.features(), border.city));
    if (frontier.fields_by_carcassonne().empty()) return;
    carcassonne_.city_number = static_cast<std::uint8_t>(cities_.size());
    cities_.push_back(&carcassonne_);
    for (NodeId field : frontier.fields_by_carcassonne()) add_border(field, carcassonne_);
}

void Prospects::note_join(const Prospect* one, const Prospect* other, const Gap& gap, int copies) {
    if (copies == 0 || one == other) return;
    if (other < one) std::swap(one, other);
    for (Join& join : joins_) {
        if (join.one != one || join.other != other) continue;
        if (join.gap != &gap) ++join.places;
        if (copies > join.copies) join = {one, other, copies, &gap, join.places};
        return;
    }
    joins_.push_back({one, other, copies, &gap});
}

void Prospects::note_need(Prospect& way, const Gap& gap, std::optional<Side> port) {
    needs_.push_back({&gap, port, way.last_need});
    way.last_need = static_cast<std::uint16_t>(needs_.size());
    way.approaches += gap.approaches;
}

const Dangers& Prospects::dangers(const Prospect& way) const {
    if (way.dangers == 0) {
        Dangers found{.fewest_fitting = tiles_->size(), .fewest_closing = tiles_->size()};
        for (std::size_t need = way.last_need; need != 0; need = needs_[need - 1].earlier)
            add_dangers(needs_[need - 1], way.kind == SegmentKind::road ? Terrain::road : Terrain::city, found);
        dangers_.push_back(found);
        way.dangers = static_cast<std::uint16_t>(dangers_.size());
    }
    return dangers_[way.dangers - 1];
}

void Prospects::add_dangers(const Need& need, Terrain own, Dangers& dangers) const {
    const Gap& gap = *need.gap;
    const auto closing = [&](Needs needs) {
        return need.port ? tiles_->closing(needs, *need.port) : tiles_->fitting(needs);
    };
    dangers.fewest_fitting = std::min(dangers.fewest_fitting, tiles_->fitting(gap.needs));
    dangers.fewest_closing = std::min(dangers.fewest_closing, closing(gap.needs));
    const float fill = chances_.ever(tiles_->fitting(gap.needs));
    const float soon = chances_.soon(closing(gap.needs));
    for (Side side : all_sides) {
        if (gap.beside[index(side)] == Gap::none) continue;
        const Needs there = frontier_->gaps()[gap.beside[index(side)]].needs;
        for (Terrain shown : {Terrain::field, Terrain::road, Terrain::city}) {
            const float drawn = chances_.soon(tiles_->fitting(with_need(there, opposite(side), shown)));
            const Needs narrowed = with_need(gap.needs, side, shown);
            dangers.trap = std::max(dangers.trap, drawn * (fill - chances_.ever(tiles_->fitting(narrowed))));
            dangers.hindrance = std::max(dangers.hindrance, drawn * (soon - chances_.soon(closing(narrowed))));
            if (!need.port || shown != own) continue;
            const int joining = tiles_->joining(narrowed, std::min(side, *need.port), std::max(side, *need.port));
            dangers.way_in = std::max(dangers.way_in, drawn * chances_.ever(joining));
        }
    }
}

}  // namespace bastide::ai
