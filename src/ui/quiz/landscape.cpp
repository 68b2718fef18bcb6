#include "ui/quiz/landscape.hpp"

#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"

namespace bastide::ui {
namespace {

class Landscaper {
public:
    Landscaper(const Brief& brief, const Rules& rules, Dice& dice)
        : brief_(brief), dice_(dice), has_titles_(has_titles(rules)) {
        if (rules.has(Expansion::count)) state_ = new_game({.expansions = {Expansion::count}}, 1);
        city_tiles_ = static_cast<int>(board().tiles().size());
        for (DesignId design : all_designs) {
            // Rivers and volcanoes would only clutter a question.
            if (!design_of(design).is_river() && design_of(design).symbol != Symbol::volcano &&
                !design_of(design).is_carcassonne)
                box_.insert(box_.end(), copies_in_game(design, rules), design);
        }
    }

    Landscape grow() {
        begin();
        while (wants_more() && add_tile()) continue;
        for (int more = 0; has_titles_ && more < 2; ++more) finish_something();
        return {{board().tiles().begin(), board().tiles().end()}, subject_};
    }

private:
    const Board& board() const { return state_.board; }
    bool has_city() const { return city_tiles_ > 0; }
    int size() const {
        if (is_enclosure(brief_.kind))
            return static_cast<int>(survey(state_, board().feature_at(subject_)).tiles.size());
        return static_cast<int>(board().tiles().size()) - std::max(0, city_tiles_ - 1);
    }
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

    Tile first_tile() {
        if (!has_city()) return random_tile({});
        if (!is_enclosure(brief_.kind)) return board().tiles()[dice_.below(board().tiles().size())];
        const std::vector<Cell> cells = framed(open_cells(board()));
        return random_tile(cells[dice_.below(cells.size())]);
    }

    void begin() {
        for (;;) {
            const Tile tile = first_tile();
            const Layout& layout = layout_of(tile);
            const bool is_laid = design_of(tile.design).is_carcassonne;
            if (layout.segments.empty() || (!is_laid && mismatch(board(), tile))) continue;
            const std::size_t number = dice_.below(layout.segments.size());
            const Segment& segment = layout.segments[number];
            if (segment.kind != brief_.kind || segment.marks.has(Mark::shrine) != brief_.wants_shrine) continue;
            if (segment.kind == SegmentKind::field && segment.borders.empty() && !is_laid) continue;
            subject_ = {tile.cell, static_cast<SegmentIndex>(number)};
            if (!is_laid) lay(tile);
            return;
        }
    }

    // Those that keep the table small, in an order that is the same everywhere.
    std::vector<Cell> framed(std::vector<Cell> cells) const {
        const int across = has_city() ? 6 : 4;
        const int down = has_city() ? 5 : 3;
        std::erase_if(cells, [&](Cell cell) {
            return std::ranges::any_of(board().tiles(), [&](const Tile& tile) {
                return std::abs(tile.cell.x - cell.x) >= across || std::abs(tile.cell.y - cell.y) >= down;
            });
        });
        std::ranges::sort(cells);
        return cells;
    }

    std::vector<Cell> wanted_cells() const {
        std::vector<Cell> cells =
            is_line() ? survey(state_, board().feature_at(subject_)).empty_cells : open_cells(board());
        if (is_enclosure(brief_.kind))
            std::erase_if(cells, [&](Cell cell) {
                return std::abs(cell.x - subject_.cell.x) > 1 || std::abs(cell.y - subject_.cell.y) > 1;
            });
        return framed(std::move(cells));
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

    // The best of a few tiles that fit, with its merit.
    template <class Merit>
    std::optional<std::pair<int, Tile>> best_of(int few, const std::vector<Cell>& cells, const Merit& merit_for) {
        constexpr int tries = 300;
        std::optional<std::pair<int, Tile>> best;
        for (int tried = 0, fitting = 0; !cells.empty() && tried < tries && fitting < few; ++tried) {
            const Tile tile = random_tile(cells[dice_.below(cells.size())]);
            if (mismatch(board(), tile)) continue;
            ++fitting;
            if (const int merit = merit_for(tile); !best || merit > best->first) best = {merit, tile};
        }
        return best;
    }

    bool add_tile() {
        const int few = is_enclosure(brief_.kind) ? 2 : is_line() ? 5 : 16;
        const auto best = best_of(few, wanted_cells(), [this](Tile tile) { return merit_of(tile); });
        if (best) lay(best->second);
        return best.has_value();
    }

    void finish_something() {
        const auto best = best_of(24, framed(open_cells(board())), [this](Tile tile) {
            Board next = board();
            next.lay(tile);
            return next.is_just_finished(next.feature_at(subject_)) ? 0 : static_cast<int>(next.just_finished().size());
        });
        if (best && best->first > 0) lay(best->second);
    }

    Brief brief_;
    Dice& dice_;
    bool has_titles_;
    int city_tiles_ = 0;
    std::vector<DesignId> box_;
    State state_;
    Spot subject_;
};

}  // namespace

Landscape grow_landscape(const Brief& brief, const Rules& rules, Dice& dice) {
    return Landscaper(brief, rules, dice).grow();
}

}  // namespace bastide::ui
