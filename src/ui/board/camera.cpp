#include "ui/board/camera.hpp"

#include "ui/board/grid.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds camera_glide = 0.45;
constexpr Seconds camera_nudge = 0.14;
constexpr float least_fitted_size = Camera::least_tile_size / 2;

}  // namespace

Camera::View Camera::view(Seconds now) const {
    const float part = ease_out(move_.progress(now));
    const float size = std::lerp(from_.tile_size, to_.tile_size, part);
    // Moving the table's origin in a straight line keeps the point that is zoomed about still.
    return {lerp(from_.centre * from_.tile_size, to_.centre * to_.tile_size, part) * (1 / size), size};
}

Grid Camera::grid_of(View view, bool zooming) const {
    const auto whole = [&](float length) { return std::round(length * scale_) / scale_; };
    const float size = zooming ? view.tile_size : std::max(whole(view.tile_size), 1 / scale_);
    const Point origin = area_.centre() - view.centre * size;
    return {{whole(origin.x), whole(origin.y)}, size, zooming};
}

Grid Camera::grid(Seconds now) const {
    if (move_.is_over(now)) return grid_of(to_, now < pinched_until_);
    return grid_of(view(now), from_.tile_size != to_.tile_size);
}

bool Camera::shows(Rect extent) const { return area_.inset(-2).contains(rect_of(final_grid(), extent)); }

bool Camera::is_too_vast(Rect extent) const {
    return fitted(extent, area_, most_tile_size, scale_).tile_size < least_fitted_size;
}

const Island* Camera::island_for(Rect extent) const {
    const Island* best = nullptr;
    const auto distance = [&](const Island& island) {
        return (Rect::around(to_.centre, 0).kept_in(island.extent).corner() - to_.centre).length();
    };
    for (const Island& island : islands_)
        if (island.extent.overlaps(extent) && (best == nullptr || (has_looked_ && distance(island) < distance(*best))))
            best = &island;
    return best;
}

Camera::View Camera::view_of(const Island& island, float most) const {
    const Rect extent = island.extent.inset(-1);
    if (is_too_vast(extent)) return {extent_of(island.heart).centre(), least_fitted_size};
    return {extent.centre(), fitted(extent, area_, most, scale_).tile_size};
}

Camera::View Camera::view_of(Fit fit) const {
    if (const Island* island = is_too_vast(fit.extent) ? island_for(fit.extent) : nullptr)
        return view_of(*island, fit.most);
    return {fit.extent.centre(), std::max(fitted(fit.extent, area_, fit.most, scale_).tile_size, least_fitted_size)};
}

void Camera::set_area(App& app, Rect area, Rect table) {
    table_ = table;
    if (area == area_ && app.scale() == scale_) return;
    // A sheet that comes or goes at the side must not make the table jump.
    const bool is_sheet =
        has_looked_ && app.scale() == scale_ && area.right() == area_.right() && area.height == area_.height;
    if (is_sheet)
        for (View* moved : {&from_, &to_})
            moved->centre = moved->centre + (area.centre() - area_.centre()) * (1 / moved->tile_size);
    area_ = area;
    scale_ = app.scale();
    if (fit_ && !players_own_) move_to(app, view_of(*fit_), is_sheet ? camera_glide : 0);
}

void Camera::move_to(App& app, View target, Seconds length) {
    from_ = view(app.now());
    to_ = target;
    has_looked_ = area_.width > 0;
    move_ = length > 0 ? app.animate(length) : Span{};
}

void Camera::fit(App& app, Rect extent, float most) {
    const bool is_first = !fit_;
    fit_ = {extent, most};
    players_own_ = false;
    move_to(app, view_of(*fit_), is_first ? 0 : camera_glide);
}

void Camera::fit_next(App& app, Rect extent) {
    const Island* here = is_too_vast(extent) && !players_own_ ? island_for(extent) : nullptr;
    // A screen that fits its tiles larger than usual keeps them so.
    fit(app, extent, std::max(View().tile_size, fit_ ? fit_->most : 0));
    if (here == nullptr) return;
    const auto next = static_cast<std::size_t>(here - islands_.data() + 1) % islands_.size();
    move_to(app, view_of(islands_[next], fit_->most), camera_glide);
}

void Camera::follow(App& app, Rect extent, float most) {
    if (players_own_) return;
    if (fit_ && shows(extent) && view_of({extent, most}).tile_size < to_.tile_size * 1.3F)
        fit_ = {extent, most};
    else
        fit(app, extent, most);
}

void Camera::reveal(App& app, Rect extent) {
    const Rect shown = rect_of(final_grid(), extent);
    const Point by = shown.kept_in(area_).corner() - shown.corner();
    if (by.length() > 2) move_to(app, {to_.centre - by * (1 / to_.tile_size), to_.tile_size}, camera_glide);
}

void Camera::pan(App& app, Point by, bool at_once) {
    players_own_ = true;
    View target = at_once ? view(app.now()) : to_;
    const Rect reach = table_.inset(std::min(0.F, 1 - area_.width / 2 / target.tile_size),
                                    std::min(0.F, 1 - area_.height / 2 / target.tile_size));
    target.centre = Rect::around(target.centre - by * (1 / target.tile_size), 0).kept_in(reach).corner();
    move_to(app, target, at_once ? 0 : camera_nudge);
}

void Camera::zoom(App& app, float factor, Point about, bool at_once) {
    players_own_ = true;
    const float size = std::clamp(to_.tile_size * factor, std::min(least_tile_size, to_.tile_size),
                                  std::max(most_tile_size, to_.tile_size));
    const Point offset = about - area_.centre();
    move_to(app, {to_.centre + offset * (1 / to_.tile_size - 1 / size), size}, at_once ? 0 : camera_nudge);
    if (!at_once && app.get(setting::motion)) return;
    pinched_until_ = app.now() + camera_nudge;  // more is likely to follow, so no size is worth painting yet
    app.wake_at(pinched_until_);
}

bool Camera::on_gesture(App& app, const Gesture& gesture) {
    switch (gesture.kind) {
        case Gesture::Kind::drag: pan(app, gesture.moved, true); return true;
        case Gesture::Kind::wheel:
            zoom(app, std::pow(1.12F, std::clamp(gesture.amount, -4.F, 4.F)), gesture.at);
            return true;
        case Gesture::Kind::pinch:
            zoom(app, gesture.amount, gesture.at, true);
            pan(app, gesture.moved, true);
            return true;
        default: return false;
    }
}

bool Camera::on_key(App& app, const KeyPressed& key) {
    constexpr float step = 90;
    switch (key.key) {
        case Key::left: pan(app, {step, 0}, false); return true;
        case Key::right: pan(app, {-step, 0}, false); return true;
        case Key::up: pan(app, {0, step}, false); return true;
        case Key::down: pan(app, {0, -step}, false); return true;
        default: break;
    }
    if (key.character != '+' && key.character != '-') return false;
    zoom(app, key.character == '+' ? 1.25F : 0.8F, area_.centre());
    return true;
}

}  // namespace bastide::ui
