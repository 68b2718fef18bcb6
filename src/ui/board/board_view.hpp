#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/card.hpp"

namespace bastide::ui {

/// A table to look at: pan, zoom, and point at any feature to have it explained. Every screen with a board has one.
class BoardView {
public:
    explicit BoardView(const Tableau& tableau) { show(tableau); }

    /// A feature that was being explained is explained anew. The camera is left alone.
    void show(const Tableau& tableau);
    const Tableau& tableau() const { return *tableau_; }
    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }
    Grid grid(Seconds now) const { return camera_.grid(now); }

    /// Call from the screen's `refresh`, with the part of the window that nothing covers.
    void refresh(App& app, Rect area);
    /// What Home and the fit button show, in cells; unless this is called, the tiles with a margin.
    void set_whole(Rect extent) { whole_ = extent; }
    Rect whole() const { return whole_.value_or(tableau_->bounds().inset(-0.35F)); }

    /// Explains a feature, or shows a spotlight that the caller made, until the next of these or `clear`.
    void select(Spot spot);
    void select(Spotlight spotlight);
    /// Says whether anything was selected.
    bool clear();
    /// The selection, or else the feature that the pointer has rested on.
    const Spotlight* spotlight() const;
    std::optional<Spot> selected_spot() const { return selected_spot_; }
    /// Whether resting the pointer on a feature explains it.
    void set_explains_on_hover(bool on) { explains_on_hover_ = on; }
    /// How many lines of the card show: all, except in presentation mode, where Page Down reveals them.
    std::size_t revealed(const Page& page) const { return page.presenting() ? revealed_ : all_lines; }

    /// The spot of the figure that is drawn at a point.
    std::optional<Spot> figure_at(const App& app, Point at) const;
    /// Pans, zooms, hovers, and selects on a click. Call it after the screen has taken the clicks that it wants.
    void on_gesture(App& app, const Gesture& gesture);
    /// The camera's keys, Home, E and Shift+E for each feature in turn, Esc for none, and the page keys.
    bool on_key(App& app, const KeyPressed& key);

    /// With its own spotlight, unless it is given others.
    void draw(Page& page, Layers layers = {}) const;
    /// Where a card covers least of the tiles and the obstacles. See `best_place`.
    Rect place_for(Size size, Rect subject, std::vector<Obstacle> obstacles, float pull = 8) const;
    /// The same for a large card. If the board has no room clear of its subject and of all that is vital, it may go on
    /// to the panel, so it must be drawn after that.
    Rect place_for_card(Size size, Rect subject, std::vector<Obstacle> obstacles, float pull = 8) const;
    void lend_to_cards(Rect panel) { lent_ = panel; }
    /// The card of a spotlight, with its thread. Gives its place.
    Rect draw_card(Page& page, const Spotlight& light, std::size_t lines, std::vector<Obstacle> obstacles,
                   float pull) const;
    void draw_card(Page& page, std::vector<Obstacle> obstacles = {}) const;
    /// Zoom in, zoom out and fit, in the corner of the area.
    void lay_out_buttons(Page& page, Point bottom_left);
    static constexpr Size buttons_size{38, 3 * 38 + 2 * 6};

private:
    void add_tiles(std::vector<Obstacle>& obstacles) const;
    void hover(App& app, Point at);
    void select_next(App& app, bool backwards);
    std::optional<Spot> explainable_at(const App& app, Point at) const;
    bool is_same_feature(std::optional<Spot> one, std::optional<Spot> other) const;

    std::shared_ptr<const Tableau> tableau_;
    Camera camera_;
    std::optional<Rect> whole_;
    std::optional<Rect> lent_;
    bool explains_on_hover_ = true;
    bool has_area_ = false;
    std::optional<Spot> selected_spot_;
    std::optional<Spotlight> selected_;
    std::optional<Spot> hovered_spot_;
    Seconds hover_ripens_ = 0;
    std::optional<Spotlight> hovered_;
    std::size_t revealed_ = 0;
};

}  // namespace bastide::ui
