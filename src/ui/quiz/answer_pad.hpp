// A number for each player, typed on the keyboard or on keys of its own.
#pragma once

#include "bastide/record.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

class AnswerPad {
public:
    explicit AnswerPad(std::vector<Player> players) : players_(std::move(players)) {}

    const Scores& given() const { return given_; }
    /// The id of the control of the player whose number is being typed.
    std::string typing_id() const { return id_for(typing_); }
    /// Says whether it used the key.
    bool on_key(const KeyPressed& key);
    View view();

private:
    static std::string id_for(std::size_t player) { return "player " + std::to_string(player); }
    void turn_to(std::size_t player);
    void type_digit(int digit);
    View entry(std::size_t player);

    std::vector<Player> players_;
    Scores given_{};
    std::size_t typing_ = 0;
    bool starts_afresh_ = true;
};

/// "Red: 8 points".
std::string points_in_words(const Player& player, int points);

}  // namespace bastide::ui
