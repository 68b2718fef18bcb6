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
    if (rules.solo) scores = {{1, 2, 3}};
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
    if (step == Step::deploy) return deploy(move);
    if (step == Step::score) {
        score(board.feature_at(board.spot(move.cell, move.segment)));
        return score_finished();
    }
    if (move.kind == MoveKind::send) {
        waiting.push_back({owner_, move.figure, move.quarter});
        step = Step::count;
        return;
    }
    if (move.kind == MoveKind::count) count = move.quarter;
    if (step != Step::figure) return finish_turn();

    is_last_turn_ = false;
    if (rules_.solo && move.kind == MoveKind::pass) {
        const Tile last = board.tiles().back();
        for (std::size_t segment = 0; segment < upright_segments(last).size(); ++segment)
            is_last_turn_ |= upright_segments(last)[segment].kind != SegmentKind::field &&
                             !is_occupied({last.cell, static_cast<SegmentIndex>(segment)});
    }
    move_figure(move);
    if (design_of(board.tiles().back().design).symbol != Symbol::dragon) return after_walk();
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
    last_to_place_ = owner_;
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
        const bool is_walled = rules_.has(Expansion::count) && (to == Cell{-1, 0} || to == Cell{0, 0});
        if (walk_.size() <= 6 && !is_walled && board.has_tile(to) && to != fairy_ && std::ranges::count(walk_, to) == 0)
            return;
    }
    after_walk();
}

void PlainGame::after_walk() {
    for (std::size_t feature = 0; feature < board.features().size(); ++feature) {
        if (!was_just_finished(feature)) continue;
        const PlainFeature& finished = board.features()[feature];
        for (Good good : all_goods) goods[owner_][index(good)] += finished.count(mark_of(good));
        for (Title title : all_titles)
            if (rules_.has(Expansion::king_robber) && finished.kind == kind_of(title) &&
                finished.tiles > titles[index(title)].size)
                titles[index(title)] = {owner_, finished.tiles};
    }
    for (std::size_t later = 1; later <= players_; ++later) to_ask_.push_back(seat((index(owner_) + later) % players_));
    ask_to_deploy();
}

void PlainGame::ask_to_deploy() {
    while (!to_ask_.empty() && ways_to_deploy(to_ask_.front()) == 0) to_ask_.pop_front();
    if (to_ask_.empty()) return is_market_open_ ? score_final() : score_finished();
    step = Step::deploy;
    to_move = to_ask_.front();
}

void PlainGame::deploy(Move move) {
    if (move.kind == MoveKind::pass || is_market_open_) to_ask_.pop_front();
    if (move.kind == MoveKind::deploy) {
        waiting.erase(std::ranges::find(waiting, Waiting{to_move, move.figure, move.quarter}));
        figures.push_back({to_move, move.figure, board.spot(move.cell, move.segment)});
        if (is_market_open_) to_ask_.push_back(to_move);
    }
    ask_to_deploy();
}

void PlainGame::score_finished() {
    to_move = owner_;
    step = Step::score;
    if (rules_.solo && does_order_matter()) return;

    Scores paid{};
    for (std::size_t feature : held_and_finished()) {
        pay_finished(feature, paid);
        score(feature);
    }
    step = Step::send;
    if (!rules_.has(Expansion::count) || paid == Scores{} || paid[owner_] > 0 || ways_to_send() == 0) finish_turn();
}

void PlainGame::score(std::size_t feature) {
    pay_finished(feature, scores);
    pay_fairy(feature);
    const auto is_in_it = [&](Figure figure) { return board.feature_at(figure.spot) == feature; };
    const auto tile_under = [&](Figure figure) {
        return *std::ranges::find(board.tiles(), figure.spot.cell, &Tile::cell);
    };
    const Tile winner = tile_under(*std::ranges::find_if(figures, is_in_it));
    std::erase_if(figures, is_in_it);
    if (board.features()[feature].kind != SegmentKind::monastery) return;
    std::erase_if(figures, [&](Figure figure) {
        const PlainFeature& own = board.features()[board.feature_at(figure.spot)];
        return own.kind == SegmentKind::monastery && !own.finished() && are_rivals(winner, tile_under(figure));
    });
}

void PlainGame::finish_turn() {
    if (drawable().empty() || is_last_turn_) return end_game();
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
    is_market_open_ = true;
    for (std::size_t later = 1; later <= players_; ++later)
        to_ask_.push_back(seat((index(last_to_place_) + later) % players_));
    ask_to_deploy();
}

void PlainGame::score_final() {
    step = Step::over;
    for (Title title : all_titles) {
        const auto holder = titles[index(title)].holder;
        if (!holder) continue;
        for (const PlainFeature& feature : board.features())
            scores[*holder] += feature.kind == kind_of(title) && feature.finished() ? 1 : 0;
        scores[*holder] += title == Title::king && rules_.has(Expansion::count) ? 1 : 0;
    }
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

bool PlainGame::was_just_finished(std::size_t feature) const {
    if (!board.features()[feature].finished()) return false;
    const int reach = is_enclosure(board.features()[feature].kind) ? 1 : 0;
    const Cell last = board.tiles().back().cell;
    for (std::size_t number = 0; number < board.tiles().size(); ++number) {
        const Tile tile = board.tiles()[number];
        if (std::abs(tile.cell.x - last.x) > reach || std::abs(tile.cell.y - last.y) > reach) continue;
        for (std::size_t segment = 0; segment < upright_segments(tile).size(); ++segment)
            if (board.feature_of(number, segment) == feature) return true;
    }
    return false;
}

std::size_t PlainGame::ways_to_deploy(Seat player) const {
    constexpr std::array goes_to{SegmentKind::city, SegmentKind::road, SegmentKind::monastery, SegmentKind::field};
    std::set<std::pair<FigureKind, std::size_t>> ways;
    for (Waiting follower : waiting) {
        if (follower.owner != player || follower.quarter == count) continue;
        if ((follower.quarter == Quarter::market) != is_market_open_) continue;
        for (std::size_t number = 0; number < board.tiles().size(); ++number) {
            const Tile tile = board.tiles()[number];
            for (std::size_t segment = 0; segment < upright_segments(tile).size(); ++segment) {
                const std::size_t feature = board.feature_of(number, segment);
                if (tile.cell != dragon_ && board.features()[feature].kind == goes_to[index(follower.quarter)] &&
                    (is_market_open_ || was_just_finished(feature)))
                    ways.emplace(follower.kind, feature);
            }
        }
    }
    return ways.size();
}

std::size_t PlainGame::ways_to_send() const {
    const std::size_t quarters = rules_.farmers ? 4 : 3;
    const auto ways = [&](FigureKind kind, std::size_t open) { return in_supply(owner_, kind) > 0 ? open : 0; };
    return ways(FigureKind::meeple, quarters) + ways(FigureKind::big_meeple, quarters) + ways(FigureKind::abbot, 1);
}

std::size_t PlainGame::choices() const {
    if (step == Step::deploy) return ways_to_deploy(to_move) + 1;
    if (step == Step::send) return ways_to_send() + 1;
    if (step == Step::count) return rules_.farmers ? 4 : 3;
    return held_and_finished().size();
}

std::vector<std::size_t> PlainGame::held_and_finished() const {
    std::set<std::size_t> found;
    for (Figure figure : figures)
        if (board.features()[board.feature_at(figure.spot)].finished()) found.insert(board.feature_at(figure.spot));
    return {found.begin(), found.end()};
}

void PlainGame::pay_finished(std::size_t feature, Scores& totals) const {
    const Scores strength = strength_in(feature);
    Set<Seat> leaders;
    bool is_one_last = false;
    for (std::size_t player = 0; player < players_; ++player) {
        if (strength[player] < std::ranges::max(strength)) continue;
        leaders.add(seat(player));
        is_one_last |= totals[player] == std::min({totals[0], totals[1], totals[2]});
    }
    if (rules_.solo && !is_one_last) return;
    for (std::size_t player = 0; player < players_; ++player)
        totals[player] += leaders.has(seat(player)) ? worth(feature) : 0;
}

bool PlainGame::does_order_matter() const {
    std::vector<std::size_t> order = held_and_finished();
    std::set<std::array<int, max_players>> outcomes;
    do {
        Scores totals = scores;
        for (std::size_t feature : order) pay_finished(feature, totals);
        outcomes.insert(totals);
    } while (std::ranges::next_permutation(order).found);
    return outcomes.size() > 1;
}

int PlainGame::in_supply(Seat owner, FigureKind kind) const {
    const auto is_one = [&](auto figure) { return figure.owner == owner && figure.kind == kind; };
    return figures_owned(rules_, kind) -
           static_cast<int>(std::ranges::count_if(figures, is_one) + std::ranges::count_if(waiting, is_one));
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
    const int units = counted.tiles + counted.count(Mark::coat_of_arms);
    if (rules_.has(Expansion::inns_cathedrals)) {
        if (counted.count(Mark::inn) > 0) return counted.finished() ? 2 * units : 0;
        if (counted.count(Mark::cathedral) > 0) return counted.finished() ? 3 * units : 0;
    }
    const bool is_small = counted.tiles == 2 && rules_.edition != Edition::third;
    return counted.kind == SegmentKind::city && counted.finished() && !is_small ? 2 * units : units;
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
