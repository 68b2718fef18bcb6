#include "ui/workbench/figure_tray.hpp"

#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "rules/turn.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float segment_row = 40;
constexpr float piece_row = 42;
constexpr float piece_gap = 6;
constexpr float caption_row = 24;
constexpr int pieces_a_row = max_players;

void piece_button(Page& page, Control control, Colour colour, FigureKind kind, bool enabled) {
    const Rect rect = control.rect;
    control.enabled = enabled;
    button_face(page, rect, page.control(std::move(control)), {.enabled = enabled});
    Sprite sprite = figure_sprite(colour, kind, rect.centre(), 25);
    sprite.opacity = enabled ? 1 : 0.25F;
    page.add(sprite);
}

float rows_for(std::size_t pieces) { return std::ceil(static_cast<float>(pieces) / pieces_a_row); }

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
    const auto next = with_tile_rotated(bench_->record(), bench_->state().board, spot_.cell);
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

void FigureTray::lay_out_segment(Page& page, Rect row) const {
    const auto step = [&](const std::string& id, Rect rect, bool backwards) {
        button(page, id, rect, "", [tray = *this, backwards](App&) { tray.step_segment(backwards); },
               {.icon = backwards ? art::Icon::left : art::Icon::right,
                .tip = backwards ? say("The previous part of this tile") : say("The next part of this tile (Space)")});
    };
    step("previous segment", row.cut_left(piece_row, 4), true);
    step(first_choice(), row.cut_right(piece_row, 4), false);
    page.label(row, name_of(layout()[spot_.segment].kind), type::name, palette::title, Align::centre);
}

void FigureTray::lay_out_supply(Page& page, Rect row, FigureKind kind) const {
    for (std::size_t number = 0; number < bench_->players().size(); ++number) {
        const Player& player = bench_->players()[number];
        piece_button(page,
                     {"put " + std::string(spelling::figures[index(kind)]) + ' ' + std::to_string(number),
                      row.column(static_cast<int>(number), pieces_a_row, piece_gap),
                      [tray = *this, number, kind](App& app) { tray.put(app, seat(number), kind); },
                      say("{figure} for {name}", {{"figure", name_of(kind)}, {"name", name_of(player)}})},
                     player.colour, kind, bench_->state().in_supply(seat(number), kind) > 0);
    }
}

void FigureTray::lay_out_standing(Page& page, Rect& rest) const {
    const std::vector<Figure> figures = figures_on_tile();
    if (figures.empty()) return;
    page.label(rest.cut_top(caption_row), say("Take a figure off this tile"), type::aside, palette::quiet);
    Rect row;
    for (int number = 0; const Figure figure : figures) {
        if (number % pieces_a_row == 0) row = rest.cut_top(piece_row, piece_gap);
        const Rect rect = row.column(number % pieces_a_row, pieces_a_row, piece_gap);
        piece_button(
            page,
            {"take " + std::to_string(number++), rect, [tray = *this, figure](App& app) { tray.take_off(app, figure); },
             say("Take off {figure}", {{"figure", describe(figure, bench_->players())}})},
            bench_->players()[index(figure.owner)].colour, figure.kind, true);
        const Point corner{rect.right() - 8, rect.y + 8};
        page.add(Box{Rect::around(corner, 16), 8, palette::night});
        icon(page, art::Icon::minus, corner, 12, palette::white);
    }
}

void FigureTray::lay_out_neutrals(Page& page, Rect row) const {
    const State& state = bench_->state();
    const auto neutral = [&](int column, art::NeutralPicture which, Control control, const std::string& label,
                             bool here) {
        Rect rect = control.rect = row.column(column, 2, piece_gap);
        control.item = {.role = Role::toggle, .on = here};
        const Rgba colour =
            button_face(page, rect, page.control(std::move(control)), {.tone = here ? Tone::selected : Tone::plain});
        page.add(neutral_sprite(which, rect.cut_left(48).centre(), 26));
        page.label(rect, label, type::note, colour);
    };
    neutral(0, art::NeutralPicture::dragon, {"dragon", {}, [tray = *this](App& app) { tray.move_dragon(app); }},
            say("Dragon"), state.dragon == spot_.cell);
    const bool has_fairy = state.fairy == spot_.cell;
    const Action move_fairy = [bench = bench_, to = has_fairy ? std::nullopt : std::optional(spot_)](App& app) {
        bench->change(app, with_fairy(bench->record(), to));
    };
    neutral(1, art::NeutralPicture::fairy, {"fairy", {}, move_fairy}, say("Fairy"), has_fairy);
}

float FigureTray::height() const {
    const std::size_t standing = figures_on_tile().size();
    const bool has_neutrals = bench_->record().rules.has(Expansion::princess_dragon);
    const float rows = static_cast<float>(welcome_kinds().size()) + rows_for(standing) + (has_neutrals ? 2.F : 1.F);
    return segment_row + rows * (piece_row + piece_gap) + (standing > 0 ? 2.F : 1.F) * caption_row;
}

void FigureTray::lay_out(Page& page, Rect rect, float& scroll) const {
    lay_out_segment(page, rect.cut_top(segment_row - piece_gap, piece_gap));
    const std::vector<FigureKind> kinds = welcome_kinds();
    Rect rest = page.begin_scroll(rect, height() - segment_row, scroll);
    page.label(rest.cut_top(caption_row), kinds.empty() ? say("No figure can stand here") : say("Put a figure here"),
               type::aside, palette::quiet);
    for (FigureKind kind : kinds) lay_out_supply(page, rest.cut_top(piece_row, piece_gap), kind);
    if (bench_->record().rules.has(Expansion::princess_dragon))
        lay_out_neutrals(page, rest.cut_top(piece_row, piece_gap));
    lay_out_standing(page, rest);
    rest.cut_top(piece_gap);
    Rect row = rest.cut_top(38);
    button(page, "rotate tile", row.cut_left(112, piece_gap), say("Rotate"),
           [tray = *this](App& app) { tray.rotate(app); },
           {.icon = art::Icon::rotate, .tip = say("The next way that fits (R)"), .font = type::note});
    button(page, "take tile", row, say("Take tile away"), [tray = *this](App& app) { tray.take_tile(app); },
           {.tone = Tone::danger, .icon = art::Icon::bin, .font = type::note});
    page.end_scroll();
}

}  // namespace bastide::ui::workbench
