#include "ui/authoring/footing.hpp"

#include "record/deal.hpp"
#include "rules/setup.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

Result<State, Refusal> state_of(const Record& record) {
    return from_position(record.rules, record.players.size(), *record.position);
}

bool lays_out(const Record& record, const State& state) {
    const auto laid = state_of(record);
    return laid && is_same_table(*laid, state);
}

Position in_reading_order(const State& state) {
    Position position = position_of(state);
    std::ranges::sort(position.tiles, {}, &Tile::cell);
    std::ranges::sort(position.figures, {},
                      [](Figure one) { return std::tuple(one.spot, one.owner, one.kind, one.with_fairy); });
    std::ranges::sort(position.waiting, {}, [](Waiting one) { return std::tuple(one.owner, one.kind, one.quarter); });
    return position;
}

auto course_of_turn(const State& state) {
    const Turn& turn = state.turn;
    const bool is_under_way = turn.step != Step::tile && turn.step != Step::over;
    return std::tuple(turn.to_move, turn.step, turn.begun, turn.earned_second, turn.is_second_tile, turn.is_last,
                      turn.at_end, state.bag.has_returned(), state.departed,
                      is_under_way && !state.board.tiles().empty() ? state.board.last().cell : Cell{},
                      turn.step == Step::deploy ? state.done_deploying : Set<Seat>{},
                      state.waiting.empty() ? Seat{} : state.last_to_place);
}

bool is_volcano(Tile tile) { return design_of(tile.design).symbol == Symbol::volcano; }

// A lesson's dragon is on the last volcano of its tiles.
bool has_dragon_on_volcano(const Position& position) {
    return std::ranges::any_of(position.tiles,
                               [&](Tile tile) { return tile.cell == position.dragon && is_volcano(tile); });
}

bool has_lone_fairy(const Position& position) {
    return position.fairy && std::ranges::none_of(position.figures, &Figure::with_fairy);
}

// Only what a table has keys for.
Record within_format(Record record) {
    Position position = record.position.value_or(Position{.tiles = start_tiles(record.rules)});
    if (has_dragon_on_volcano(position) &&
        std::find_if(position.tiles.rbegin(), position.tiles.rend(), is_volcano)->cell != position.dragon)
        std::ranges::stable_partition(position.tiles, [&](Tile tile) { return tile.cell != position.dragon; });
    position.dragon = position.fairy = std::nullopt;
    position.goods = {};
    for (TitleHolder& title : position.titles)
        if (!title.holder) title.size = 0;
    for (int& points : position.scores) points = std::clamp(points, 0, most_points_in_position);
    if (position.bag && position.bag->empty()) position.bag.reset();
    Record held{.rules = as_played(record.rules), .deck = std::move(record.deck), .position = std::move(position)};
    held.rules.unplaceable = Rules{}.unplaceable;
    held.rules.spare_start_tile = false;
    for (const Player& player : record.players) held.players.push_back({name_of(player.colour), player.colour});
    return held;
}

// What the tiles imply should follow them when they are rearranged.
void drop_the_implied(Record& record, const State& state) {
    const auto drop_if_implied = [&](const auto& drop) {
        Record less = record;
        drop(*less.position);
        if (less.position != record.position && lays_out(less, state)) record = std::move(less);
    };
    drop_if_implied([](Position& position) { position.bag.reset(); });
    for (Title title : all_titles) drop_if_implied([&](Position& position) { position.titles[index(title)].size = 0; });
}

std::optional<Record> position_at(const Game& game, std::size_t moment) {
    const State& state = game.state(moment);
    if (state.turn.step != Step::tile) return std::nullopt;
    const Record& whole = game.record();
    Record record = within_format({.players = whole.players, .rules = whole.rules, .position = position_of(state)});
    if (!lays_out(record, state)) return std::nullopt;
    if (whole.position && whole.position->bag) {
        const auto drawn = static_cast<std::ptrdiff_t>(std::min<std::size_t>(state.draws, whole.deck.size()));
        record.deck.assign(whole.deck.begin() + drawn, whole.deck.end());
        record.position->bag = record.deck = bag_in_order(record);
    }
    drop_the_implied(record, state);
    return record;
}

}  // namespace

bool is_same_table(const State& one, const State& other) {
    if (&one == &other) return true;
    return one.rules == other.rules && one.players == other.players && course_of_turn(one) == course_of_turn(other) &&
           (one.turn.step != Step::dragon || std::ranges::equal(one.dragon_path, other.dragon_path)) &&
           in_reading_order(one) == in_reading_order(other);
}

bool has_same_colours(std::span<const Player> one, std::span<const Player> other) {
    return std::ranges::equal(one, other, {}, &Player::colour, &Player::colour);
}

Footing footing_of(const Game& game, std::size_t moment) {
    for (; moment > 0; --moment)
        if (std::optional<Record> position = position_at(game, moment)) return {*std::move(position), moment};
    Record laid = within_format(game.record());
    laid.deck = laid.position->bag.value_or(std::vector<DesignId>{});
    if (laid.position->bag) drop_the_implied(laid, game.state(0));
    return {std::move(laid), 0};
}

std::vector<DesignId> bag_in_order(const Record& position) {
    std::vector<DesignId> rest = position.position->bag.value_or(std::vector<DesignId>{});
    if (!position.position->bag) {
        rest = *position_of(*state_of(position)).bag;
        Dice dice(0);
        for (std::size_t left = rest.size(); left > 1; --left) std::swap(rest[left - 1], rest[dice.below(left)]);
    }
    std::vector<DesignId> order;
    for (DesignId design : position.deck) {
        const auto copy = std::ranges::find(rest, design);
        if (copy == rest.end()) continue;
        order.push_back(design);
        rest.erase(copy);
    }
    order.insert(order.end(), rest.begin(), rest.end());
    return order;
}

}  // namespace authoring

std::optional<std::string> why_no_lesson_holds(const Record& position) {
    Record record = position;
    record.moves = record.redo = {};
    if (!record.position) record.position = {.tiles = start_tiles(record.rules)};
    if (const auto game = Game::open(record); !game) return describe(game.error());
    const State state = *authoring::state_of(record);
    const Position whole = position_of(state);
    if (whole.goods != Position{}.goods) return say("A lesson’s position cannot give goods to a player.");
    if (whole.dragon && !authoring::has_dragon_on_volcano(whole))
        return say("In a lesson’s position the dragon must be on a volcano.");
    if (authoring::has_lone_fairy(whole)) return say("In a lesson’s position the fairy must be beside a meeple.");
    if (record.rules.unplaceable != Rules{}.unplaceable)
        return say("In a lesson a tile that fits nowhere is always discarded.");
    if (record.rules.spare_start_tile) return say("In a lesson a spare start tile always stays in the box.");
    if (state.bag.size() == 0 && !authoring::lays_out(authoring::within_format(record), state))
        return say("A lesson’s position needs a tile in the bag.");
    if (!authoring::lays_out(authoring::within_format(record), state))
        return say("A lesson’s position cannot have so many points, or a size to beat for a title that no one holds.");
    return std::nullopt;
}

Record fit_for_a_lesson(Record position) {
    Record held = authoring::within_format(std::move(position));
    // Its bag may have held the spare start tile.
    if (!Game::open(held)) held.position->bag.reset();
    return held;
}

}  // namespace bastide::ui
