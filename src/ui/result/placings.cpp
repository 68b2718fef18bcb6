#include "ui/result/placings.hpp"

#include <algorithm>

#include "record/digest.hpp"

namespace bastide::ui {

std::vector<std::vector<Seat>> sides_by_place(const Game& game) {
    std::vector<std::vector<Seat>> sides;
    for (Set<Seat> side : sides_of(game)) {
        std::vector<Seat>& members = sides.emplace_back(seats_in(side));
        std::ranges::stable_sort(members, std::greater(), [&](Seat who) { return game.scores()[who]; });
    }
    const Outcome outcome = outcome_of(game);
    std::ranges::stable_sort(sides, {},
                             [&](const std::vector<Seat>& side) { return place_of(game, outcome, side.front()); });
    return sides;
}

}  // namespace bastide::ui
