// What can be done inside the walls of the City of Carcassonne.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/workbench/bench.hpp"

namespace bastide::ui::workbench {

/// A view of one quarter of a bench, cheap to copy into an action. The workbench keeps `quarter`.
class CityTray {
public:
    CityTray(Bench& bench, Quarter& quarter) : bench_(&bench), quarter_(&quarter) {}

    View view(float& scroll) const;
    /// Space for the next quarter, a seat's number for its meeple, C for the Count, Delete to take off.
    bool on_key(App& app, const KeyPressed& key) const;
    std::string first_choice() const { return quarter_id(*quarter_); }

private:
    static std::string quarter_id(Quarter quarter) { return "quarter " + std::to_string(index(quarter)); }
    std::vector<FigureKind> welcome_kinds() const;
    void put(App& app, Seat owner, FigureKind kind) const;
    void take_off(App& app, Waiting follower) const;
    void bring_count(App& app) const;
    View quarters() const;

    Bench* bench_;
    Quarter* quarter_;
};

/// A tile of the City that has no segment, where the cursor rests while it is in a quarter. The City must be there.
Cell inside_walls(const Board& board);
/// The City goes only whole, and the rule that needs it goes with it.
void take_city_away(App& app, Bench& bench);

}  // namespace bastide::ui::workbench
