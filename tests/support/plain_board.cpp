#include "support/plain_board.hpp"

#include <algorithm>
#include <utility>

namespace bastide::test {
namespace {

constexpr std::size_t unlabelled = -1;

std::size_t ports_round(SegmentKind kind) { return kind == SegmentKind::field ? 8 : 4; }

bool reaches_port(Tile tile, const Segment& segment, std::size_t port) {
    const std::size_t ports = ports_round(segment.kind);
    return (segment.ports >> (port + ports - index(tile.rotation) * ports / 4) % ports & 1) != 0;
}

std::optional<std::size_t> segment_named(Tile tile, SegmentKind kind, std::size_t port) {
    for (std::size_t number = 0; const Segment& segment : upright_segments(tile)) {
        const bool there = port == SegmentName::centre ? segment.ports == 0 : reaches_port(tile, segment, port);
        if (segment.kind == kind && there) return number;
        ++number;
    }
    return std::nullopt;
}

SegmentKind shown_on(Tile tile, Side side) {
    for (const Segment& segment : upright_segments(tile))
        if (segment.kind != SegmentKind::field && reaches_port(tile, segment, index(side))) return segment.kind;
    return SegmentKind::field;
}

std::optional<bool> is_shrine_on(Tile tile) {
    for (const Segment& segment : upright_segments(tile))
        if (segment.kind == SegmentKind::monastery) return segment.marks.has(Mark::shrine);
    return std::nullopt;
}

}  // namespace

bool are_rivals(Tile one, Tile other) {
    if (std::abs(one.cell.x - other.cell.x) > 1 || std::abs(one.cell.y - other.cell.y) > 1) return false;
    return is_shrine_on(one) && is_shrine_on(other) && is_shrine_on(one) != is_shrine_on(other);
}

void PlainBoard::lay(Tile tile) {
    numbers_[tile.cell] = tiles_.size();
    tiles_.push_back(tile);
    links_.emplace_back();
    for (std::size_t near = 0; near < tiles_.size(); ++near) {
        if (std::abs(tiles_[near].cell.x - tile.cell.x) > 1 || std::abs(tiles_[near].cell.y - tile.cell.y) > 1)
            continue;
        for (std::size_t segment = 0; segment < upright_segments(tiles_[near]).size(); ++segment) link(near, segment);
    }

    labels_.resize(tiles_.size());
    for (auto& labels : labels_) labels.fill(unlabelled);
    features_.clear();
    std::vector<std::size_t> counted_in(tiles_.size(), unlabelled);
    for (std::size_t number = 0; number < tiles_.size(); ++number) {
        for (std::size_t segment = 0; segment < upright_segments(tiles_[number]).size(); ++segment) {
            if (labels_[number][segment] != unlabelled) continue;
            PlainFeature& feature =
                features_.emplace_back(PlainFeature{upright_segments(tiles_[number])[segment].kind});
            flood({number, segment}, counted_in);
            if (feature.kind == SegmentKind::monastery || feature.kind == SegmentKind::garden)
                feature.tiles = 9 - feature.open;
        }
    }
}

void PlainBoard::link(std::size_t tile, std::size_t segment) {
    const Tile laid = tiles_[tile];
    const Segment& own = upright_segments(laid)[segment];
    Links& links = links_[tile][segment] = {};
    if (own.kind == SegmentKind::monastery || own.kind == SegmentKind::garden) {
        for (int cell = 0; cell < 9; ++cell)
            links.open += has_tile(shifted(laid.cell, cell % 3 - 1, cell / 3 - 1)) ? 0 : 1;
        return;
    }
    const bool is_field = own.kind == SegmentKind::field;
    for (std::size_t port = 0; port < ports_round(own.kind); ++port) {
        if (!reaches_port(laid, own, port)) continue;
        const auto next = numbers_.find(beside(laid.cell, all_sides[is_field ? port / 2 : port]));
        const std::size_t facing = is_field ? ((port + 4) % 8) ^ 1U : (port + 2) % 4;
        if (next == numbers_.end())
            ++links.open;
        else
            links.joined.push_back({next->second, segment_named(tiles_[next->second], own.kind, facing).value()});
    }
}

void PlainBoard::flood(Link from, std::vector<std::size_t>& counted_in) {
    const std::size_t label = features_.size() - 1;
    if (std::exchange(labels_[from.tile][from.segment], label) == label) return;
    PlainFeature& feature = features_.back();
    ++feature.segments;
    feature.tiles += std::exchange(counted_in[from.tile], label) == label ? 0 : 1;
    feature.open += links_[from.tile][from.segment].open;
    if (const Set<Mark> marks = upright_segments(tiles_[from.tile])[from.segment].marks; !marks.empty())
        for (std::size_t mark = 0; mark < feature.marks.size(); ++mark)
            feature.marks[mark] += marks.has(static_cast<Mark>(mark)) ? 1 : 0;
    for (Link next : links_[from.tile][from.segment].joined) flood(next, counted_in);
}

bool PlainBoard::fits(Tile tile) const {
    bool touches = false;
    for (Side side : all_sides) {
        const auto next = numbers_.find(beside(tile.cell, side));
        if (next == numbers_.end()) continue;
        if (shown_on(tile, side) != shown_on(tiles_[next->second], opposite(side))) return false;
        touches = true;
    }
    if (!touches || has_tile(tile.cell)) return false;
    if (!is_shrine_on(tile)) return true;
    std::vector<Tile> after = tiles_;
    after.push_back(tile);
    return std::ranges::none_of(after, [&](Tile one) {
        return is_shrine_on(one) &&
               std::ranges::count_if(after, [&](Tile other) { return are_rivals(one, other); }) > 1;
    });
}

Spot PlainBoard::spot(Cell cell, SegmentName name) const {
    return {cell, static_cast<SegmentIndex>(segment_named(tiles_[numbers_.at(cell)], name.kind, name.port).value())};
}

std::vector<std::size_t> PlainBoard::finished_cities(std::size_t field) const {
    std::vector<std::size_t> cities;
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        const auto& segments = upright_segments(tiles_[tile]);
        for (std::size_t own = 0; own < segments.size(); ++own) {
            if (labels_[tile][own] != field) continue;
            if (id_of(tiles_[tile].design).starts_with("CO") && std::ranges::count(cities, carcassonne) == 0)
                cities.push_back(carcassonne);
            for (std::size_t other = 0; other < segments.size(); ++other) {
                const std::size_t city = labels_[tile][other];
                if (segments[own].borders.has(static_cast<SegmentIndex>(other)) && features_[city].finished() &&
                    std::ranges::count(cities, city) == 0)
                    cities.push_back(city);
            }
        }
    }
    return cities;
}

}  // namespace bastide::test
