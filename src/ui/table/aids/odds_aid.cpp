#include "ui/table/aids/odds_aid.hpp"

#include "ui/board/grid.hpp"
#include "ui/kit/ring.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/aids/bag_list.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

std::string odds_text(const Odds& odds, bool stays_empty, bool takes_this_tile) {
    if (stays_empty) return say("No tile left fits here: this hole stays.");
    if (odds.copies == 0)
        return takes_this_tile ? say("Only this turn’s tile fits here.") : say("No tile left fits here for now.");
    std::string count =
        say_count("{count} tile in the bag fits here.", "{count} tiles in the bag fit here.", odds.copies);
    if (odds.drawable == 0) return count;
    // A chance that is neither nothing nor certain is never rounded to either.
    const bool in_doubt = odds.drawable_copies > 0 && odds.drawable_copies < odds.drawable;
    const long percent = std::lround(100.0 * odds.drawable_copies / odds.drawable);
    if (odds.drawable < odds.left)
        count += '\n' + say(odds.river_comes_first
                                ? sentence("The river comes first, so the next tile is one of only {all}.")
                                : sentence("Some must wait, so the next tile is one of only {all}."),
                            {{"all", odds.drawable}});
    return count + '\n' +
           say("Next draw: {fitting} in {all}, or {percent}%.",
               {{"fitting", odds.drawable_copies},
                {"all", odds.drawable},
                {"percent", in_doubt ? std::clamp(percent, 1L, 99L) : percent}});
}

}  // namespace

OddsAid::OddsAid(const Draft& draft)
    : state_(std::make_shared<const State>(draft.shown())),
      in_hand_(draft.laid() ? std::nullopt : draft.design()),
      open_(open_cells(state_->board)),
      legal_(draft.cells()),
      holes_(holes(*state_)),
      trapped_(trapped_figures(*state_, holes_)) {
    std::erase_if(holes_, [&](Cell hole) {
        return std::ranges::count(legal_, hole) > 0;
    });  // the tile could still be moved there
    std::ranges::sort(open_, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
}

void OddsAid::look_at(App& app, std::optional<Cell> cell, Seconds delay) {
    if (cell && std::ranges::find(open_, *cell) == open_.end()) cell.reset();
    if (cell == cell_ && delay > 0) return;
    cell_ = cell;
    if (!cell) return;
    odds_ = odds_for(*state_, *cell, in_hand_);
    shown_from_ = app.now() + delay;
    app.wake_at(shown_from_);
}

std::optional<Cell> OddsAid::look_at_next(App& app, bool backwards) {
    if (open_.empty()) return cell_;
    look_at(app, neighbour_in(open_, cell_, backwards));
    app.announce(as_sentences({say("Space {where}", {{"where", whereabouts(state_->board, *cell_)}}), text()}));
    return cell_;
}

std::string OddsAid::text() const {
    return odds_text(odds_, std::ranges::count(holes_, *cell_) > 0, std::ranges::count(legal_, *cell_) > 0);
}

void OddsAid::draw_marks(Page& page, const Grid& grid, const Tableau& tableau) const {
    const Rgba faint = page.presenting() ? palette::quiet : palette::dusk.faded(0.5F);
    for (Cell hole : holes_) icon(page, art::Icon::cross, grid.rect(hole).centre(), 20, faint);
    for (const Figure& figure : trapped_) {
        const Point place = anchor_of(grid, tableau.state().board, figure.spot) + Point{12, -12};
        disc(page, place, 18, palette::night, palette::cream, 1);
        icon(page, art::Icon::lock, place, 12, palette::cream);
    }
    if (cell_ && page.now() >= shown_from_)
        page.add(Box{.rect = grid.rect(*cell_).inset(2), .radius = 6, .border = palette::dusk, .border_width = 2});
}

void OddsAid::draw_card(Page& page, const BoardView& board, std::vector<Obstacle> obstacles) const {
    if (!has_card(page.now())) return;
    Views tiles;
    // It stays small enough to lie on the panel. Where dozens of designs fit, the chance is what matters.
    constexpr std::size_t across = 7;
    constexpr std::size_t most = 5 * across;
    const std::size_t shown = odds_.designs.size() > most ? most - across : odds_.designs.size();
    for (DesignId design : std::span(odds_.designs).first(shown))
        tiles.push_back(counted_tile(design, state_->bag.count(design) - (design == in_hand_ ? 1 : 0)));
    const std::size_t more = odds_.designs.size() - shown;
    const View card =
        column({paragraph(text(), type::note), grid(std::move(tiles), across, 4),
                paragraph(say_count("And {count} more design.", "And {count} more designs.", static_cast<int>(more)),
                          type::note, palette::quiet)
                    .when(more > 0)},
               6)
            .padded(14, 13);
    const float width = page.sizes().panel + 18;
    const Rect place = board.place_for_card({width, card.height(page, width)}, board.camera().final_grid().rect(*cell_),
                                            std::move(obstacles));
    sheet(page, place, false);
    card.draw(page, place);
}

}  // namespace bastide::ui
