// A table on paper, with what a pencil needs.
#pragma once

#include "ui/board/spotlight.hpp"
#include "ui/kit/layout.hpp"
#include "ui/quiz/question.hpp"

namespace bastide::ui {

inline constexpr Rgba sheet_ink = art::rgb(0x000000);

/// Paper can't be panned, so wide gaps are closed up. Cells and spots are given as they lie in the state.
class Diagram {
public:
    Diagram(const State& state, std::span<const Player> players);

    void add_star(Cell cell) { stars_.push_back(moved(cell)); }
    void add_tick(Cell cell) { ticks_.push_back(moved(cell)); }
    void add_letter(Cell cell, std::string letter) { letters_.emplace_back(moved(cell), std::move(letter)); }
    void frame(Cell cell) { framed_ = moved(cell); }
    /// Every empty space beside a tile, so that they tell nothing of where the tile in hand fits.
    void add_empty_squares();
    /// Outlines a feature, and numbers what counts in it.
    void light(Spot spot);
    void light(const Award& award);
    /// Its last turn. The question must outlive the diagram.
    void tell_of(const QuizQuestion& question) { story_ = question.has_last_turn() ? &question : nullptr; }

    const Tableau& tableau() const { return *tableau_; }
    /// Whether it will do in place of the other.
    bool covers(const Diagram& other) const;
    /// In cells.
    Rect extent() const;
    /// The diagram must outlive it. For `ruler`, see `shrunk`.
    View view(float tile_size, const Page& ruler) const;

private:
    Cell moved(Cell cell) const;
    void keep(Spotlight light);
    void draw(Page& page, const Grid& grid) const;

    std::vector<Cell> true_cells_;  ///< Of the tiles, where gaps were closed.
    std::shared_ptr<const Tableau> tableau_;
    std::vector<Cell> stars_;
    std::vector<Cell> ticks_;
    std::vector<std::pair<Cell, std::string>> letters_;
    std::vector<Cell> squares_;
    std::optional<Cell> framed_;
    std::optional<Spotlight> light_;
    const QuizQuestion* story_ = nullptr;
};

}  // namespace bastide::ui
