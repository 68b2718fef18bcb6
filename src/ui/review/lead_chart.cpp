#include "ui/review/lead_chart.hpp"

#include <cmath>
#include <numeric>

#include "ui/forms/score_chart.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/review/review_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float mark_side = 26;

// Each as near to its place as it can be without touching another or leaving the strip.
std::vector<Rect> marks_along(Rect strip, std::vector<float> places) {
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t mark) { return places[mark]; });
    std::vector<Rect> marks(places.size());
    float least = strip.x + mark_side / 2;
    for (std::size_t left = order.size(); std::size_t mark : order) {
        const float most = strip.right() - mark_side / 2 - (mark_side + 1) * static_cast<float>(--left);
        const float x = std::round(std::max(least, std::min(places[mark], most)));
        marks[mark] = Rect::around({x, strip.centre().y}, mark_side);
        least = x + mark_side + 1;
    }
    return marks;
}

void draw_leaders(Page& page, Rect band, const ScoreChart& chart, const Study& study) {
    const std::vector<Player>& players = study.game().players();
    const std::vector<Scores>& standings = study.review().standings;
    page.add(Box{band, 0, palette::rule.faded(0.2F)});
    for (std::size_t tile = 1; tile < standings.size() && !study.game().rules().solo; ++tile) {
        const float left = std::round(chart.x(tile - 1));
        if (const std::optional<Seat> leader = ai::sole_leader(study.game(), standings[tile]))
            page.add(Box{{left, band.y, std::round(chart.x(tile)) - left, band.height},
                         0,
                         art::rgba_of(players[index(*leader)].colour)});
    }
}

// The first player's lead rises from the line, and the second's hangs from it.
void draw_margin(Page& page, const ScoreChart& chart, const Study& study) {
    constexpr int least_reach = 5;
    const std::vector<Scores>& standings = study.review().standings;
    std::array<int, 2> reach{least_reach, least_reach};
    for (const Scores& scores : standings)
        reach = {std::max(reach[0], scores[0] - scores[1]), std::max(reach[1], scores[1] - scores[0])};
    const Rect plot = chart.plot;
    const auto y = [&](int margin) {
        return std::round(plot.y + plot.height * static_cast<float>(reach[0] - margin) /
                                       static_cast<float>(reach[0] + reach[1]));
    };
    const auto colour = [&](std::size_t player) { return study.game().players()[player].colour; };

    page.read_as(chart.whole.inset(-8), say("A graph of the scores, tile by tile"), Role::image);
    for (std::size_t player = 0; player < 2; ++player) {
        const float edge = player == 0 ? plot.y : plot.bottom();
        page.add(Line{{{plot.x, edge}, {plot.right(), edge}}, palette::rule.faded(0.3F)});
        page.label({plot.x - 36, edge - (player == 0 ? 6 : 12), 30, 16}, signed_points(reach[player]), type::caption,
                   palette::quiet, Align::right);
        page.add(Sprite{art::EmblemPicture{colour(player)},
                        Rect::around({chart.whole.x + 10, edge + (player == 0 ? 2 : -4)}, 20)});
    }
    std::vector<Point> outline{{plot.x, y(standings[0][0] - standings[0][1])}};
    for (std::size_t tile = 1; tile < standings.size(); ++tile) {
        const int margin = standings[tile][0] - standings[tile][1];
        const float left = std::round(std::midpoint(chart.x(tile - 1), chart.x(tile)));
        const float right = std::round(std::midpoint(chart.x(tile), chart.x(tile + 1)));
        page.add(Box{{left, std::min(y(margin), y(0)), right - left, std::abs(y(margin) - y(0))},
                     0,
                     art::rgba_of(colour(margin > 0 ? 0 : 1)).faded(0.8F)});
        outline.insert(outline.end(), {{left, outline.back().y}, {left, y(margin)}, {right, y(margin)}});
    }
    page.add(Line{{{plot.x, y(0)}, {plot.right(), y(0)}}, palette::quiet});
    if (outline.size() > 1) page.add(Line{outline, palette::ink.faded(0.75F), 1.2F});
}

void draw_tile_numbers(Page& page, Rect strip, const ScoreChart& chart, int tiles) {
    const float caption_ends = strip.x + page.label(strip, say("Tile"), type::caption, palette::quiet);
    for (int step = axis_step(tiles, 8), tile = step; tile <= tiles; tile += step)
        if (const Rect place = Rect::around({chart.x(tile), strip.centre().y}, 30, 18); place.x > caption_ends)
            page.label(place, std::to_string(tile), type::caption, palette::quiet, Align::centre);
}

void lay_out_swings(Page& page, Rect strip, const ScoreChart& chart, const LeadChart& of) {
    std::vector<float> places(of.swings.size());
    std::ranges::transform(of.swings, places.begin(), [&](const ai::Swing& swing) { return chart.x(swing.tile); });
    const std::vector<Rect> marks = marks_along(strip, places);
    for (std::size_t number = 0; number < marks.size(); ++number) {
        const ai::Swing& swing = of.swings[number];
        const Rect mark = marks[number];
        page.add(Line{{mark.centre(), {places[number], strip.bottom() + 5}, {places[number], chart.plot.bottom()}},
                      palette::rule.faded(0.6F)});
        const Look look = page.control({.id = "turning point " + std::to_string(number),
                                        .rect = mark,
                                        .press = [go_to = of.go_to, tile = swing.tile](App& app) { go_to(app, tile); },

                                        .item = {.role = Role::choice,
                                                 .name = describe(swing, of.study.game(), of.study.players()),
                                                 .on = swing.tile == of.tile}});
        const Rgba ink = button_face(
            page, mark, look, {.tone = swing.tile == of.tile ? Tone::selected : Tone::plain, .radius = mark_side / 2});
        icon(page, swing.takes_lead ? art::Icon::crown : art::Icon::star, mark.centre(), 16, ink);
    }
}

// The scale is fixed, so that no bar shrinks as others arrive.
void lay_out_losses(Page& page, Rect strip, const ScoreChart& chart, const LeadChart& of) {
    constexpr float longest = 12;
    const ai::Review::Account& account = of.study.account(of.player);
    const float width = std::clamp(chart.x(1) - chart.x(0), 2.F, 8.F);
    page.label({strip.x, strip.y, chart.plot.x - strip.x - 2, 16}, say_as("how well someone played", "Play"),
               type::caption, palette::title);
    hairline(page, {chart.plot.x, strip.y}, chart.plot.width);
    for (const ai::Review::Loss& loss : account.losses)
        page.add(Box{{chart.x(loss.tile) - width / 2, strip.y, width,
                      std::clamp(strip.height * loss.cost / longest, 1.F, strip.height)},
                     0,
                     palette::warning.faded(0.5F)});
    std::vector<float> places(account.slips.size());
    std::ranges::transform(account.slips, places.begin(), [&](const Study::Slip& slip) { return chart.x(slip.tile); });
    const std::vector<Rect> marks = marks_along(Rect(strip).cut_right(strip.right() - chart.plot.x), places);
    for (std::size_t number = 0; number < marks.size(); ++number) {
        const Study::Slip& slip = account.slips[number];
        const Look look = page.control({.id = "costly mark " + std::to_string(number),
                                        .rect = marks[number],
                                        .press = [pick = of.pick, number](App& app) { pick(app, number); },
                                        .tip = headline(slip),
                                        .focusable = false,
                                        .pointer_only = true});
        const Rgba ink = button_face(page, marks[number], look,
                                     {.tone = slip.tile == of.tile ? Tone::selected : Tone::danger, .radius = 5});
        page.stamp(marks[number].centre(), signed_points(-slip.cost), type::tag, ink);
    }
}

}  // namespace

void LeadChart::draw(Page& page, Rect rect) const {
    const std::vector<Scores>& standings = study.review().standings;
    const std::size_t tiles = standings.size() - 1;
    const Rect above = rect.cut_top(mark_side);
    const Rect below = rect.cut_bottom(mark_side);
    ScoreChart chart(rect, standings);
    if (shows_margin(study.game())) chart.plot.x += 18;  // its emblems stand by its numbers
    const Rect band = chart.plot.cut_bottom(6, 4).moved({0, 4});
    chart.plot.height += 4;
    lay_out_swings(page, above, chart, *this);
    if (shows_margin(study.game())) {
        page.add(Box{band, 3, palette::rule.faded(0.3F)});
        draw_margin(page, chart, study);
    } else {
        draw_leaders(page, band, chart, study);
        chart.draw(page, study.game().players());
    }
    draw_tile_numbers(page, Rect(rect).cut_bottom(18), chart, static_cast<int>(tiles));

    const std::size_t shown = std::min(tile, tiles);
    const auto slide = [go_to = go_to, tiles, plot = chart.plot](App& app, Point to) {
        go_to(app, std::lround(std::clamp((to.x - plot.x) / plot.width, 0.F, 1.F) * static_cast<float>(tiles)));
    };
    const Look look = page.control({.id = "graph",
                                    .rect = {chart.plot.x - 6, rect.y, chart.plot.width + 12, rect.height},
                                    .slide = slide,
                                    .item = {.role = Role::slider,
                                             .name = say("Tile"),
                                             .value = say("{step} of {steps}", {{"step", shown}, {"steps", tiles}}),
                                             .part = (chart.x(shown) - chart.plot.x) / chart.plot.width}});
    const Point knob{chart.x(shown), band.centre().y};
    page.add(Line{{{knob.x, rect.y}, knob}, palette::ink, 1.5F});
    button_face(page, Rect::around(knob, 14), look, {.radius = 7});
    lay_out_losses(page, below, chart, *this);
}

}  // namespace bastide::ui
