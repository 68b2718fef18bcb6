#include "support/plain_game.hpp"

#include "rules/setup.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace bastide::test {

PlainGame::PlainGame(const Rules& rules, std::size_t players) : rules_(rules), players_(players) {
    for (DesignId design : all_designs) {
        bag_.insert(bag_.end(), copies_in_game(design, rules), design);
    }
    for (Tile tile : start_tiles(rules)) {
        bag_.erase(std::ranges::find(bag_, tile.design));
        board.lay(tile);
    }
}

std::vector<DesignId> PlainGame::drawable() const {
    std::vector<DesignId> tiles = bag_;
    const auto prefer = [&](auto wanted) {
        if (std::ranges::any_of(tiles, wanted)) std::erase_if(tiles, std::not_fn(wanted));
    };
    if (std::ranges::any_of(tiles, [](DesignId design) { return design_of(design).is_river(); })) {
        prefer([](DesignId design) { return design_of(design).is_river(); });
        prefer([](DesignId design) { return id_of(design) == "RB2"; });
        prefer([](DesignId design) { return id_of(design) != "RA10" && id_of(design) != "RB12"; });
    }
    for (DesignId design : returned_) std::erase(tiles, design);
    if (!dragon_) std::erase_if(tiles, [](DesignId design) { return design_of(design).symbol == Symbol::dragon; });
    return tiles;
}

bool PlainGame::is_occupied(Spot spot) const { return strength_in(board.feature_at(spot)) != Scores{}; }

void PlainGame::play(Move move) {
    if (move.draws()) return draw(move);
    if (move.kind == MoveKind::end) return end_game();
    if (move.kind == MoveKind::dragon) {
        dragon_ = walk_.emplace_back(move.cell);
        std::erase_if(figures, [&](Figure figure) { return figure.spot.cell == move.cell; });
        send_home_left_alone();
        to_move = after(to_move);
        return walk_on();
    }
    move_figure(move);
    if (design_of(board.tiles().back().design).symbol != Symbol::dragon) return finish_turn();
    walk_ = {*dragon_};
    walk_on();
}

void PlainGame::draw(Move move) {
    if (!std::exchange(has_drawn_, true))
        for (Figure figure : figures) scores[owner_] += figure.with_fairy && figure.owner == owner_ ? 1 : 0;
    if (move.kind == MoveKind::put_back)
        returned_.push_back(move.tile);
    else
        bag_.erase(std::ranges::find(bag_, move.tile));
    if (move.kind == MoveKind::place) return lay(move.laid());
    if (drawable().empty()) end_game();
}

void PlainGame::lay(Tile tile) {
    board.lay(tile);
    returned_.clear();
    ++tiles_laid_;
    step = Step::figure;
    if (design_of(tile.design).symbol == Symbol::volcano && rules_.has(Expansion::princess_dragon)) dragon_ = tile.cell;
    for (std::size_t segment = 0; segment < upright_segments(tile).size(); ++segment)
        if (has(owner_, FigureKind::builder, board.feature_of(board.tiles().size() - 1, segment))) tiles_owed_ = 2;
}

void PlainGame::move_figure(Move move) {
    if (move.kind == MoveKind::pass) return;
    if (move.kind == MoveKind::recall) {
        const auto abbot = std::ranges::find_if(
            figures, [&](Figure figure) { return figure.owner == owner_ && figure.kind == FigureKind::abbot; });
        scores[owner_] += worth(board.feature_at(abbot->spot));
        figures.erase(abbot);
        return;
    }
    const bool on_last_tile = move.kind == MoveKind::figure && !move.through_portal;
    const Spot spot = board.spot(on_last_tile ? board.tiles().back().cell : move.cell, move.segment);
    const auto is_named = [&](Figure figure) { return figure.spot == spot && is_follower(figure.kind); };
    if (move.kind == MoveKind::figure) {
        figures.push_back({owner_, move.figure, spot});
    } else if (move.kind == MoveKind::princess) {
        std::erase_if(figures, is_named);
        send_home_left_alone();
    } else {
        for (Figure& figure : figures) figure.with_fairy = is_named(figure);
        fairy_ = spot.cell;
    }
}

void PlainGame::walk_on() {
    step = Step::dragon;
    for (Side side : all_sides) {
        const Cell to = beside(*dragon_, side);
        if (walk_.size() <= 6 && board.has_tile(to) && to != fairy_ && std::ranges::count(walk_, to) == 0) return;
    }
    finish_turn();
}

void PlainGame::finish_turn() {
    std::set<std::size_t> on_last_tile;
    for (std::size_t segment = 0; segment < upright_segments(board.tiles().back()).size(); ++segment)
        on_last_tile.insert(board.feature_of(board.tiles().size() - 1, segment));
    for (std::size_t feature : on_last_tile)
        if (board.features()[feature].finished())
            for (Good good : all_goods) goods[owner_][index(good)] += board.features()[feature].count(mark_of(good));

    for (Figure standing : std::vector(figures)) {
        const std::size_t feature = board.feature_at(standing.spot);
        if (!board.features()[feature].finished()) continue;
        pay_leaders(strength_in(feature), worth(feature));
        pay_fairy(feature);
        std::erase_if(figures, [&](Figure figure) { return board.feature_at(figure.spot) == feature; });
    }

    if (drawable().empty()) return end_game();
    if (tiles_laid_ == tiles_owed_) {
        if (id_of(board.tiles().back().design) != "RB12") owner_ = after(owner_);
        has_drawn_ = false;
        tiles_laid_ = 0;
        tiles_owed_ = 1;
    }
    to_move = owner_;
    step = Step::tile;
}

void PlainGame::end_game() {
    step = Step::over;
    std::set<std::size_t> claimed;
    for (Figure figure : figures) claimed.insert(board.feature_at(figure.spot));
    std::map<std::size_t, std::vector<std::size_t>> fields_round;
    for (std::size_t feature : claimed) {
        pay_fairy(feature);
        if (board.features()[feature].kind != SegmentKind::field)
            pay_leaders(strength_in(feature), worth(feature));
        else
            for (std::size_t city : board.finished_cities(feature)) fields_round[city].push_back(feature);
    }
    for (const auto& [city, fields] : fields_round) pay_farmers_for_city(fields);
    for (Good good : all_goods) {
        Scores held{};
        for (std::size_t player = 0; player < players_; ++player) held[player] = goods[player][index(good)];
        pay_leaders(held, 10);
    }
}

void PlainGame::pay_farmers_for_city(const std::vector<std::size_t>& fields) {
    Scores together{};
    for (std::size_t field : fields)
        for (std::size_t player = 0; player < players_; ++player) together[player] += strength_in(field)[player];
    for (std::size_t player = 0; player < players_; ++player) {
        int any_pig = 0;
        int any_sty = 0;
        int best = 0;
        int all = 0;
        for (std::size_t field : fields) {
            const Scores strength = strength_in(field);
            if (strength[player] == 0) continue;
            const int pig = has(seat(player), FigureKind::pig, field) ? 1 : 0;
            const int sty = rules_.has(Expansion::traders_builders) ? board.features()[field].count(Mark::pigsty) : 0;
            any_pig |= pig;
            any_sty |= sty;
            if (strength[player] < std::ranges::max(strength)) continue;
            best = std::max(best, 3 + pig + sty);
            all += 3 + pig + sty;
        }
        if (rules_.edition == Edition::third) scores[player] += all;
        if (rules_.edition == Edition::second) scores[player] += best;
        if (rules_.edition == Edition::first && together[player] == std::ranges::max(together))
            scores[player] += 4 + any_pig + any_sty;
    }
}

void PlainGame::send_home_left_alone() {
    for (Figure figure : std::vector(figures))
        if (strength_in(board.feature_at(figure.spot))[figure.owner] == 0) std::erase(figures, figure);
}

Scores PlainGame::strength_in(std::size_t feature) const {
    Scores strength{};
    for (Figure figure : figures)
        if (is_follower(figure.kind) && board.feature_at(figure.spot) == feature)
            strength[figure.owner] += figure.kind == FigureKind::big_meeple ? 2 : 1;
    return strength;
}

bool PlainGame::has(Seat owner, FigureKind kind, std::size_t feature) const {
    return std::ranges::any_of(figures, [&](Figure figure) {
        return figure.owner == owner && figure.kind == kind && board.feature_at(figure.spot) == feature;
    });
}

int PlainGame::worth(std::size_t feature) const {
    const PlainFeature& counted = board.features()[feature];
    const int count = counted.tiles + counted.count(Mark::coat_of_arms);
    if (rules_.has(Expansion::inns_cathedrals)) {
        if (counted.count(Mark::inn) > 0) return counted.finished() ? 2 * count : 0;
        if (counted.count(Mark::cathedral) > 0) return counted.finished() ? 3 * count : 0;
    }
    const bool is_small = counted.tiles == 2 && rules_.edition != Edition::third;
    return counted.kind == SegmentKind::city && counted.finished() && !is_small ? 2 * count : count;
}

void PlainGame::pay_leaders(const Scores& strength, int points) {
    for (std::size_t player = 0; player < players_; ++player)
        if (strength[player] > 0 && strength[player] == std::ranges::max(strength)) scores[player] += points;
}

void PlainGame::pay_fairy(std::size_t feature) {
    for (Figure figure : figures)
        if (figure.with_fairy && board.feature_at(figure.spot) == feature) scores[figure.owner] += 3;
}

}  // namespace bastide::test
