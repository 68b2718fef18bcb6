#pragma once

#include "ui/app/app.hpp"
#include "ui/board/islands.hpp"

namespace bastide::ui {

/// What part of the table an area of the window shows. It follows the play until the player takes it over.
class Camera {
public:
    static constexpr float least_tile_size = 16;
    static constexpr float most_tile_size = 400;

    Grid grid(Seconds now) const;
    /// Where it will come to rest.
    Grid final_grid() const { return grid_of(to_, false); }
    Rect area() const { return area_; }
    bool is_players_own() const { return players_own_; }
    bool shows(Rect extent) const;

    /// Call on every refresh. `table` is the extent that may not be lost from sight altogether.
    void set_area(App& app, Rect area, Rect table);
    /// Where the tiles lie, for when an extent is too vast to show and its middle may be bare.
    void set_islands(std::vector<Island> islands) { islands_ = std::move(islands); }

    /// Shows all of an extent, and keeps it so when the area changes. It goes back to following the play.
    /// Of an extent too vast for that, it shows the island nearest to the view: at first, the largest.
    void fit(App& app, Rect extent, float most = 132);
    /// As `fit`, for the player's own asking: if one island of several is already fitted, it goes on to the next.
    void fit_next(App& app, Rect extent);
    /// Like `fit`, but only if something is out of sight or the tiles could be much larger; and never if the player
    /// has set the view.
    void follow(App& app, Rect extent, float most = 132);
    /// Pans no further than it takes to show an extent.
    void reveal(App& app, Rect extent);

    /// Drags, the wheel and pinches; the arrows, + and -. Each says whether it was one of those.
    bool on_gesture(App& app, const Gesture& gesture);
    bool on_key(App& app, const KeyPressed& key);
    void zoom(App& app, float factor, Point about, bool at_once = false);

private:
    struct View {
        Point centre{0.5F, 0.5F};  // in cells
        float tile_size = 132;
    };
    struct Fit {
        Rect extent;
        float most = 0;
    };

    View view(Seconds now) const;
    View view_of(Fit fit) const;
    bool is_too_vast(Rect extent) const;
    const Island* island_for(Rect extent) const;
    View view_of(const Island& island, float most) const;
    Grid grid_of(View view, bool zooming) const;
    void move_to(App& app, View target, Seconds length);
    void pan(App& app, Point by, bool at_once);

    Rect area_;
    Rect table_{0, 0, 1, 1};
    std::vector<Island> islands_;
    float scale_ = 1;
    View from_;
    View to_;
    Span move_;
    Seconds pinched_until_ = -1;
    std::optional<Fit> fit_;
    bool players_own_ = false;
    bool has_looked_ = false;  // `to_` is a view that was chosen
};

}  // namespace bastide::ui
