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
    /// `remove` takes the chosen pupil's row away. `allow` counts a wrong answer as right, or as wrong again.
    View view(const Action& remove, const std::function<void(App&, const Attempt&)>& allow);

private:
    struct Card {
        GivenAnswer answer;
        std::string heading, words, remark;

        Marked mark() const;
    };

    Asked asked() const { return {*assignment_, place_.question}; }
    void deal_cards();
    void add_card(const GivenAnswer& answer, std::string heading, std::string remark = {});
    void picture(std::size_t card);
    void draw_table(Page& page, Rect rect) const;
    View card_view(std::size_t at, View tool = {});

    const Assignment* assignment_ = nullptr;
    const ClassTable* table_ = nullptr;
    TablePlace place_;
    std::vector<Card> cards_;  ///< The solution, the wrong answers, other right ones, and last any chosen pupil's.
    std::vector<Cell> right_spaces_;
    std::size_t pictured_ = 0;
    std::optional<Tableau> tableau_;
    float scroll_ = 0;
};

}  // namespace bastide::ui
