// What can be done with a tile that is on the table, and with one of its segments.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/workbench/bench.hpp"

namespace bastide::ui::workbench {

/// A view of one spot of a bench, cheap to copy into an action.
class FigureTray {
public:
    using Pick = std::function<void(Spot)>;

    /// `pick` moves the workbench to another spot, and explains it.
    FigureTray(Bench& bench, Spot spot, Pick pick) : bench_(&bench), spot_(spot), pick_(std::move(pick)) {}

    View view(float& scroll) const;
    /// Space for the next segment, a seat's number for its follower, R to rotate, Delete to take off.
    bool on_key(App& app, const KeyPressed& key) const;
    static std::string first_choice() { return "next segment"; }

private:
    const Layout& layout() const { return layout_of(*bench_->state().board.at(spot_.cell)); }
    bool is_of_city() const { return design_of(bench_->state().board.at(spot_.cell)->design).is_carcassonne; }
    std::vector<FigureKind> welcome_kinds() const;
    std::vector<Figure> figures_on_tile() const;

    void step_segment(bool backwards) const;
    void put(App& app, Seat owner, FigureKind kind) const;
    void take_off(App& app, Figure figure) const;
    void rotate(App& app) const;
    void take_tile(App& app) const;
    void move_dragon(App& app) const;

    View segments() const;
    View standing() const;
    View neutrals() const;
    View tile_buttons() const;

    Bench* bench_;
    Spot spot_;
    Pick pick_;
};

}  // namespace bastide::ui::workbench
