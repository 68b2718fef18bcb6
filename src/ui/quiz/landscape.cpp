#include "ui/quiz/landscape.hpp"

#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"

namespace bastide::ui {
namespace {

constexpr int most_across = 4;
constexpr int most_down = 3;

class Landscaper {
public:
    Landscaper(const Brief& brief, const Rules& rules, Dice& dice) : brief_(brief), dice_(dice) {
        for (DesignId design : all_designs) {
            // Rivers and volcanoes would only clutter a question.
            if (!design_of(design).is_river() && design_of(design).symbol != Symbol::volcano)
                box_.insert(box_.end(), copies_in_game(design, rules), design);
        }
    }

    Landscape grow() {
        begin();
        while (wants_more() && add_tile()) continue;
        return {{board().tiles().begin(), board().tiles().end()}, subject_};
    }

private:
    const Board& board() const { return state_.board; }
    int size() const { return static_cast<int>(board().tiles().size()); }
    bool is_line() const { return brief_.kind == SegmentKind::road || brief_.kind == SegmentKind::city; }
    bool wants_more() const {
        if (!is_line()) return size() < brief_.tiles;
        return !board().features().is_finished(board().feature_at(subject_)) &&
               (brief_.finished || size() < brief_.tiles);
    }

    Tile random_tile(Cell cell) {
        const DesignId design = box_[dice_.below(box_.size())];
        return {design, cell, all_rotations[dice_.below(all_rotations.size())]};
    }
    void lay(Tile tile) {
        box_.erase(std::ranges::find(box_, tile.design));
        state_.board.lay(tile);
    }

    void begin() {
        for (;;) {
            const Tile tile = random_tile({});
            const Layout& layout = layout_of(tile);
            const std::size_t number = dice_.below(layout.segments.size());
            const Segment& segment = layout.segments[number];
            if (segment.kind != brief_.kind || (segment.kind == SegmentKind::field && segment.borders.empty()))
                continue;
            subject_ = {{}, static_cast<SegmentIndex>(number)};
            return lay(tile);
        }
    }

    bool is_in_frame(Cell cell) const {
        return std::ranges::all_of(board().tiles(), [&](const Tile& tile) {
            return std::abs(tile.cell.x - cell.x) < most_across && std::abs(tile.cell.y - cell.y) < most_down;
        });
    }

    std::vector<Cell> wanted_cells() const {
        std::vector<Cell> cells =
            is_line() ? survey(state_, board().feature_at(subject_)).empty_cells : open_cells(board());
        std::erase_if(cells, [&](Cell cell) {
            return !is_in_frame(cell) || (is_enclosure(brief_.kind) && (std::abs(cell.x) > 1 || std::abs(cell.y) > 1));
        });
        std::ranges::sort(cells);
        return cells;
    }

    int merit_of(Tile tile) const {
        if (is_enclosure(brief_.kind))
            return -static_cast<int>(std::ranges::count(layout_of(tile).sides, Terrain::city));
        State next = state_;
        next.board.lay(tile);
        const Feature subject = survey(next, next.board.feature_at(subject_));
        if (!is_line()) {
            const auto finished = std::ranges::count(subject.cities, true, &Feature::City::finished);
            return static_cast<int>(4 * finished + std::ssize(subject.cities));
        }
        const int open = static_cast<int>(subject.open_edges.size());
        const int marks = brief_.wants_marks ? subject.marks.size() : 0;
        // Each open edge takes a tile to close, so those count towards the size.
        if (brief_.finished)
            return marks - 2 * std::abs(size() + 1 + open - brief_.tiles) - (size() >= brief_.tiles ? open : 0);
        return open == 0 ? -9 : marks - open / 3;
    }

    // The best of a few tiles that fit.
    bool add_tile() {
        constexpr int tries = 300;
        const int few = is_enclosure(brief_.kind) ? 2 : is_line() ? 5 : 16;
        const std::vector<Cell> cells = wanted_cells();
        std::optional<std::pair<int, Tile>> best;
        for (int tried = 0, fitting = 0; !cells.empty() && tried < tries && fitting < few; ++tried) {
            const Tile tile = random_tile(cells[dice_.below(cells.size())]);
            if (mismatch(board(), tile)) continue;
            ++fitting;
            if (const int merit = merit_of(tile); !best || merit > best->first) best = {merit, tile};
        }
        if (best) lay(best->second);
        return best.has_value();
    }

    Brief brief_;
    Dice& dice_;
    std::vector<DesignId> box_;
    State state_;
    Spot subject_;
};

}  // namespace

Landscape grow_landscape(const Brief& brief, const Rules& rules, Dice& dice) {
    return Landscaper(brief, rules, dice).grow();
}

}  // namespace bastide::ui
