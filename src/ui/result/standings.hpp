#pragma once

#include "record/score_sheet.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// The players from first to last: their points by kind, their biggest feature and their total.
class Standings {
public:
    /// The game must outlive this.
    explicit Standings(const Game& game);

    Set<Seat> winners() const { return sheet_.winners; }
    float height() const;
    void lay_out(Page& page, Rect rect) const;

private:
    struct Column {
        std::string heading;
        Scores points;
    };
    struct Cells {
        Rect place, name, kinds, biggest, total;
    };

    float row_height() const;
    Cells cells_of(Rect row) const;
    void lay_out_row(Page& page, Rect row, Seat who) const;
    void lay_out_biggest(Page& page, Rect rect, Seat who) const;

    std::string row_in_words(Seat who) const;

    const Game* game_;
    ScoreSheet sheet_;
    BySeat<std::string> notes_;  ///< Under each name.
    std::vector<Column> columns_;
    std::vector<Seat> order_;
};

}  // namespace bastide::ui
