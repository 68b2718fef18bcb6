#include "ui/board/board_view.hpp"

#include "rules/setup.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/ring.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds hover_delay = 0.4;  // so that cards do not flicker as the pointer crosses the board

bool is_explainable(const State& state, Spot spot) {
    const Board::LaidTile* tile = state.board.at(spot.cell);
    if (tile == nullptr || index(spot.segment) >= layout_of(*tile).segments.size()) return false;
    return can_be_held(state.rules, layout_of(*tile)[spot.segment].kind);
}

// One spot of each feature: those with figures first, then the rest from the newest tile back.
std::vector<Spot> tour_of_features(const Tableau& tableau) {
    const Board& board = tableau.state().board;
    std::vector<Spot> tour;
    std::vector<bool> seen(max_segments);
    const auto visit = [&](Spot spot) {
        if (!is_explainable(tableau.state(), spot) || seen[index(board.feature_at(spot))]) return;
        seen[index(board.feature_at(spot))] = true;
        tour.push_back(spot);
    };
    for (const Figure& figure : tableau.figures()) visit(figure.spot);
    for (std::size_t node = index(board.features().next_node()); node-- > 0;)
        visit(board.spot_of(static_cast<NodeId>(node)));
    return tour;
}

}  // namespace

void BoardView::show(const Tableau& tableau) {
    tableau_ = std::make_shared<const Tableau>(tableau);
    camera_.set_islands(islands_of(tableau.state().board));
    hovered_spot_.reset();
    hovered_.reset();
    const std::optional<Spot> spot = selected_spot_;
    clear();
    if (spot) select(*spot);
}

void BoardView::refresh(App& app, Rect area) {
    camera_.set_area(app, area, tableau_->bounds());
    if (!std::exchange(has_area_, true)) camera_.follow(app, whole());
    if (hovered_spot_ && !hovered_ && app.now() >= hover_ripens_) hovered_ = spotlight_on(*tableau_, *hovered_spot_);
}

void BoardView::select(Spot spot) {
    if (!is_explainable(tableau_->state(), spot)) return;
    select(spotlight_on(*tableau_, spot));
    selected_spot_ = spot;
}

void BoardView::select(Spotlight spotlight) {
    selected_ = std::move(spotlight);
    selected_spot_.reset();
    revealed_ = 0;
}

bool BoardView::clear() {
    hovered_spot_.reset();
    hovered_.reset();
    selected_spot_.reset();
    return std::exchange(selected_, std::nullopt).has_value();
}

const Spotlight* BoardView::spotlight() const { return hovered_ ? &*hovered_ : selected_ ? &*selected_ : nullptr; }

std::optional<Spot> BoardView::figure_at(const App& app, Point at) const {
    const Grid now = grid(app.now());
    std::optional<Spot> nearest;
    float least = figure_height(now) / 2;
    for (std::size_t figure = 0; figure < tableau_->figures().size(); ++figure) {
        const float distance = (place_of(now, *tableau_, figure) - at).length();
        if (distance >= least) continue;
        least = distance;
        nearest = tableau_->figures()[figure].spot;
    }
    return nearest;
}

std::optional<Spot> BoardView::explainable_at(const App& app, Point at) const {
    if (const auto figure = figure_at(app, at)) return figure;
    const auto spot = spot_at(grid(app.now()), tableau_->state().board, at);
    return spot && is_explainable(tableau_->state(), *spot) ? spot : std::nullopt;
}

bool BoardView::is_same_feature(std::optional<Spot> one, std::optional<Spot> other) const {
    const Board& board = tableau_->state().board;
    return one && other && board.feature_at(*one) == board.feature_at(*other);
}

void BoardView::hover(App& app, Point at) {
    const auto spot = explains_on_hover_ && !app.presenting() ? explainable_at(app, at) : std::nullopt;
    if (is_same_feature(spot, hovered_spot_)) return;
    hovered_spot_ = spot;
    hovered_.reset();
    hover_ripens_ = app.now() + hover_delay;
    if (spot) app.wake_at(hover_ripens_);
}

void BoardView::on_gesture(App& app, const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::hover) return hover(app, gesture.at);
    hovered_spot_.reset();
    hovered_.reset();
    if (camera_.on_gesture(app, gesture) || gesture.kind != Gesture::Kind::click) return;
    const auto spot = explainable_at(app, gesture.at);
    if (spot && !is_same_feature(spot, selected_spot_))
        select(*spot);
    else
        clear();
}

void BoardView::select_next(App& app, bool backwards) {
    const std::vector<Spot> tour = tour_of_features(*tableau_);
    if (tour.empty()) return;
    const auto here = std::ranges::find_if(tour, [&](Spot spot) { return is_same_feature(spot, selected_spot_); });
    const Spot next = neighbour_in(tour, here == tour.end() ? std::nullopt : std::optional(*here), backwards);
    clear();
    select(next);
    camera_.reveal(app, extent_of(next.cell));
}

bool BoardView::on_key(App& app, const KeyPressed& key) {
    if (key.key == Key::escape) return clear();
    if (key.key == Key::home) {
        camera_.fit_next(app, whole());
    } else if (key.is('e')) {
        select_next(app, key.shift);
    } else if (app.presenting() && selected_ && key.key == Key::page_down &&
               revealed_ < selected_->explanation.lines.size()) {
        ++revealed_;
    } else if (app.presenting() && selected_ && key.key == Key::page_up && revealed_ > 0) {
        --revealed_;
    } else {
        return camera_.on_key(app, key);
    }
    return true;
}

void BoardView::draw(Page& page, Layers layers) const {
    if (layers.lights.empty()) layers.lights = one_or_none(spotlight());
    if (layers.lights.data() == spotlight()) layers.numbered = revealed(page) > 0;
    draw_board(page, grid(page.now()), *tableau_, layers);
}

void BoardView::add_tiles(std::vector<Obstacle>& obstacles) const {
    const Grid resting = camera_.final_grid();
    for (const Tiles::Laid& tile : tableau_->tiles()) obstacles.push_back({resting.rect(tile.cell)});
}

Rect BoardView::place_for(Size size, Rect subject, std::vector<Obstacle> obstacles, float pull) const {
    add_tiles(obstacles);
    return best_place(size, camera_.area(), subject, obstacles, pull);
}

Rect BoardView::place_for_card(Size size, Rect subject, std::vector<Obstacle> obstacles, float pull) const {
    add_tiles(obstacles);
    const Rect on_board = best_place(size, camera_.area(), subject, obstacles, pull);
    if (!lent_ || (!covers_vital(on_board, obstacles) && !on_board.overlaps(subject))) return on_board;
    obstacles.push_back({*lent_, 3});
    return best_place(size, camera_.area().joined(*lent_), subject, obstacles, pull);
}

Rect BoardView::draw_card(Page& page, const Spotlight& light, std::size_t lines, std::vector<Obstacle> obstacles,
                          float pull) const {
    const Rect subject =
        light.extent ? rect_of(camera_.final_grid(), *light.extent) : Rect::around(camera_.area().corner(), 0);
    // An upright screen shows everything smaller, and a board that has its whole width has room for more.
    const bool is_large =
        page.size().height > page.size().width && !page.presenting() && camera_.area().width > 0.9F * page.size().width;
    const View card = is_large
                          ? projected_explanation_view(light, lines, 21).padded(18, 14).over([](Page& on, Rect rect) {
                                sheet(on, rect, false);
                            })
                          : explanation_card(light, lines);
    const Size size = is_large ? Size{460, card.height(page, 460)} : card_size(page, card);
    const Rect place = place_for_card(size, subject, std::move(obstacles), pull);
    draw_thread(page, place, grid(page.now()), light);
    card.draw(page, place);
    return place;
}

void BoardView::draw_card(Page& page, std::vector<Obstacle> obstacles) const {
    if (spotlight() != nullptr) draw_card(page, *spotlight(), revealed(page), std::move(obstacles), 8);
}

void BoardView::lay_out_buttons(Page& page, Point bottom_left) {
    Rect column{bottom_left.x, bottom_left.y - buttons_size.height, buttons_size.width, buttons_size.height};
    const auto add = [&](const char* id, art::Icon picture, std::string tip, Tone tone, Action press) {
        button(page, id, column.cut_top(column.width, 6), "", std::move(press),
               {.tone = tone, .icon = picture, .tip = std::move(tip), .focusable = false, .radius = column.width / 2});
    };
    add("zoom in", art::Icon::plus, say("Zoom in (+)"), Tone::dark,
        [this](App& app) { camera_.zoom(app, 1.25F, camera_.area().centre()); });
    add("zoom out", art::Icon::minus, say("Zoom out (−)"), Tone::dark,
        [this](App& app) { camera_.zoom(app, 0.8F, camera_.area().centre()); });
    const bool lost_some =
        !camera_.shows(whole()) && (camera_.is_players_own() || has_wide_gaps(tableau_->state().board));
    add("fit", art::Icon::fit, say("Show the whole board (Home)"), lost_some ? Tone::plain : Tone::dark,
        [this](App& app) { camera_.fit_next(app, whole()); });
}

}  // namespace bastide::ui
