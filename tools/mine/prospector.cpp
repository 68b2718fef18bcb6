#include "prospector.hpp"

#include <set>

#include "ai/opponent.hpp"
#include "rules/placement.hpp"
#include "rules/scoring.hpp"
#include "sieve.hpp"

namespace bastide::mine {
namespace {

constexpr std::array middling_levels{Level::apprentice, Level::mason, Level::mason, Level::journeyman};
constexpr std::size_t fewest_tiles = 4;  // on the table
constexpr std::size_t most_tiles = 44;
constexpr int widest_board = 11;
constexpr int longest_last_board = 15;
constexpr int fewest_spaces = 3;
constexpr int most_spaces = 18;
constexpr int most_last_spaces = 20;
constexpr std::size_t draws_a_moment = 10;
constexpr int draws_a_turn = 8;
constexpr int tiles_an_ending = 7;
constexpr int endings_a_tile = 8;
constexpr int close_game = 20;  // points apart, as the ending begins
constexpr float safe_lead = 4;  // after the next best last move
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

// Not width and height, as a puzzle may be shown turned.
struct Extent {
    int shorter = 0;
    int longer = 0;
};

Extent extent_of(const Board& board, Cell with = {}) {
    Cell least = with;
    Cell most = with;
    for (const Tile& tile : board.tiles()) {
        least = {std::min(least.x, tile.cell.x), std::min(least.y, tile.cell.y)};
        most = {std::max(most.x, tile.cell.x), std::max(most.y, tile.cell.y)};
    }
    const int width = most.x - least.x + 1;
    const int height = most.y - least.y + 1;
    return {std::min(width, height), std::max(width, height)};
}

bool fits_the_window(Extent extent) { return extent.shorter <= widest_board && extent.longer <= longest_last_board; }

// A wide gap on a small board with little on it. On a full board, what counts most is how many spaces there are to try.
float appeal_of(const State& state, const Find& find) {
    constexpr float gap_enough = 6;
    const int to_try = (is_last_tile(state) ? 3 : 1) * find.spaces;
    const auto clutter = static_cast<float>(extent_of(state.board).longer + to_try + find.answer.idea.grounds.size());
    return std::min(find.answer.gap, gap_enough) - 0.2F * clutter;
}

}  // namespace

void Prospector::play_game() {
    const Style style = styles.at(game_ % styles.size());
    for (ai::Tuning& player : players_) player = player_in(style, dice_);
    Line line;
    while (line.state.bag.size() > tiles_an_ending) {
        const std::size_t tiles = line.state.board.tiles().size();
        if (tiles >= fewest_tiles && tiles <= most_tiles && extent_of(line.state.board).longer <= widest_board)
            examine_some_draws(line);
        if (style == Style::landless && tiles >= most_tiles) return;
        if (!play_turn(line)) return;
    }
    const Scores scores = scores_if_ended(line.state);
    if (std::abs(scores[seat(0)] - scores[seat(1)]) > close_game) return;
    for (int ending = 0; ending < endings_a_tile; ++ending) examine_endings(line);
}

// False if the tile fits nowhere. That ends the line, so that every turn of a puzzle's game lays a tile. Few boards
// stay small by chance, so a tile that would outgrow the window goes back in the bag.
bool Prospector::play_turn(Line& line, std::optional<DesignId> held_back) {
    std::vector<DesignId> bag(line.state.bag.drawable().begin(), line.state.bag.drawable().end());
    if (held_back) bag.erase(std::ranges::find(bag, *held_back));
    const ai::Tuning& player = players_.at(index(line.state.turn.to_move));
    for (int draw = 0; draw < draws_a_turn; ++draw) {
        const DesignId drawn = bag[dice_.below(bag.size())];
        const ai::Choice choice = ai::choose(player, line.state, drawn, {.simulations = 1, .seed = dice_.next()});
        if (!choice.then) return false;
        if (!fits_the_window(extent_of(line.state.board, choice.move.cell))) continue;
        ai::play(line.state, choice);
        line.turns.push_back(choice);
        return true;
    }
    return false;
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
        if (fits) examine(ending, last);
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
    if (is_last_tile(state) && lead < 0) return;  // a game that is lost anyway is not worth the search
    for (ai::Ranked& each : ranked) each.cost += lead;

    const auto answer = answer_from(state, ranked, is_last_tile(state) ? exact_margins : first_margins);
    if (!answer || (is_last_tile(state) && lead - answer->gap > safe_lead)) return;
    Find& find = finds_.emplace_back(Find{game_, line.turns, tile, spaces, *answer});
    find.decides = is_last_tile(state) && lead <= answer->gap;
    find.appeal = appeal_of(state, find);
}

}  // namespace bastide::mine
