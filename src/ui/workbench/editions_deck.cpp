#include "ui/workbench/editions_deck.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/slides/beats.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/workbench/city_tray.hpp"

namespace bastide::ui::workbench {
namespace {

// Edition 1 pays farmers at the city. Any other payment goes to a figure in the feature.
Point place_of_payment(const Grid& grid, const Tableau& table, const Award& award, Seat paid) {
    const Board& board = table.state().board;
    if (award.feature.is_carcassonne) return grid.rect(inside_walls(board)).centre();
    const auto own = std::ranges::find(award.feature.figures, paid, &Figure::owner);
    if (!award.fields.empty() || own == award.feature.figures.end())
        return anchor_of(grid, board, award.feature.segments.front());
    const Point standing = anchor_of(grid, board, own->spot);
    const float inwards = standing.x > grid.rect(own->spot.cell).centre().x ? -1 : 1;
    return standing + Point{inwards * (figure_height(grid) * 0.55F + 26), 0};
}

class EditionsDeck : public Deck {
public:
    EditionsDeck(const Bench& bench, bool over_show)
        : table_(std::make_shared<const Tableau>(bench.state(), bench.players())),
          comparison_(compare_editions(bench.state(), bench.players())),
          over_show_(over_show) {}

    std::string title() const override { return say("Three editions, if the game ended now"); }
    void on_leave(App& app, bool by_escape) override { app.set_presenting(over_show_ && by_escape); }

    std::vector<Slide> part(std::size_t /*number*/, BoardView& /*board*/) override {
        Slide slide{.words = title(), .is_last = true};
        slide.beats.push_back({.table = table_, .exhibit = [this](const Page&, Font font) {
                                   return totals_view(comparison_, table_->players(), 0, std::nullopt, font);
                               }});
        for (std::size_t edition = 0; edition < comparison_.editions.size(); ++edition) {
            const EditionScore& score = comparison_.editions[edition];
            Beat& beat = add_beat(slide);
            beat.lights = lights_for(*table_, score);
            beat.over_figures = [this, &score](Page& page, const Grid& grid) {
                draw_payments(page, grid, *table_, score);
            };
            beat.exhibit = [this, &score, edition](const Page&, Font font) {
                return column({totals_view(comparison_, table_->players(), edition + 1, edition, font),
                               workings_view(score, table_->players(), font)},
                              12);
            };
        }
        for (const std::string& reason : comparison_.reasons) {
            Beat& beat = add_beat(slide);
            beat.remark = reason;
            beat.exhibit = [this](const Page&, Font font) {
                return totals_view(comparison_, table_->players(), comparison_.editions.size(), std::nullopt, font);
            };
        }
        return {slide};
    }

private:
    std::shared_ptr<const Tableau> table_;
    Comparison comparison_;
    bool over_show_;
};

}  // namespace

std::vector<Spotlight> lights_for(const Tableau& table, const EditionScore& score) {
    Spotlight all;
    // A field is in the award of each of its cities, and a second wash would bleach it.
    std::vector<Spot> lit;
    for (const Award& award : score.awards)
        for (Spotlight::Region& region : spotlight_on(table, award).regions) {
            const Spot spot{region.parts.front().tile.cell, region.parts.front().segment};
            if (std::ranges::count(lit, spot) > 0) continue;
            lit.push_back(spot);
            all.regions.push_back(std::move(region));
        }
    return {std::move(all)};
}

void draw_payments(Page& page, const Grid& grid, const Tableau& table, const EditionScore& score) {
    const Font font{Face::bold, std::round(std::clamp(grid.tile_size / 6, 13.F, 30.F))};
    std::vector<Rect> taken;
    for (const Award& award : score.awards)
        for (const Payment& payment : award.payments) {
            if (payment.sum.total() == 0) continue;
            const std::string text = "+" + std::to_string(payment.sum.total());
            Rect place = Rect::around(place_of_payment(grid, table, award, payment.seat),
                                      page.width_of(text, font) + 12, page.line_height(font) + 4);
            const auto is_in_way = [&](Rect other) { return other.overlaps(place); };
            const auto stands_there = [&](const Figure& figure) {
                return place.contains(anchor_of(grid, table.state().board, figure.spot));
            };
            while (std::ranges::any_of(taken, is_in_way) || std::ranges::any_of(table.figures(), stands_there))
                place.y -= place.height / 2;
            const Colour colour = table.colour_of(payment.seat);
            taken.push_back(pill(page, place.centre(), text, font, art::rgba_of(colour), ink_on(colour)));
        }
}

View workings_view(const EditionScore& score, std::span<const Player> players, Font font) {
    Views rows;
    for (std::size_t player = 0; player < players.size(); ++player) {
        std::string text;
        if (const Sum& sum = score.farmers[player]; !sum.lines.empty())
            text += say("Fields: {sum}", {{"sum", sum_text(sum)}}) + '\n';
        if (const Sum& sum = score.small_cities[player]; !sum.lines.empty())
            text += say("Small cities: {sum}", {{"sum", sum_text(sum)}});
        if (text.empty()) continue;
        rows.push_back(
            row({column({meeple_view(players[player].colour, font.size + 4)}), paragraph(text, font).grows()})
                .read_as(labelled(name_of(players[player]), text)));
    }
    return column(std::move(rows));
}

View totals_view(const Comparison& comparison, std::span<const Player> players, std::size_t shown,
                 std::optional<std::size_t> lit, Font font) {
    const float height = std::ceil(font.size * 1.4F);
    const Font number{Face::bold, font.size};
    Views names{label(say("Edition"), font).high(height).read_as("")};
    for (const Player& player : players) names.push_back(row({meeple_view(player.colour, font.size + 2)}).high(height));
    Views editions;
    for (std::size_t edition = 0; edition < comparison.editions.size(); ++edition) {
        const EditionScore& score = comparison.editions[edition];
        Views cells{label(std::to_string(edition + 1), number, palette::title, Align::centre).high(height), hairline()};
        std::vector<std::string> words{say("Edition {number}", {{"number", edition + 1}})};
        for (std::size_t player = 0; player < players.size(); ++player) {
            const std::string total = edition < shown ? std::to_string(score.totals[player]) : "?";
            const bool wins = edition < shown && score.totals[player] > 0 && score.winners.has(seat(player));
            words.push_back(labelled(name_of(players[player]), total));
            cells.push_back(
                label(total, number, palette::ink, Align::centre).high(height).under([=](Page& page, Rect rect) {
                    const float left = rect.centre().x + page.width_of(total, number) / 2 + 2;
                    const float side = std::min(font.size, rect.right() - left);
                    if (wins) icon(page, art::Icon::crown, {left + side / 2, rect.centre().y}, side, palette::title);
                }));
        }
        editions.push_back(
            column(std::move(cells), 0)
                .read_as(as_sentences(words))
                .on({.radius = 7, .border = lit == edition ? palette::night : Rgba{}, .border_width = 2.5F}));
    }
    return row({column(std::move(names), 0), columns(std::move(editions), 2).grows()});
}

ScreenPtr editions_show(const Bench& bench, bool over_show) {
    return show_screen(std::make_unique<EditionsDeck>(bench, over_show));
}

}  // namespace bastide::ui::workbench
