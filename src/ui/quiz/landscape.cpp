#include "ui/quiz/landscape.hpp"

#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"

namespace bastide::ui {
namespace {

Set<Mark> marks_on(DesignId design) {
    Set<Mark> marks;
    for (const Segment& segment : layout_of(design, Rotation::r0).segments) marks.add(segment.marks);
    return marks;
}

bool have_mark_in_common(Set<Mark> marks, Set<Mark> others) {
    const int apart = marks.size() + others.size();
    marks.add(others);
    return marks.size() < apart;
}

// Whatever would raise a question of its own stays in the box, unless it is the question.
bool is_scenery(DesignId design) {
    constexpr Set telling{Mark::wine, Mark::grain, Mark::cloth, Mark::princess, Mark::pigsty, Mark::shrine};
    const Design& entry = design_of(design);
    return entry.symbol == Symbol::none && !entry.is_carcassonne && !have_mark_in_common(marks_on(design), telling) &&
           !(entry.is_river() && marks_on(design).has(Mark::inn));
}

bool carries_river_on(DesignId design) {
    return std::ranges::count(layout_of(design, Rotation::r0).sides, Terrain::river) == 2;
}

class Landscaper {
public:
    Landscaper(const Brief& brief, const Rules& rules, Dice& dice)
        : brief_(brief), dice_(dice), has_titles_(has_titles(rules)) {
        if (rules.has(Expansion::count)) state_ = new_game({.expansions = {Expansion::count}}, 1);
        city_tiles_ = static_cast<int>(board().tiles().size());
        for (DesignId design : all_designs) {
            game_.insert(game_.end(), copies_in_game(design, rules), design);
            if (is_scenery(design) && !design_of(design).is_river())
                box_.insert(box_.end(), copies_in_game(design, rules), design);
        }
    }

    Landscape grow() {
        begin();
        if (brief_.on_river) lengthen_river();
        if (brief_.has_rival && add_tile()) add_rival();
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

    template <class Test>
    std::vector<DesignId> those_left(const Test& test) const {
        std::vector<DesignId> designs_left;
        std::ranges::copy_if(game_, std::back_inserter(designs_left), test);
        return designs_left;
    }
    Tile random_tile(const std::vector<DesignId>& from, Cell cell) {
        const DesignId design = from[dice_.below(from.size())];
        return {design, cell, all_rotations[dice_.below(all_rotations.size())]};
    }
    void lay(Tile tile) {
        for (std::vector<DesignId>* tiles : {&game_, &box_})
            if (const auto copy = std::ranges::find(*tiles, tile.design); copy != tiles->end()) tiles->erase(copy);
        state_.board.lay(tile);
    }

    bool can_begin(DesignId design) const {
        if (brief_.wakes_dragon) return design_of(design).symbol == Symbol::dragon;
        if (!brief_.marks.empty())
            return design_of(design).symbol == Symbol::none && have_mark_in_common(marks_on(design), brief_.marks);
        return is_scenery(design) && (brief_.on_river ? carries_river_on(design) : !design_of(design).is_river());
    }

    Tile first_tile(const std::vector<DesignId>& from) {
        if (!has_city()) return random_tile(from, {});
        if (!is_enclosure(brief_.kind)) return board().tiles()[dice_.below(board().tiles().size())];
        const std::vector<Cell> cells = framed(open_cells(board()));
        return random_tile(from, cells[dice_.below(cells.size())]);
    }

    void begin() {
        const std::vector<DesignId> from = those_left([this](DesignId design) { return can_begin(design); });
        for (;;) {
            const Tile tile = first_tile(from);
            const Layout& layout = layout_of(tile);
            const bool is_laid = design_of(tile.design).is_carcassonne;
            if (layout.segments.empty() || (!is_laid && mismatch(board(), tile))) continue;
            const std::size_t number = dice_.below(layout.segments.size());
            const Segment& segment = layout.segments[number];
            if (segment.kind != brief_.kind) continue;
            if (!brief_.marks.empty() && !have_mark_in_common(segment.marks, brief_.marks)) continue;
            if (segment.kind == SegmentKind::field && segment.borders.empty() && !is_laid && !brief_.on_river) continue;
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

    static int merit_of_field(const Feature& field) {
        const auto finished = std::ranges::count(field.cities, true, &Feature::City::finished);
        return static_cast<int>(4 * finished + std::ssize(field.cities));
    }

    int merit_of(Tile tile) const {
        if (is_enclosure(brief_.kind))
            return -static_cast<int>(std::ranges::count(layout_of(tile).sides, Terrain::city));
        State next = state_;
        next.board.lay(tile);
        const Feature subject = survey(next, next.board.feature_at(subject_));
        if (!is_line()) {
            // Across a river, a city is as much to the point: it tempts, and does not count.
            int merit = 2 * merit_of_field(subject);
            if (brief_.on_river)
                for (FeatureId bank : fields_along_river(next.board, subject_))
                    merit += merit_of_field(survey(next, bank));
            return merit;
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
    std::optional<std::pair<int, Tile>> best_of(int few, const std::vector<DesignId>& from,
                                                const std::vector<Cell>& cells, const Merit& merit_for) {
        constexpr int tries = 300;
        std::optional<std::pair<int, Tile>> best;
        for (int tried = 0, fitting = 0; !cells.empty() && tried < tries && fitting < few; ++tried) {
            const Tile tile = random_tile(from, cells[dice_.below(cells.size())]);
            if (mismatch(board(), tile)) continue;
            ++fitting;
            if (const int merit = merit_for(tile); !best || merit > best->first) best = {merit, tile};
        }
        return best;
    }

    bool add_tile() {
        const int few = is_enclosure(brief_.kind) ? 2 : is_line() ? 5 : 16;
        const auto best = best_of(few, box_, wanted_cells(), [this](Tile tile) { return merit_of(tile); });
        if (best) lay(best->second);
        return best.has_value();
    }

    void add_any(const std::vector<DesignId>& from, const std::vector<Cell>& cells) {
        if (const auto any = best_of(1, from, cells, [](Tile) { return 0; })) lay(any->second);
    }

    // With straight tiles, which can break none of the river's rules.
    void lengthen_river() {
        const Tile first = board().last();
        for (Side side : all_sides) {
            if (layout_of(first).terrain(side) != Terrain::river) continue;
            const std::vector<DesignId> straight = those_left([](DesignId design) {
                const Layout& layout = layout_of(design, Rotation::r0);
                return is_scenery(design) && carries_river_on(design) &&
                       (layout.terrain(Side::north) == Terrain::river) ==
                           (layout.terrain(Side::south) == Terrain::river);
            });
            if (!straight.empty()) add_any(straight, {beside(first.cell, side)});
        }
    }

    void add_rival() {
        const bool wants_shrine = !brief_.marks.has(Mark::shrine);
        const auto is_rival = [=](DesignId design) {
            return layout_of(design, Rotation::r0).find({SegmentKind::monastery}) &&
                   (wants_shrine ? marks_on(design).has(Mark::shrine) : is_scenery(design));
        };
        add_any(those_left(is_rival), wanted_cells());
    }

    void finish_something() {
        const auto best = best_of(24, box_, framed(open_cells(board())), [this](Tile tile) {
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
    std::vector<DesignId> game_;  // all that are not on the table
    std::vector<DesignId> box_;   // those of them that may go anywhere
    State state_;
    Spot subject_;
};

}  // namespace

Landscape grow_landscape(const Brief& brief, const Rules& rules, Dice& dice) {
    return Landscaper(brief, rules, dice).grow();
}

std::vector<FeatureId> fields_along_river(const Board& board, Spot field) {
    std::vector<std::array<FeatureId, 2>> facing;
    for (const Board::LaidTile& tile : board.tiles()) {
        const auto bank = [&](std::size_t half) {
            return board.feature_of(tile.node(tile.layout->at_half_side[half]));
        };
        for (Side side : all_sides)
            if (tile.layout->terrain(side) == Terrain::river)
                facing.push_back({bank(2 * index(side)), bank(2 * index(side) + 1)});
    }
    std::vector<FeatureId> fields{board.feature_at(field)};
    for (std::size_t reached = 0; reached < fields.size(); ++reached)
        for (const auto& [one, other] : facing) {
            const FeatureId across = one == fields[reached] ? other : one;
            if ((one == fields[reached] || other == fields[reached]) && std::ranges::count(fields, across) == 0)
                fields.push_back(across);
        }
    return fields;
}

}  // namespace bastide::ui
