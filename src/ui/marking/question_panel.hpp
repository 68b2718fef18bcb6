#pragma once

#include "ui/board/tableau.hpp"
#include "ui/marking/class_grid.hpp"

namespace bastide::ui {

/// One question beside the class's table: its picture and words, and what was answered. The picture of a task shows
/// the move of whichever answer was last pressed.
class QuestionPanel {
public:
    /// Both must stay as they are until the next call.
    void show(const Assignment& assignment, const ClassTable& table, TablePlace place);
    /// `remove` takes the chosen pupil's row away.
    View view(const Action& remove);

private:
    enum class Card : std::uint8_t { right, commonest, pupil };

    Asked asked() const { return {*assignment_, place_.question}; }
    const QuestionTally& tally() const { return table_->questions[place_.question]; }
    void picture(Card card);
    void draw_table(Page& page, Rect rect) const;
    View card_view(Card card, const std::string& heading, View tool = {});

    struct Answer {
        Attempt attempt;
        Marked mark = Marked::blank;
        std::string slip;
    };

    const Assignment* assignment_ = nullptr;
    const ClassTable* table_ = nullptr;
    TablePlace place_;
    std::array<Answer, 3> answers_;  ///< By `Card`.
    Card pictured_ = Card::right;
    std::optional<Tableau> tableau_;
    float scroll_ = 0;
};

}  // namespace bastide::ui
