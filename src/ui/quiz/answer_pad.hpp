// A number for each player, typed on the keyboard or on keys of its own.
#pragma once

#include "bastide/record.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

class AnswerPad {
public:
    explicit AnswerPad(std::vector<Player> players) : players_(std::move(players)) {}

    const Scores& given() const { return given_; }
    /// Whether anything stands typed, if only a 0.
    bool is_touched() const { return !typed_.empty(); }
    /// The id of the control of the player whose number is being typed.
    std::string typing_id() const { return id_for(typing_); }
    /// Says whether it used the key.
    bool on_key(const KeyPressed& key);

    /// A box for each player. With an `answer` they hold that, in the same places, beside what was typed.
    View entries(Font font, const Scores* answer = nullptr);
    /// To go above those with an answer: which box is which.
    View captions(Font font) const;
    View keys(Font font = type::score);

private:
    static std::string id_for(std::size_t player) { return "player " + std::to_string(player); }
    std::size_t across() const { return players_.size() > 3 ? 2 : 1; }
    void turn_to(std::size_t player);
    void type_digit(int digit);
    void clear();
    void lay_out_entry(Page& page, Rect rect, std::size_t player, Font font);
    void draw_answer(Page& page, Rect rect, std::size_t player, Font font, int points) const;
    /// Gives what is left between the meeple and the box.
    Rect draw_box(Page& page, Rect rect, std::size_t player, Font font, const std::string& text, Box box) const;
    void draw_name(Page& page, Rect room, std::size_t player, Font font) const;

    std::vector<Player> players_;
    Scores given_{};
    Set<Seat> typed_;
    std::size_t typing_ = 0;
    bool starts_afresh_ = true;
};

}  // namespace bastide::ui
