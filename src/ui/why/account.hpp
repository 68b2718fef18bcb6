// Where one player's points came from.
#pragma once

#include <span>

#include "bastide/game.hpp"

namespace bastide::ui {

/// An award, and the moment whose table shows it.
struct Receipt {
    Award award;
    std::size_t moment = 0;
};

/// Every award of a game, in the order that they were paid.
std::vector<Receipt> receipts_of(const Game& game);

struct Account {
    struct Entry {
        std::size_t receipt = 0;
        Sum sum;
    };
    struct Kind {
        Source source{};
        int points = 0;
        std::vector<Entry> entries;
    };

    int at_start = 0;
    std::vector<Kind> kinds;  ///< In the order of the score sheet; none is empty.
    int total = 0;
};

Account account_of(const Game& game, std::span<const Receipt> receipts, Seat who);

/// "Why does Ada have 14 points?"
std::string why_question(const Player& player, int points);

}  // namespace bastide::ui
