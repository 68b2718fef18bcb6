#include "ui/workbench/edits.hpp"

#include <numeric>

#include "record/score_sheet.hpp"
#include "rules/setup.hpp"
#include "ui/app/summary.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui::workbench {
namespace {

class Boxes {
public:
    explicit Boxes(const Rules& rules) : rules_(rules) {}

    /// Takes a copy of the design, or of its twin, which it then becomes; says whether there was one.
    bool take(DesignId& design) {
        for (DesignId candidate : {design, garden_twin(design).value_or(design)}) {
            if (taken_[index(candidate)] == copies_in_game(candidate, rules_)) continue;
            ++taken_[index(design = candidate)];
            return true;
        }
        return false;
    }
    void keep_what_is_left(std::vector<DesignId>& list) {
        for (DesignId design : std::exchange(list, {}))
            if (take(design)) list.push_back(design);
    }

private:
    Rules rules_;
    std::array<int, design_count> taken_{};
};

auto complexity(Tile tile) {
    const Layout& layout = layout_of(tile);
    const auto sides = [&](Terrain terrain) { return std::ranges::count(layout.sides, terrain); };
    return std::tuple(design_of(tile.design).box, -sides(Terrain::field), sides(Terrain::city));
}

bool lacks_city(const Record& record) {
    const auto is_city = [](Tile tile) { return design_of(tile.design).is_carcassonne; };
    return record.rules.has(Expansion::count) && std::ranges::none_of(record.position->tiles, is_city);
}

constexpr Rules only_the_city{.expansions = {Expansion::count}};

void move_to_middle(Position& position) {
    const auto middle = [&](std::int16_t Cell::*axis) {
        const auto [least, most] = std::ranges::minmax(position.tiles, {}, [&](Tile tile) { return tile.cell.*axis; });
        return std::midpoint<int>(least.cell.*axis, most.cell.*axis);
    };
    const auto move = [east = -middle(&Cell::x), south = -middle(&Cell::y)](Cell& cell) {
        cell = shifted(cell, east, south);
    };
    for (Tile& tile : position.tiles) move(tile.cell);
    for (Figure& figure : position.figures) move(figure.spot.cell);
    if (position.dragon) move(*position.dragon);
    if (position.fairy) move(*position.fairy);
}

}  // namespace

Record empty_table() {
    return {.players = {{name_of(Colour::red), Colour::red}, {name_of(Colour::blue), Colour::blue}},
            .position = Position{}};
}

Record position_in(const Game& game) {
    if (is_bare_position(game.record())) return game.record();
    Position position = game.position();
    position.scores = scores_before_final(game, game.now());
    position.bag.reset();
    if (!std::ranges::all_of(position.tiles, is_within_reach, &Tile::cell)) move_to_middle(position);
    if (game.step() != Step::tile && game.step() != Step::over)
        position.to_move = game.state().next_after(position.to_move);
    Record record{.players = game.players(), .rules = game.rules(), .position = position};
    if (const auto next = game.tile_in_hand()) record.deck = {*next};
    return record;
}

bool can_be(const Record& record) {
    return static_cast<bool>(from_position(record.rules, record.players.size(), *record.position));
}

Record capped(Record record) {
    for (int& points : record.position->scores) points = std::min(points, most_points_in_position);
    for (Goods& goods : record.position->goods)
        for (std::uint8_t& held : goods) held = std::min<std::uint8_t>(held, most_of_a_good_in_position);
    return record;
}

Record with_city(Record record) {
    if (lacks_city(record)) std::ranges::copy(start_tiles(only_the_city), std::back_inserter(record.position->tiles));
    return record;
}

int tiles_in_citys_way(const Record& record) {
    if (!lacks_city(record)) return 0;
    const State city = new_game(only_the_city, 1);
    const auto is_in_the_way = [&](Tile tile) { return mismatch(city.board, tile).has_value(); };
    return static_cast<int>(std::ranges::count_if(record.position->tiles, is_in_the_way));
}

Record tidied(Record record) {
    Position& position = *record.position;
    Boxes boxes(record.rules);
    for (Tile tile : std::exchange(position.tiles, {}))
        if (boxes.take(tile.design)) position.tiles.push_back(tile);
    Boxes(boxes).keep_what_is_left(record.deck);
    if (position.bag) boxes.keep_what_is_left(*position.bag);

    const Position wanted = position;
    position.figures.clear();
    position.waiting.clear();
    position.count = Position{}.count;
    if (!has_titles(record.rules)) position.titles = {};
    position.dragon = position.fairy = std::nullopt;
    for (std::optional<Cell> Position::*neutral : {&Position::dragon, &Position::fairy}) {
        position.*neutral = wanted.*neutral;
        if (!can_be(record)) (position.*neutral).reset();
    }
    for (Figure figure : wanted.figures) {
        position.figures.push_back(figure);
        if (figure.with_fairy && !can_be(record)) position.figures.back().with_fairy = false;
        if (!can_be(record)) position.figures.pop_back();
    }
    for (Waiting follower : wanted.waiting) {
        position.waiting.push_back(follower);
        if (!can_be(record)) position.waiting.pop_back();
    }
    if (const auto state = from_position(record.rules, record.players.size(), position)) position.goods = state->goods;
    position.count = wanted.count;
    const auto state = from_position(record.rules, record.players.size(), position);
    position.count = state ? state->count : Position{}.count;
    return record;
}

Record without_tile(Record record, Cell cell) {
    std::erase_if(record.position->tiles, [&](Tile tile) { return tile.cell == cell; });
    return tidied(std::move(record));
}

Record without_player(Record record, Seat leaver) {
    Position& position = *record.position;
    const auto close_up = [&](auto& by_seat) {
        by_seat[leaver] = {};
        const auto gap = by_seat.begin() + static_cast<std::ptrdiff_t>(index(leaver));
        std::rotate(gap, gap + 1, by_seat.end());
    };
    close_up(position.scores);
    close_up(position.goods);
    record.players.erase(record.players.begin() + static_cast<std::ptrdiff_t>(index(leaver)));
    std::erase_if(position.figures, [&](Figure figure) { return figure.owner == leaver; });
    const auto moved_up = [&](Seat player) { return player > leaver ? seat(index(player) - 1) : player; };
    for (Figure& figure : position.figures) figure.owner = moved_up(figure.owner);
    std::erase_if(position.waiting, [&](Waiting follower) { return follower.owner == leaver; });
    for (Waiting& follower : position.waiting) follower.owner = moved_up(follower.owner);
    for (TitleHolder& title : position.titles)
        if (title.holder) title.holder = title.holder == leaver ? std::nullopt : std::optional(moved_up(*title.holder));
    position.to_move = seat(index(moved_up(position.to_move)) % record.players.size());
    return record;
}

Record with_fairy(Record record, std::optional<Spot> spot) {
    Position& position = *record.position;
    const auto host = std::ranges::find_if(
        position.figures, [&](Figure figure) { return figure.spot == spot && is_follower(figure.kind); });
    for (Figure& figure : position.figures) figure.with_fairy = false;
    if (host != position.figures.end()) host->with_fairy = true;
    position.fairy = spot ? std::optional(spot->cell) : std::nullopt;
    return record;
}

std::optional<Record> with_tile_rotated(Record record, Cell cell) {
    const auto found = std::ranges::find(record.position->tiles, cell, &Tile::cell);
    if (found == record.position->tiles.end()) return std::nullopt;
    Tile& tile = *found;
    for (std::size_t turns = 1; turns < design_of(tile.design).distinct_rotations; ++turns) {
        tile.rotation = rotated(tile.rotation, Rotation::r90);
        if (can_be(record)) return record;
    }
    return std::nullopt;
}

std::vector<Tile> tiles_that_fit(const State& state, Cell cell) {
    std::vector<Tile> tiles;
    for (DesignId design : all_designs) {
        if (std::ranges::count(state.board.tiles(), design, &Tile::design) == copies_in_game(design, state.rules))
            continue;
        for (Rotation rotation : std::span(all_rotations).first(design_of(design).distinct_rotations))
            if (!mismatch(state.board, {design, cell, rotation})) tiles.push_back({design, cell, rotation});
    }
    std::ranges::stable_sort(tiles, {}, complexity);
    return tiles;
}

}  // namespace bastide::ui::workbench
