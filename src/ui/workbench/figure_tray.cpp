#include "ui/workbench/figure_tray.hpp"

#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float piece_gap = 6;

View piece_button(Control control, Colour colour, FigureKind kind, bool enabled) {
    return button(std::move(control),
                  drawn({0, 42},
                        [=](Page& page, Rect rect) {
                            Sprite sprite = figure_sprite(colour, kind, rect.centre(), 25);
                            sprite.opacity = enabled ? 1 : 0.25F;
                            page.add(sprite);
                        }),
                  {.enabled = enabled});
}

void draw_minus(Page& page, Rect rect) {
    const Point corner{rect.right() - 8, rect.y + 8};
    disc(page, corner, 16, palette::night);
    icon(page, art::Icon::minus, corner, 12, palette::white);
}

}  // namespace

std::vector<FigureKind> FigureTray::welcome_kinds() const {
    const Rules& rules = bench_->record().rules;
    std::vector<FigureKind> kinds;
    for (FigureKind kind : all_figure_kinds)
        if (may_stand_on(rules, kind, layout()[spot_.segment].kind)) kinds.push_back(kind);
    return kinds;
}

std::vector<Figure> FigureTray::figures_on_tile() const {
    std::vector<Figure> figures = bench_->position().figures;
    std::erase_if(figures, [&](Figure figure) { return figure.spot.cell != spot_.cell; });
    return figures;
}

void FigureTray::step_segment(bool backwards) const {
    const std::size_t count = layout().segments.size();
    pick_({spot_.cell, static_cast<SegmentIndex>((index(spot_.segment) + (backwards ? count - 1 : 1)) % count)});
}

void FigureTray::put(App& app, Seat owner, FigureKind kind) const {
    Record next = bench_->record();
    next.position->figures.push_back({owner, kind, spot_});
    if (!bench_->change(app, next)) return;
    app.play(Sound::figure);
    pick_(spot_);
}

void FigureTray::take_off(App& app, Figure figure) const {
    Record next = bench_->record();
    next.position->figures.erase(std::ranges::find(next.position->figures, figure));
    if (figure.with_fairy) next.position->fairy = figure.spot.cell;
    if (bench_->change(app, next)) app.play(Sound::home);
}

void FigureTray::rotate(App& app) const {
    const auto next = with_tile_rotated(bench_->record(), spot_.cell);
    if (!next) return app.notify(say("This is the only way that it fits here."));
    if (bench_->change(app, *next)) app.play(Sound::rotate);
}

void FigureTray::take_tile(App& app) const {
    if (bench_->change(app, without_tile(bench_->record(), spot_.cell))) app.play(Sound::home);
}

void FigureTray::move_dragon(App& app) const {
    Record next = bench_->record();
    const bool leaves = bench_->state().dragon == spot_.cell;
    next.position->dragon = leaves ? std::nullopt : std::optional(spot_.cell);
    bench_->change(app, next);
    if (leaves && bench_->state().dragon) app.notify(say("While a volcano is on the table, so is the dragon."));
}

bool FigureTray::on_key(App& app, const KeyPressed& key) const {
    if (key.repeat || key.control) return false;
    const auto number = static_cast<std::size_t>(key.character - '1');
    if (key.key == Key::space) {
        step_segment(key.shift);
    } else if (key.is('r')) {
        rotate(app);
    } else if (key.key == Key::erase || key.key == Key::backspace) {
        const std::vector<Figure> figures = figures_on_tile();
        figures.empty() ? take_tile(app) : take_off(app, figures.back());
    } else if (number < bench_->players().size()) {
        const std::vector<FigureKind> kinds = welcome_kinds();
        put(app, seat(number), kinds.empty() ? FigureKind::meeple : kinds.front());
    } else {
        return false;
    }
    return true;
}

View FigureTray::segments() const {
    const auto step = [this](bool backwards) {
        return [tray = *this, backwards](App&) { tray.step_segment(backwards); };
    };
    return row({icon_button("previous segment", art::Icon::left, say("The previous part of this tile"), step(true)),
                label(name_of(noun_for(layout()[spot_.segment].name)), type::name, palette::title, Align::centre)
                    .grows(),
                icon_button(first_choice(), art::Icon::right, say("The next part of this tile (Space)"), step(false))})
        .high(34);
}

View FigureTray::supply(FigureKind kind) const {
    Views pieces;
    for (const Player& player : bench_->players()) {
        const Seat owner = seat(pieces.size());
        pieces.push_back(
            piece_button({"put " + std::string(spelling::figures[index(kind)]) + ' ' + std::to_string(index(owner)),
                          {},
                          [tray = *this, owner, kind](App& app) { tray.put(app, owner, kind); },
                          say("{figure} for {name}", {{"figure", name_of(kind)}, {"name", name_of(player)}})},
                         player.colour, kind, bench_->state().in_supply(owner, kind) > 0));
    }
    return grid(std::move(pieces), max_players, piece_gap);
}

View FigureTray::standing() const {
    Views pieces;
    for (const Figure figure : figures_on_tile())
        pieces.push_back(piece_button({"take " + std::to_string(pieces.size()),
                                       {},
                                       [tray = *this, figure](App& app) { tray.take_off(app, figure); },
                                       say("Take off {figure}", {{"figure", describe(figure, bench_->players())}})},
                                      bench_->players()[index(figure.owner)].colour, figure.kind, true)
                             .under(draw_minus));
    if (pieces.empty()) return {};
    return column({label(say("Take a figure off this tile"), type::aside, palette::quiet),
                   grid(std::move(pieces), max_players, piece_gap)},
                  3);
}

View FigureTray::neutrals() const {
    const auto neutral = [](const char* id, art::NeutralPicture which, std::string name, bool here, Action press) {
        const Tone tone = here ? Tone::selected : Tone::plain;
        const View picture =
            drawn({48, 42}, [which](Page& page, Rect rect) { page.add(neutral_sprite(which, rect.centre(), 26)); });
        return button({.id = id, .press = std::move(press), .item = {.role = Role::toggle, .on = here}},
                      row({picture, label(std::move(name), type::note, ink_on(tone)).grows()}, 0), {.tone = tone});
    };
    const bool has_fairy = bench_->state().fairy == spot_.cell;
    const Action move_fairy = [bench = bench_, to = has_fairy ? std::nullopt : std::optional(spot_)](App& app) {
        bench->change(app, with_fairy(bench->record(), to));
    };
    return columns({neutral("dragon", art::NeutralPicture::dragon, say("Dragon"), bench_->state().dragon == spot_.cell,
                            [tray = *this](App& app) { tray.move_dragon(app); }),
                    neutral("fairy", art::NeutralPicture::fairy, say("Fairy"), has_fairy, move_fairy)},
                   piece_gap)
        .when(can_be(with_fairy(bench_->record(), spot_)));
}

View FigureTray::view(float& scroll) const {
    const std::vector<FigureKind> kinds = welcome_kinds();
    Views rows{
        label(kinds.empty() ? say("No figure can stand here") : say("Put a figure here"), type::aside, palette::quiet)};
    for (FigureKind kind : kinds) rows.push_back(supply(kind));
    const View tile =
        row({button("rotate tile", say("Rotate"), [tray = *this](App& app) { tray.rotate(app); },
                    {.icon = art::Icon::rotate, .tip = say("The next way that fits (R)"), .font = type::note})
                 .grows(),
             button("take tile", say("Take tile away"), [tray = *this](App& app) { tray.take_tile(app); },
                    {.tone = Tone::danger, .icon = art::Icon::bin, .font = type::note})
                 .grows()},
            piece_gap);
    rows.insert(rows.end(), {neutrals(), standing(), blank(0), tile});
    return column({segments(), scrolling(column(std::move(rows), piece_gap), scroll)}, piece_gap);
}

}  // namespace bastide::ui::workbench
