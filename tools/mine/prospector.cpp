#include "prospector.hpp"

#include <set>

#include "ai/opponent.hpp"
#include "rules/placement.hpp"
#include "sieve.hpp"

namespace bastide::mine {
namespace {

constexpr std::array middling_levels{Level::apprentice, Level::mason, Level::mason, Level::journeyman};
constexpr std::size_t fewest_tiles = 4;  // on the table
constexpr std::size_t most_tiles = 44;
constexpr int widest_board = 11;
constexpr int widest_last_board = 15;
constexpr int fewest_spaces = 3;
constexpr int most_spaces = 18;
constexpr int most_last_spaces = 20;
constexpr std::size_t draws_a_moment = 10;
constexpr int tiles_an_ending = 11;
constexpr Margins first_margins{.as_good = 1.25F, .gap = 2.75F, .clear = 2.25F};

enum class Style : std::uint8_t {
    usual,
    landless,  ///< Nobody farms, so that ripe fields lie free. Such a game makes no true ending.
    keen,      ///< They farm and sneak in more than their levels do, so that there are contests to win.
};
constexpr std::array styles{Style::usual, Style::keen, Style::landless, Style::keen};

ai::Tuning player_in(Style style, Dice& dice) {
    ai::Tuning player = ai::tuning_of(middling_levels.at(dice.below(middling_levels.size())));
    if (style == Style::landless) player.farming = 0;
    if (style != Style::keen) return player;
    player.farming = 0.9F;
    player.rivalry = 1;
    player.sees_rest = 0.7F;
    return player;
}

int spaces_for(const State& state, DesignId tile) {
    std::set<Cell> cells;
    Placements(state, tile).for_each([&](Tile placed) { cells.insert(placed.cell); });
    return static_cast<int>(cells.size());
}

// Its width or its height, whichever is more: a puzzle may be shown turned.
int extent_of(const Board& board) {
    Cell least;
    Cell most;
    for (const Tile& tile : board.tiles()) {
        least = {std::min(least.x, tile.cell.x), std::min(least.y, tile.cell.y)};
        most = {std::max(most.x, tile.cell.x), std::max(most.y, tile.cell.y)};
    }
    return std::max(most.x - least.x, most.y - least.y) + 1;
}

// A wide gap on a small board with little on it. At the end, it is better still if the game hangs on it.
float appeal_of(const State& state, const Find& find, float lead) {
    constexpr float gap_enough = 6;
    constexpr float for_deciding = 4;
    const bool decides = is_last_tile(state) && lead > 0 && lead <= find.answer.gap;
    const auto clutter = static_cast<float>(extent_of(state.board) + find.spaces + find.answer.idea.grounds.size());
    return std::min(find.answer.gap, gap_enough) + (decides ? for_deciding : 0) - 0.2F * clutter;
}

}  // namespace

void Prospector::play_game() {
    ++games_;
    const Style style = styles.at(games_ % styles.size());
    for (ai::Tuning& player : players_) player = player_in(style, dice_);
    Line line;
    while (line.state.bag.size() > tiles_an_ending) {
        const std::size_t tiles = line.state.board.tiles().size();
        if (tiles >= fewest_tiles && tiles <= most_tiles && extent_of(line.state.board) <= widest_board)
            examine_some_draws(line);
        if (style == Style::landless && tiles >= most_tiles) return;
        if (extent_of(line.state.board) > widest_last_board || !play_turn(line)) return;
    }
    examine_endings(line);
}

// False if the tile fits nowhere. That ends the line, so that every turn of a puzzle's game lays a tile.
bool Prospector::play_turn(Line& line, std::optional<DesignId> held_back) {
    std::vector<DesignId> bag(line.state.bag.drawable().begin(), line.state.bag.drawable().end());
    if (held_back) bag.erase(std::ranges::find(bag, *held_back));
    const DesignId drawn = bag[dice_.below(bag.size())];
    const ai::Tuning& player = players_.at(index(line.state.turn.to_move));
    const ai::Choice choice = ai::choose(player, line.state, drawn, {.simulations = 1, .seed = dice_.next()});
    ai::play(line.state, choice);
    line.turns.push_back(choice);
    return choice.then.has_value();
}

void Prospector::examine_some_draws(const Line& line) {
    const std::span<const DesignId> bag = line.state.bag.drawable();
    std::set<DesignId> draws;
    for (std::size_t draw = 0; draw < draws_a_moment; ++draw) draws.insert(bag[dice_.below(bag.size())]);
    for (DesignId tile : draws) examine(line, tile);
}

// A symmetric tile is never the last, so that there is only one way to write each of the best turns.
void Prospector::examine_endings(const Line& line) {
    for (DesignId last : all_designs) {
        if (line.state.bag.count(last) == 0 || design_of(last).distinct_rotations < 4) continue;
        if (spaces_for(line.state, last) > most_last_spaces + 2) continue;
        Line ending = line;
        bool fits = true;
        while (fits && !is_last_tile(ending.state)) fits = play_turn(ending, last);
        if (fits && extent_of(ending.state.board) <= widest_last_board) examine(ending, last);
    }
}

void Prospector::examine(const Line& line, DesignId tile) {
    const State& state = line.state;
    const int spaces = spaces_for(state, tile);
    if (spaces < fewest_spaces || spaces > (is_last_tile(state) ? most_last_spaces : most_spaces)) return;

    std::vector<ai::Ranked> ranked;
    for (const ai::Option& option : judge_->options(state, tile))
        ranked.push_back({option.choice, -ai::lead_of(state, option.outlook, state.turn.to_move)});
    std::ranges::stable_sort(ranked, {}, &ai::Ranked::cost);
    const float lead = -ranked.front().cost;
    for (ai::Ranked& each : ranked) each.cost += lead;

    const auto answer = answer_from(state, ranked, is_last_tile(state) ? exact_margins : first_margins);
    if (!answer) return;
    Find& find = finds_.emplace_back(Find{games_, line.turns, tile, spaces, *answer});
    find.appeal = appeal_of(state, find, lead);
}

}  // namespace bastide::mine
