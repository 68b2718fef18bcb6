#include "ui/final/ovation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "record/deal.hpp"
#include "record/outcome.hpp"
#include "ui/board/pieces.hpp"

namespace bastide::ui {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

void draw_sunburst(Page& page, Point centre, float radius, float part) {
    constexpr int rays = 20;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = full_turn * (static_cast<float>(ray) / rays + 0.2F * ease_out(part));
        const Point way = Point{std::cos(angle), std::sin(angle)} * radius;
        page.add(Line{{centre + way * 0.8F, centre + way * (ray % 2 == 0 ? 1 : 0.9F)}, palette::gold, 4});
    }
    page.add(Box{.rect = Rect::around(centre, std::round(radius * 1.44F)),
                 .radius = radius * 0.72F,
                 .fill = palette::cream,
                 .fill_below = palette::gold,
                 .border = palette::rule,
                 .border_width = 2});
}

void draw_champions(Page& page, Rect rect, std::span<const Colour> colours, float part) {
    const float radius = std::min(rect.width, rect.height) / 2;
    draw_sunburst(page, rect.centre(), radius, part);
    const auto count = static_cast<float>(colours.size());
    const float height = std::round(radius * std::min(0.72F, 1.3F / count + 0.08F));
    const auto jump = [&](float lag) { return 20 * (1 - part) * std::abs(std::sin(4 * full_turn * part - lag)); };
    const Point ground = rect.centre() + Point{0, radius * 0.17F};
    for (float number = 0; Colour colour : colours) {
        const Point aside{(number - (count - 1) / 2) * height * 0.82F, -jump(number * 0.6F)};
        page.add(figure_sprite(colour, FigureKind::meeple, ground + aside, height));
        number += 1;
    }
    icon(page, art::Icon::crown, ground - Point{0, height / 2 + radius * 0.2F + jump(0)}, std::round(radius * 0.4F),
         palette::title);
}

}  // namespace

std::vector<Colour> celebrated_in(const Game& game) {
    const Set<Seat> winners = outcome_of(game).winners;
    std::vector<Colour> colours;
    for (std::size_t player = 0; player < game.players().size(); ++player)
        if (winners.empty() || winners.has(seat(player))) colours.push_back(game.players()[player].colour);
    return colours;
}

View ovation_view(std::string words, std::vector<Colour> colours, Span cheer) {
    const auto champions = [colours = std::move(colours), cheer](Page& page, Rect rect) {
        draw_champions(page, rect, colours, cheer.progress(page.now()));
    };
    return column({drawn({0, 250}, champions).gives_way(),
                   paragraph(std::move(words), type::heading, palette::title, Align::centre), flourish(192)},
                  10);
}

void draw_confetti(Page& page, Rect area, std::span<const Colour> colours, Span cheer) {
    if (cheer.is_over(page.now()) || colours.empty()) return;
    constexpr std::size_t scraps = 210;
    constexpr std::size_t volleys = 3;
    constexpr float life = 0.68F;  // of the cheer
    Dice dice(1);                  // every frame follows the same scraps
    const auto chance = [&] { return static_cast<float>(dice.below(1000)) / 1000; };
    for (std::size_t scrap = 0; scrap < scraps; ++scrap) {
        const float thrown = (1 - life) * (static_cast<float>(scrap % volleys) + 0.3F * chance()) / volleys;
        const float reach = area.width * (0.04F + 0.7F * chance());
        const float rise = area.height * (0.55F + 0.75F * chance());
        const float phase = full_turn * chance();
        const std::size_t ink = dice.below(2 * colours.size() + 2);
        const float age = (cheer.progress(page.now()) - thrown) / life;
        if (age <= 0 || age >= 1) continue;

        const float flown = 1 - std::exp(-9 * age);  // the air soon stops it, and then it flutters down
        const float across = reach * flown + 16 * age * std::sin(phase + 14 * age);
        const Point at{scrap % 2 == 0 ? area.x + across : area.right() - across,
                       area.bottom() - rise * flown + area.height * 0.8F * age};
        const Rgba colour = ink < 2 * colours.size() ? art::rgba_of(colours[ink / 2]) : palette::cream;
        page.add(Box{Rect::around(at, std::round(7 + 4 * std::sin(phase + 23 * age)),
                                  std::round(8 + 5 * std::cos(phase + 37 * age))),
                     0, (scrap % 5 < 2 ? palette::gold : colour).faded(std::min(1.F, 5 * (1 - age)))});
    }
}

}  // namespace bastide::ui
