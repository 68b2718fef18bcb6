#include "selection.hpp"

#include <deque>
#include <map>

#include "ai/opponent.hpp"
#include "ai/puzzles/puzzle.hpp"
#include "rating.hpp"
#include "sieve.hpp"
#include "weighing.hpp"

namespace bastide::mine {
namespace {

constexpr Effort first_search{.turns = 2, .least_lines = 16, .most_lines = 48};
constexpr std::size_t most_tiles_preferred = 26;
constexpr std::size_t tries_a_puzzle = 8;
constexpr int most_with_a_tile = 4;  // of one theme
constexpr int most_endgames_with_a_tile = 6;
constexpr std::size_t masters_turns = 2000;
constexpr int masters_tries = 2;

auto kind_of(const Find& find) {
    const ai::Ground& ground = find.answer.idea.grounds.front();
    return std::tuple(find.answer.idea.theme, ground.kind, ground.feature);
}

int size_band_of(const Find& find) {
    constexpr std::array bounds{8U, 14U, 22U};
    return static_cast<int>(std::ranges::upper_bound(bounds, find.turns.size()) - bounds.begin());
}

bool agree(const Answer& one, const Answer& other) {
    return one.idea.theme == other.idea.theme && std::ranges::is_permutation(one.solutions, other.solutions);
}

}  // namespace

std::size_t Selection::take(std::vector<Find> finds, std::size_t wanted) {
    const std::size_t enough = chosen_.size() + wanted;
    const std::size_t tries = tries_a_puzzle * wanted;
    std::size_t tried = take_plainest(finds, wanted / 3);

    std::ranges::stable_sort(finds, std::greater{}, &Find::appeal);
    const auto rest = std::ranges::stable_partition(
        finds, [](const Find& find) { return find.decides || find.turns.size() < most_tiles_preferred; });
    tried += go_round({finds.begin(), rest.begin()}, enough, tries - tried);
    return tried + go_round(rest, enough, tries - tried);
}

// For someone fresh from the lesson. It takes those that it has looked at out of `finds`.
std::size_t Selection::take_plainest(std::vector<Find>& finds, std::size_t wanted) {
    if (is_endgame(finds.front()) || !needs_its_lesson(finds.front().answer.idea.theme)) return 0;
    std::ranges::stable_sort(finds, std::greater{}, burden_of);
    const std::size_t enough = chosen_.size() + wanted;
    std::size_t tried = 0;
    for (; !finds.empty() && chosen_.size() < enough && tried < tries_a_puzzle * wanted; finds.pop_back()) {
        if (!is_fresh(finds.back())) continue;
        ++tried;
        try_out(finds.back());
    }
    return tried;
}

void Selection::try_out(Find find) {
    if (!holds_up(find)) return;
    find.rating = rating_of(find, dice_);
    chosen_.push_back(std::move(find));
}

std::size_t Selection::go_round(std::span<const Find> finds, std::size_t enough, std::size_t tries) {
    std::map<std::pair<decltype(kind_of({})), int>, std::deque<Find>> heaps;
    for (const Find& find : finds) heaps[{kind_of(find), size_band_of(find)}].push_back(find);

    std::size_t tried = 0;
    for (auto heap = heaps.begin(); !heaps.empty() && chosen_.size() < enough && tried < tries;) {
        Find find = std::move(heap->second.front());
        heap->second.pop_front();
        const bool is_tried = is_fresh(find);
        if (is_tried) {
            ++tried;
            try_out(std::move(find));
        }
        heap = heap->second.empty() ? heaps.erase(heap) : is_tried ? std::next(heap) : heap;
        if (heap == heaps.end()) heap = heaps.begin();
    }
    return tried;
}

// A game gives one puzzle to a selection. On small boards of a size, the same trick with the same tile would look like
// a repeat.
bool Selection::is_fresh(const Find& find) const {
    const auto is_alike = [&](const Find& other) {
        return other.tile == find.tile && kind_of(other) == kind_of(find) && size_band_of(other) == size_band_of(find);
    };
    const auto has_its_tile = [&](const Find& other) {
        return other.tile == find.tile && other.answer.idea.theme == find.answer.idea.theme;
    };
    return std::ranges::count(chosen_, find.game, &Find::game) == 0 &&
           std::ranges::count_if(chosen_, has_its_tile) <
               (find.answer.idea.theme == ai::Theme::last_tiles ? most_endgames_with_a_tile : most_with_a_tile) &&
           std::ranges::count_if(chosen_, is_alike) < std::max(1, size_band_of(find));
}

// Both searches must give the same solutions for the same reason, and the hint must not contradict them.
bool Selection::holds_up(Find& find) {
    const State state = find.state();
    if (is_last_tile(state)) return true;
    const auto first = answer_from(state, weigh_all(state, find.tile, first_search, dice_.next()), final_margins);
    if (!first || first->idea.theme != find.answer.idea.theme) return false;

    const Effort second_search{.turns = 6, .least_lines = lines_ / 6, .most_lines = lines_};
    const auto second = answer_from(state, weigh_all(state, find.tile, second_search, dice_.next()), final_margins);
    if (!second || !agree(*first, *second)) return false;
    find.answer = *second;
    for (int attempt = 0; attempt < masters_tries; ++attempt) {
        const ai::Budget budget{.simulations = masters_turns, .seed = dice_.next()};
        if (!ai::is_among(state, ai::choose(mining_tuning(Level::master), state, find.tile, budget), second->solutions))
            return false;
    }
    return true;
}

}  // namespace bastide::mine
