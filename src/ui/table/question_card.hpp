#pragma once

#include "ui/table/guest.hpp"
#include "ui/table/question_words.hpp"
#include "ui/table/turn_input.hpp"

namespace bastide::ui {

/// The offers of a picking as a list beside the board, each with a letter that is on its target too.
class QuestionCard {
public:
    QuestionCard(QuestionWords words, const Draft& draft, std::span<const Player> players, bool with_points);

    /// All that should be in view, in cells.
    Rect extent() const { return extent_; }
    const QuestionWords& words() const { return words_; }
    /// The offer that a letter's key stands for.
    std::optional<Move> offer_for(const KeyPressed& key) const;
    /// Puts advised answers first, with their reasons; with no advice, the list is as it was.
    void advise(const Aside& aside);
    /// Brings the highlighted offer into view.
    void scroll_to(const Page& page, const Draft& draft);

    /// Goes under the figures.
    void outline(Page& page, const Grid& grid, const Draft& draft) const;
    /// The letters, which it adds to `taken`.
    void mark(Page& page, const BoardView& board, TurnInput& input, std::vector<Obstacle>& taken) const;
    View list_view(const Page& page, TurnInput& input, bool is_in_lesson);
    /// Cut from the top of `room`; or over the board, if a lesson has left too little.
    void lay_out(Page& page, Rect& room, const BoardView& board, TurnInput& input);

private:
    /// One row. Several kinds of follower share it if they would come to the same.
    struct Answer {
        std::vector<Move> moves;
        Target target;
        std::string letter, label, note;
        bool matters = true;   ///< If not, it is listed only while it is highlighted or advised.
        std::size_t rank = 0;  ///< Among the hints, from 1.
        std::string reasons;
    };

    std::vector<const Answer*> listed(const Page& page, const Draft& draft) const;
    View row_for(const Answer& answer, const Draft& draft, TurnInput* input, bool is_brief) const;

    QuestionWords words_;
    Colour colour_;
    std::vector<Answer> answers_;  // any `pass` last
    Rect extent_;
    bool awaits_advice_ = false;
    float scroll_ = 0;
};

}  // namespace bastide::ui
