#include "ui/table/celebration.hpp"

#include "rules/turn.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/move_words.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds cards_stay = 7;
constexpr Span never{1e12, 1};
constexpr std::size_t most_cards = 4;

// The card of a passing moment keeps to the sum and the surprise; the log has the rest.
void shorten(Explanation& explanation) {
    std::erase_if(explanation.lines,
                  [](const Explanation::Line& line) { return line.kind == Explanation::Kind::fact; });
}

Spot middle_of(const Feature& feature) {
    return feature.figures.empty() ? feature.segments.front() : feature.figures.front().spot;
}

bool is_news(const Game& game, std::size_t moment) {
    const Events& events = game.events(moment);
    const Step step = game.state(moment - 1).turn.step;
    return step == Step::deploy || step == Step::send || step == Step::count || !events.titles.empty() ||
           !events.goods.empty() || std::ranges::any_of(events.homecomings, [](const Homecoming& homecoming) {
               return homecoming.cause != Homecoming::Cause::scored && homecoming.cause != Homecoming::Cause::recalled;
           });
}

}  // namespace

std::optional<Award> fairy_point_due(const Game& game) {
    if (game.step() != Step::tile || !game.state().fairy) return std::nullopt;
    State drawn = game.state();
    Events events;
    MoveList legal;
    legal_moves(drawn, drawn.bag.drawable().front(), legal);  // any tile brings the point
    play(drawn, legal[0], &events);
    const auto award = std::ranges::find(events.awards, Occasion::turn_began, &Award::occasion);
    return award == events.awards.end() ? std::nullopt : std::optional(*award);
}

Celebration::Celebration(App& app, const Game& game, std::size_t from, const Tableau& tableau, bool figures_stay) {
    for (std::size_t moment = from + 1; moment <= game.now(); ++moment) gather(game, moment, tableau);
    const auto stays = [=](const FigureFlight& flight) {
        return figures_stay && flight.homecoming.cause == Homecoming::Cause::scored;
    };
    for (const FigureFlight& flight : figures_)
        if (stays(flight)) staying_.push_back(flight.homecoming.figure);
    std::erase_if(figures_, stays);
    if (!staying_.empty()) {
        State state = tableau.state();
        for (const Figure& figure : staying_)
            state.figures.push_back({state.board.node_at(figure.spot), figure.owner, figure.kind});
        with_staying_.emplace(state, tableau.players());
    }
    if (const auto due = fairy_point_due(game)) celebrate(*due, game, tableau);
    if (!news_.empty()) {
        news_ends_ = app.now() + cards_stay;
        app.wake_at(news_ends_);
    }
    const std::optional<Cell> dragon_before = game.state(from).dragon;
    if (dragon_before && dragon_before != game.state().dragon) {
        dragon_way_ = {*dragon_before, *game.state().dragon};
        dragon_move_ = app.animate(0.3);
        app.play(Sound::dragon);
    }
    fading_ = never;
    was_held_back_ = app.presenting() && !lights_.empty();
    if (was_held_back_)
        revealed_ = 0;
    else
        launch(app);
}

void Celebration::tell(const std::string& line) { news_ += (news_.empty() ? "" : "\n") + line; }

void Celebration::celebrate(const Award& award, const Game& game, const Tableau& tableau) {
    for (const Payment& payment : award.payments)
        points_.push_back({payment.seat, payment.sum.total(), middle_of(award.feature), never});
    if (award.source == Source::fairy || lights_.size() == most_cards)
        tell(headline(award, game.players()));
    else
        shorten(lights_.emplace_back(spotlight_on(tableau, award)).explanation);
}

void Celebration::gather(const Game& game, std::size_t moment, const Tableau& tableau) {
    const Events& events = game.events(moment);
    if (is_news(game, moment)) {
        for (const std::string& line : report_of(game, moment)) tell(line);
        news_cells_.push_back(game.state(moment).board.last().cell);
        for (const Homecoming& homecoming : events.homecomings) news_cells_.push_back(homecoming.figure.spot.cell);
    }
    for (const Award& award : events.awards)
        if (award.occasion == Occasion::finished || award.occasion == Occasion::recalled)
            celebrate(award, game, tableau);
    for (const Homecoming& homecoming : events.homecomings) figures_.push_back({homecoming, never});
}

void Celebration::launch(App& app) {
    Seconds delay = 0.25;
    for (PointsFlight& flight : points_) {
        flight.span = app.animate(0.95, delay);
        app.play(Sound::points, flight.span.end() - app.now());
        delay += 0.16;
    }
    delay = lights_.empty() ? 0.2 : 0.8;
    for (FigureFlight& flight : figures_) {
        flight.span = app.animate(0.65, delay);
        delay += 0.09;
    }
    if (!figures_.empty()) app.play(Sound::home, figures_.front().span.end() - app.now());
    if (app.presenting() || lights_.empty()) return;
    fading_ = {app.now() + cards_stay + 2 * static_cast<double>(lights_.size() - 1), 0};
    app.wake_at(fading_.end());
}

bool Celebration::dismiss(App& app) {
    const bool showed = has_cards(app.now()) || app.now() < news_ends_;
    dismiss_cards();
    reveal(app);
    news_ends_ = 0;
    return showed;
}

bool Celebration::reveal(App& app) {
    if (!holds_back()) return false;
    ++revealed_;
    if (std::ranges::all_of(lights_,
                            [&](const Spotlight& light) { return revealed_ >= light.explanation.lines.size(); })) {
        revealed_ = all_lines;
        launch(app);
    }
    return true;
}

News Celebration::revealed_so_far() const {
    News lines;
    if (!was_held_back_) return lines;
    for (const Spotlight& light : lights_)
        add_news(lines, "", light.explanation, std::min(revealed_, light.explanation.lines.size()));
    return lines;
}

void Celebration::hold_back(Roster& roster, Seconds now) const {
    for (const PointsFlight& flight : points_)
        if (!flight.span.is_over(now)) roster.scores[flight.to] -= flight.points;
    for (const auto& [homecoming, span] : figures_) {
        std::uint8_t& held = roster.supply[homecoming.figure.owner][index(homecoming.figure.kind)];
        if (!span.is_over(now) && held > 0) --held;
    }
    for (const Figure& figure : staying_)
        if (std::uint8_t& held = roster.supply[figure.owner][index(figure.kind)]; held > 0) --held;
}

std::optional<Point> Celebration::dragon(Seconds now) const {
    if (dragon_move_.is_over(now)) return std::nullopt;
    return hop(extent_of(dragon_way_[0]).centre(), extent_of(dragon_way_[1]).centre(),
               ease_in_out(dragon_move_.progress(now)), 0.2F);
}

void Celebration::draw_cards(Page& page, const BoardView& board, std::vector<Obstacle> obstacles) const {
    for (const Spotlight& light : lights(page.now()))
        obstacles.push_back({board.draw_card(page, light, revealed_, obstacles, 20).inset(-4), 50});
}

void Celebration::dismiss_figures() {
    staying_.clear();
    with_staying_.reset();
}

void Celebration::draw_flights(Page& page, const Grid& grid, const Tableau& tableau, const Homes& homes) const {
    const Board& board = tableau.state().board;
    for (const auto& [homecoming, span] : figures_) {
        if (span.is_over(page.now())) continue;
        const Figure& figure = homecoming.figure;
        const float part = ease_in_out(span.progress(page.now()));
        const Point from = anchor_of(grid, board, figure.spot);
        if (part == 0 && panel_rect(page).contains(from)) continue;
        Sprite sprite = figure_sprite(tableau.colour_of(figure.owner), figure.kind,
                                      hop(from, homes.figures[figure.owner], part, 90),
                                      std::lerp(figure_height(grid), 15.F, part * part));
        sprite.passing = part > 0 || grid.zooming;
        page.add(sprite);
    }
    for (const PointsFlight& flight : points_) {
        if (page.now() < flight.span.start || flight.span.is_over(page.now())) continue;
        // It rises where it was earned, long enough to be read, and then flies.
        const float part = flight.span.progress(page.now());
        const Point risen = anchor_of(grid, board, flight.from) - Point{0, 34 * ease_out(std::min(1.F, part / 0.45F))};
        draw_points(page, hop(risen, homes.points[flight.to], ease_in_out(std::max(0.F, (part - 0.45F) / 0.55F)), 40),
                    flight.points, tableau.colour_of(flight.to));
    }
}

}  // namespace bastide::ui
