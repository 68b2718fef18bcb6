#include "ui/board/counting_order.hpp"

#include <set>

namespace bastide::ui {
namespace {

class FeatureWalk {
public:
    FeatureWalk(const Board& board, std::span<const Spot> segments)
        : board_(board), unseen_(segments.begin(), segments.end()) {
        if (!segments.empty()) visit(narrowest(segments));
    }

    const std::vector<CountedTile>& counted() const { return counted_; }

private:
    std::vector<Spot> ways_on(Spot from) const {
        std::vector<Spot> ways;
        const Segment& segment = board_.segment_of(board_.node_at(from));
        for (Side side : {Side::east, Side::south, Side::west, Side::north}) {
            const Board::LaidTile* next = board_.at(beside(from.cell, side));
            if (next == nullptr || !segment.reaches(side)) continue;
            const Spot met{next->cell, next->layout->at_side[index(opposite(side))]};
            if (unseen_.contains(met)) ways.push_back(met);
        }
        return ways;
    }

    // Dead ends come first, so that the count seldom has to jump back for one.
    Spot narrowest(std::span<const Spot> spots) const {
        return *std::ranges::min_element(spots, {}, [this](Spot spot) { return ways_on(spot).size(); });
    }

    void visit(Spot spot) {
        unseen_.erase(spot);
        if (std::ranges::count(counted_, spot.cell, &CountedTile::cell) == 0)
            counted_.push_back({spot.cell, spot.segment});
        for (std::vector<Spot> ways = ways_on(spot); !ways.empty(); ways = ways_on(spot)) visit(narrowest(ways));
    }

    const Board& board_;
    std::set<Spot> unseen_;
    std::vector<CountedTile> counted_;
};

}  // namespace

std::vector<CountedTile> in_counting_order(const Board& board, const Feature& feature) {
    if (!is_enclosure(feature.kind)) return FeatureWalk(board, feature.segments).counted();
    const Spot middle = feature.segments.front();
    std::vector<CountedTile> counted;
    for (int down = -1; down <= 1; ++down)
        for (int across = -1; across <= 1; ++across) {
            const Cell cell = shifted(middle.cell, across, down);
            if (cell == middle.cell)
                counted.push_back({cell, middle.segment});
            else if (std::ranges::count(feature.tiles, cell) > 0)
                counted.push_back({cell, std::nullopt});
        }
    return counted;
}

}  // namespace bastide::ui
