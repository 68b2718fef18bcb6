#pragma once

#include "ui/table/question_words.hpp"
#include "ui/table/turn_input.hpp"

namespace bastide::ui {

/// The offers of a picking as a list beside the board, each with a letter that is on its target too.
class QuestionCard {
public:
    QuestionCard(QuestionWords words, const Draft& draft, std::span<const Player> players, bool with_points);

    /// All the targets that are marked, in cells.
    Rect extent() const { return extent_; }
    const QuestionWords& words() const { return words_; }
    /// Brings the highlighted offer into view.
    void scroll_to(const Page& page, const Draft& draft);

    /// Goes under the figures.
    void outline(Page& page, const Grid& grid, const Draft& draft) const;
    /// The letters, which it adds to `taken`.
    void mark(Page& page, const BoardView& board, const Draft& draft, std::vector<Obstacle>& taken) const;
    /// In `room`, or over the board if that is too small.
    void lay_out(Page& page, Rect room, const BoardView& board, TurnInput& input);

private:
    /// One row. Several kinds of follower share it if they would come to the same.
    struct Answer {
        std::vector<Move> moves;
        Target target;
        std::string letter, label, note;
        bool is_marked = true;
    };

    static Point place_of(const Grid& grid, const Board& board, const Answer& answer);
    View row_for(const Answer& answer, const Draft& draft, TurnInput* input) const;

    QuestionWords words_;
    Colour colour_;
    std::vector<Answer> answers_;
    std::optional<Answer> declining_;
    Rect extent_;
    float scroll_ = 0;
};

}  // namespace bastide::ui
