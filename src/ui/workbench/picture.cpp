#include "ui/workbench/picture.hpp"

#include "record/text.hpp"
#include "rules/survey.hpp"
#include "ui/board/card.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/workbench/scoreboard.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float print_gap = 18;
constexpr float print_card_width = 340;
constexpr float largest_printed_tile = 140;

std::string letter_for(std::size_t number) {
    const std::string last(1, static_cast<char>('A' + number % 26));
    return number < 26 ? last : letter_for(number / 26 - 1) + last;
}

// The parts of a picture, which a PNG and a PDF arrange differently. One feature is lit and numbered;
// several would hide each other, so each gets a letter that leads to its card.
class Handout {
public:
    Handout(const State& state, std::span<const Player> players, const PictureOptions& options)
        : tableau_(closed_up(state), players, options.fields), title_(plain_text(options.title)) {
        if (!options.explained) return;
        if (state.turn.step != Step::over) at_end_ = scores_if_ended(state);
        const State& shown = tableau_.state();
        if (options.feature)
            lights_.push_back(spotlight_on(tableau_, shown.board.spot_of(state.board.node_at(*options.feature))));
        for (const Award& award : options.feature ? std::vector<Award>() : awards_if_ended(shown)) {
            lights_.push_back(spotlight_on(tableau_, award));
            const Feature& feature = award.feature;
            const bool by_figure = !feature.figures.empty() && award.fields.empty();
            marks_.push_back(feature.segments.empty()
                                 ? std::nullopt
                                 : std::optional(by_figure ? feature.figures.front().spot : feature.segments.front()));
        }
        for (Spotlight& light : lights_) light.empty_cells.clear();  // they lie beyond the picture's edge
    }

    Rect extent() const { return tableau_.bounds().inset(-0.2F); }
    std::size_t cards() const { return lights_.size(); }

    float head_height(const Page& page, float width) const {
        return page.height_of(title_, type::heading, width) +
               page.height_of(summary_of(tableau_.state().rules), type::aside, width);
    }
    void draw_head(Page& page, Rect rect) const {
        rect.cut_top(page.paragraph(rect, title_, type::heading, palette::title));
        page.paragraph(rect, summary_of(tableau_.state().rules), type::aside, palette::quiet);
    }

    void draw_board(Page& page, Rect area) const {
        const Grid grid = fitted(extent(), area, largest_printed_tile, page.scale());
        const auto seams = [&] {  // so that tiles can still be counted on a photocopy
            for (const Tiles::Laid& tile : tableau_.tiles())
                page.add(Box{.rect = grid.rect(tile.cell), .border = palette::ink.faded(0.2F), .border_width = 0.7F});
        };
        ui::draw_board(page, grid, tableau_, {seams, std::span(lights_).first(cards() == 1 ? 1 : 0)});
        if (cards() == 1) return;
        for (std::size_t card = 0; card < marks_.size(); ++card) {
            if (!marks_[card]) continue;
            const auto earlier = static_cast<float>(std::ranges::count(std::span(marks_).first(card), marks_[card]));
            const Point aside{22 * earlier, -figure_height(grid) * 0.5F - 11};
            pill(page, anchor_of(grid, tableau_.state().board, *marks_[card]) + aside, letter_for(card));
        }
    }

    float scores_height(const Page& page, float width) const { return write_scores(page, nullptr, {0, 0, width, 0}); }
    void draw_scores(Page& page, Rect rect) const { write_scores(page, &page, rect); }

    float card_height(const Page& page, std::size_t card) const {
        return explanation_height(page, lights_[card].explanation, print_card_width - 32) + 26;
    }
    void draw_card(Page& page, Point corner, std::size_t card) const {
        ui::draw_card(page, {corner.x, corner.y, print_card_width, card_height(page, card)}, lights_[card]);
        if (cards() > 1) pill(page, corner + Point{2, 2}, letter_for(card));
    }

private:
    float write_scores(const Page& measure, Page* page, Rect rect) const {
        constexpr float row = 34;
        const Scoreboard scoreboard{tableau_.players(), tableau_.state().scores, at_end_};
        if (!at_end_ && scoreboard.so_far == Scores{}) return 0;
        Point at;
        for (std::size_t player = 0; player < scoreboard.players.size(); ++player) {
            const std::string name = name_of(scoreboard.players[player]);
            const std::string sum = at_end_ ? scoreboard.sum_for(player) : std::to_string(scoreboard.so_far[player]);
            const float name_width = measure.width_of(name, type::body) + 8;
            const float width = std::min(rect.width, 32 + name_width + measure.width_of(sum, type::score) + 24);
            if (at.x + width > rect.width) at = {0, at.y + row};
            Rect place{rect.x + at.x, rect.y + at.y, width, row};
            at.x += width;
            if (page == nullptr) continue;
            page->add(figure_sprite(scoreboard.players[player].colour, FigureKind::meeple,
                                    place.cut_left(26, 6).centre(), 24));
            page->label(place.cut_left(name_width), name, type::body);
            page->label(place, sum, type::score, palette::title);
        }
        return at.y + row;
    }

    Tableau tableau_;
    std::string title_;
    std::optional<Scores> at_end_;
    std::vector<Spotlight> lights_;
    std::vector<std::optional<Spot>> marks_;
};

// Where each card goes, down one column and then the next, and the size of them all.
std::pair<std::vector<Point>, Size> in_columns(const Page& page, const Handout& handout, float least_height) {
    float total = 0;
    for (std::size_t card = 0; card < handout.cards(); ++card) total += handout.card_height(page, card) + print_gap;
    const float limit = std::max({least_height, 640.F, std::sqrt(total * print_card_width)});
    std::vector<Point> corners;
    Size size;
    Point at;
    for (std::size_t card = 0; card < handout.cards(); ++card) {
        const float height = handout.card_height(page, card);
        if (at.y > 0 && at.y + height > limit) at = {at.x + print_card_width + print_gap, 0};
        corners.push_back(at);
        size = {at.x + print_card_width, std::max(size.height, at.y + height)};
        at.y += height + print_gap;
    }
    return {corners, size};
}

Page white_page(const TextMeasure& measure, Size size, float scale) {
    Page page(measure, size, scale, Theme::print);
    backdrop(page);
    return page;
}

}  // namespace

Scene picture_of(const TextMeasure& measure, const State& state, std::span<const Player> players,
                 const PictureOptions& options) {
    constexpr float margin = 24;
    constexpr float longest_board = 1400;
    const Handout handout(state, players, options);
    const Rect extent = handout.extent();
    const float longest = std::max(extent.width, extent.height);
    const float tile = std::min(largest_printed_tile, longest_board / longest);
    const Size board{std::max(420.F, std::ceil(extent.width * tile)), std::ceil(extent.height * tile)};
    const float scale = 1.5F;

    const Page ruler(measure, {}, scale, Theme::print);
    const auto [corners, cards] = in_columns(ruler, handout, board.height);
    const float width = board.width + (corners.empty() ? 0 : print_gap + cards.width);
    const float head = handout.head_height(ruler, width);
    const float scores = handout.scores_height(ruler, width);
    const float body = std::ceil(std::max(board.height, cards.height));

    Page page = white_page(measure, {width + 2 * margin, head + body + scores + 2 * 10 + 2 * margin}, scale);
    Rect rest = page.bounds().inset(margin);
    handout.draw_head(page, rest.cut_top(head, 10));
    handout.draw_scores(page, rest.cut_bottom(scores, 10));
    handout.draw_board(page, rest.cut_left(board.width, print_gap));
    const Point first = rest.corner() + Point{0, std::floor((body - cards.height) / 2)};
    for (std::size_t card = 0; card < corners.size(); ++card) handout.draw_card(page, first + corners[card], card);
    return std::move(page).scene();
}

std::vector<Scene> printed_pages_of(const TextMeasure& measure, const State& state, std::span<const Player> players,
                                    const PictureOptions& options) {
    constexpr float margin = (a4_page.width - 2 * print_card_width - print_gap) / 2;
    const Handout handout(state, players, options);
    Page page = white_page(measure, a4_page, 1);
    Rect rest = page.bounds().inset(margin);
    handout.draw_head(page, rest.cut_top(handout.head_height(page, rest.width), print_gap));
    const float scores = handout.scores_height(page, rest.width);
    const Rect extent = handout.extent();
    const float tile = std::min(largest_printed_tile, rest.width / extent.width);
    handout.draw_board(page, rest.cut_top(std::min(extent.height * tile, rest.height - scores - print_gap), print_gap));
    handout.draw_scores(page, rest.cut_top(scores, print_gap));

    std::vector<Scene> pages;
    for (std::size_t first = 0; first < handout.cards(); first += 2) {
        const std::size_t last = std::min(first + 1, handout.cards() - 1);
        const float height = std::max(handout.card_height(page, first), handout.card_height(page, last));
        if (height > rest.height) {
            pages.push_back(std::exchange(page, white_page(measure, a4_page, 1)).scene());
            rest = page.bounds().inset(margin);
        }
        const Rect row = rest.cut_top(height, print_gap);
        handout.draw_card(page, row.corner(), first);
        if (last > first) handout.draw_card(page, row.column(1, 2, print_gap).corner(), last);
    }
    pages.push_back(std::move(page).scene());
    return pages;
}

}  // namespace bastide::ui::workbench
