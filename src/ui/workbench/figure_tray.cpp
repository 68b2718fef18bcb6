#include "ui/workbench/figure_tray.hpp"

#include "rules/setup.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/city_tray.hpp"
#include "ui/workbench/edits.hpp"
#include "ui/workbench/piece_buttons.hpp"

namespace bastide::ui::workbench {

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
    if (is_of_city()) return take_city_away(app, *bench_);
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

View FigureTray::standing() const {
    Views pieces;
    for (const Figure figure : figures_on_tile())
        pieces.push_back(take_button(pieces.size(), bench_->players()[index(figure.owner)].colour, figure.kind,
                                     describe(figure, bench_->players()),
                                     [tray = *this, figure](App& app) { tray.take_off(app, figure); }));
    return take_rows(say("Take a piece off this tile"), std::move(pieces));
}

View FigureTray::neutrals() const {
    if (bench_->is_for_lesson() || !can_be(with_fairy(bench_->record(), spot_))) return {};
    const bool has_fairy = bench_->state().fairy == spot_.cell;
    const Action move_fairy = [bench = bench_, to = has_fairy ? std::nullopt : std::optional(spot_)](App& app) {
        bench->change(app, with_fairy(bench->record(), to));
    };
    return columns(
        {neutral_button("dragon", art::NeutralPicture::dragon, say("Dragon"), bench_->state().dragon == spot_.cell,
                        [tray = *this](App& app) { tray.move_dragon(app); }),
         neutral_button("fairy", art::NeutralPicture::fairy, say("Fairy"), has_fairy, move_fairy)},
        piece_gap);
}

View FigureTray::tile_buttons() const {
    const FigureTray tray = *this;
    if (is_of_city())
        return button("quarters", say("The City’s quarters"),
                      [=](App&) { tray.pick_({inside_walls(tray.bench_->state().board)}); }, {.font = type::note});
    return row({button("rotate tile", say("Rotate"), [=](App& app) { tray.rotate(app); },
                       {.icon = art::Icon::rotate, .tip = say("The next way that fits (R)"), .font = type::note})
                    .grows(),
                button("take tile", say("Take tile away"), [=](App& app) { tray.take_tile(app); },
                       {.tone = Tone::danger, .icon = art::Icon::bin, .font = type::note})
                    .grows()},
               piece_gap);
}

View FigureTray::view(float& scroll) const {
    const auto put_here = [tray = *this](App& app, Seat owner, FigureKind kind) { tray.put(app, owner, kind); };
    const View rest = column(
        {supply_rows(*bench_, welcome_kinds(), put_here), neutrals(), standing(), blank(0), tile_buttons()}, piece_gap);
    return column({segments(), scrolling(rest, scroll)}, piece_gap);
}

}  // namespace bastide::ui::workbench
