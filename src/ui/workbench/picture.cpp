#include "ui/workbench/picture.hpp"

#include "record/text.hpp"
#include "rules/survey.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/board/key.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/kit/print.hpp"
#include "ui/words/names.hpp"
#include "ui/words/speech.hpp"
#include "ui/workbench/scoreboard.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float print_gap = 18;
constexpr float print_card_width = 340;
constexpr float largest_printed_tile = 140;

// The parts of a picture, which a PNG and a PDF arrange differently. One feature is lit and numbered;
// several would hide each other, so each gets a letter that leads to its card.
class Handout {
public:
    Handout(const State& state, std::span<const Player> players, const PictureOptions& options)
        : tableau_(closed_up(state), players, options.fields),
          title_(plain_text(options.title)),
          theme_(options.black_and_white ? Theme::photocopy : Theme::print) {
        if (!options.explained) return;
        if (state.turn.step != Step::over) at_end_ = scores_if_ended(state);
        const State& shown = tableau_.state();
        if (options.feature)
            lights_.push_back(spotlight_on(tableau_, shown.board.spot_of(state.board.node_at(*options.feature))));
        for (const Award& award : options.feature ? std::vector<Award>() : awards_if_ended(shown)) {
            lights_.push_back(spotlight_on(tableau_, award));
            const Feature& feature = award.feature;
            const bool by_figure = !feature.figures.empty() && award.fields.empty();
            marks_.push_back(feature.segments.empty() || award.source == Source::title
                                 ? std::nullopt
                                 : std::optional(by_figure ? feature.figures.front().spot : feature.segments.front()));
        }
        for (Spotlight& light : lights_) light.empty_cells.clear();  // they lie beyond the picture's edge
    }

    Theme theme() const { return theme_; }
    Rect extent() const { return tableau_.bounds().inset(-0.2F); }

    View head() const {
        return column({paragraph(title_, type::heading, palette::title),
                       paragraph(summary_of(tableau_.state().rules), type::aside, palette::quiet)},
                      0);
    }

    View board(Size size) const {
        return drawn(size, [this](Page& page, Rect area) { draw_board(page, area); });
    }

    View key() const { return theme_ == Theme::photocopy ? key_view(std::array{&tableau_}) : View(); }

    View scores(const Page& page, float width) const {
        const Scoreboard scoreboard{tableau_.state(), tableau_.players(), at_end_};
        const bool has_points = at_end_ || tableau_.state().scores != Scores{};
        Views entries;
        for (std::size_t player = 0; has_points && player < scoreboard.players.size(); ++player) {
            const std::string sum =
                at_end_ ? scoreboard.sum_for(player) : std::to_string(tableau_.state().scores[player]);
            entries.push_back(row({player_view(scoreboard.players[player], type::body, 24).grows(0),
                                   label(sum, type::score, palette::title)}));
        }
        std::ranges::move(title_views(tableau_.state(), tableau_.players(), type::body), std::back_inserter(entries));
        const float across = std::max(1.F, width / (column(entries).width(page) + print_gap));
        return grid(std::move(entries), static_cast<std::size_t>(across), 4);
    }

    Views cards() const {
        Views cards;
        for (const Spotlight& light : lights_) {
            const auto letter = [this, number = cards.size()](Page& page, Rect rect) {
                if (lights_.size() > 1) pill(page, rect.corner() + Point{2, 2}, card_name(number));
            };
            cards.push_back(column({explanation_card(light).under(letter)}).wide(print_card_width));
        }
        return cards;
    }

private:
    /// On a photocopy, letters are the players'.
    std::string card_name(std::size_t card) const {
        return theme_ == Theme::photocopy ? std::to_string(card + 1) : letter_for(card);
    }

    void draw_board(Page& page, Rect area) const {
        const Grid grid = fitted(extent(), area, largest_printed_tile, page.scale());
        const auto seams = [&] {  // so that painted tiles can be counted too
            if (theme_ == Theme::photocopy) return;
            for (const Tiles::Laid& tile : tableau_.tiles())
                page.add(Box{.rect = grid.rect(tile.cell), .border = palette::ink.faded(0.2F), .border_width = 0.7F});
        };
        ui::draw_board(page, grid, tableau_, {seams, std::span(lights_).first(lights_.size() == 1 ? 1 : 0)});
        for (std::size_t card = 0; lights_.size() > 1 && card < marks_.size(); ++card) {
            if (!marks_[card]) continue;
            const auto earlier = static_cast<float>(std::ranges::count(std::span(marks_).first(card), marks_[card]));
            const Point aside{22 * earlier, -figure_height(grid) * 0.5F - 11};
            pill(page, anchor_of(grid, tableau_.state().board, *marks_[card]) + aside, card_name(card));
        }
    }

    Tableau tableau_;
    std::string title_;
    Theme theme_;
    std::optional<Scores> at_end_;
    std::vector<Spotlight> lights_;
    std::vector<std::optional<Spot>> marks_;
};

}  // namespace

Scene picture_of(const TextMeasure& measure, const State& state, std::span<const Player> players,
                 const PictureOptions& options) {
    constexpr float margin = 24;
    constexpr float longest_board = 1400;
    const Handout handout(state, players, options);
    const Page ruler(measure, {}, options.black_and_white ? 2 : 1.5F, handout.theme());
    const Rect extent = handout.extent();
    const float tile = std::min(largest_printed_tile, longest_board / std::max(extent.width, extent.height));
    const Size board{std::max(420.F, std::ceil(extent.width * tile)), std::ceil(extent.height * tile)};
    // Many cards make a block that is about square.
    const float all = column(handout.cards(), print_gap).height(ruler, print_card_width);
    const Size room{print_card_width, std::max({board.height, 640.F, std::sqrt(all * print_card_width)})};
    const View body = row(
        {handout.board(board), row(broken_up(handout.cards(), ruler, room, print_gap), print_gap).middle()}, print_gap);
    const float width = body.width(ruler);
    const View whole =
        column({handout.head(), body, handout.key(), handout.scores(ruler, width)}, 10).padded(margin, margin);
    const Size size{width + 2 * margin, std::ceil(whole.height(ruler, width + 2 * margin))};
    return paper(measure, whole, size, ruler.scale(), handout.theme()).scene();
}

std::vector<Scene> printed_pages_of(const TextMeasure& measure, const State& state, std::span<const Player> players,
                                    const PictureOptions& options) {
    constexpr float margin = (a4_page.width - 2 * print_card_width - print_gap) / 2;
    constexpr Size room{a4_page.width - 2 * margin, a4_page.height - 2 * margin};
    const Handout handout(state, players, options);
    const Page ruler(measure, a4_page, 1, handout.theme());
    const Rect extent = handout.extent();
    const float tile = std::min(largest_printed_tile, room.width / extent.width);
    View first = column({handout.head(), handout.board({0, extent.height * tile}).grows(), handout.key(),
                         handout.scores(ruler, room.width)},
                        print_gap);
    const float height = std::min(first.height(ruler, room.width), room.height);
    Views rows{std::move(first).high(height)};
    const Views cards = handout.cards();
    for (std::size_t at = 0; at < cards.size(); at += 2)
        rows.push_back(row({cards[at], at + 1 < cards.size() ? cards[at + 1] : View()}, print_gap));
    std::vector<Scene> pages;
    for (View& content : broken_up(std::move(rows), ruler, room, print_gap))
        pages.push_back(paper(measure, std::move(content).padded(margin, margin), a4_page, 1, handout.theme()).scene());
    return pages;
}

}  // namespace bastide::ui::workbench
