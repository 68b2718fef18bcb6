#pragma once

#include "ai/advice/review.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// A costly move beside the better one, each on its own piece of the board and with its reasons.
class SlipView {
public:
    SlipView(const Game& game, const ai::Review::Slip& slip);

    void draw(Page& page, Rect rect) const;
    std::string in_words() const;

private:
    struct Pane {
        Pane(const Game& game, std::size_t moment, const ai::Hint& hint, const ai::Choice& other, const char* heading,
             Rgba accent);

        Tableau tableau;
        std::optional<Cell> cell;
        std::optional<Quarter> quarter;
        std::string title;
        std::string reasons;
        Rgba colour;
    };

    Grid grid_for(const Pane& pane, Rect rect, float scale) const;
    void draw_pane(Page& page, Rect rect, const Pane& pane) const;

    Pane played_;
    Pane better_;
};

}  // namespace bastide::ui
