#include "ui/result/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/digest.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

std::vector<std::vector<Seat>> sides_by_place(const Game& game) {
    std::vector<std::vector<Seat>> sides;
    for (Set<Seat> side : sides_of(game)) {
        std::vector<Seat>& members = sides.emplace_back();
        for (std::size_t number = 0; number < game.players().size(); ++number)
            if (side.has(seat(number))) members.push_back(seat(number));
        std::ranges::stable_sort(members, std::greater(), [&](Seat who) { return game.scores()[who]; });
    }
    const Outcome outcome = outcome_of(game);
    std::ranges::stable_sort(sides, {},
                             [&](const std::vector<Seat>& side) { return place_of(game, outcome, side.front()); });
    return sides;
}

std::string verdict_words(const Game& game) {
    Set<Seat> late;
    for (std::size_t number = 0; number < game.players().size(); ++number)
        if (time_left(game, seat(number)) == 0) late.add(seat(number));
    std::vector<std::string> lines;
    if (!late.empty())
        lines.push_back(
            say_count(plural("{names} ran out of time."), late.size(), {{"names", names_of(late, game.players())}}));
    if (const Outcome outcome = outcome_of(game); outcome.by_tie_break)
        lines.push_back(say_count("{names} wins the tie-break as the later seat.",
                                  "{names} win the tie-break with the later seat.", outcome.winners.size(),
                                  {{"names", names_of(outcome.winners, game.players())}}));
    return as_sentences(lines);
}

std::string time_used_words(const Game& game, Seat who) {
    const auto seconds = static_cast<int>(game.terms().clock->used[index(who)]);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace bastide::ui
