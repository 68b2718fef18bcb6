#include "ui/workbench/city_tray.hpp"

#include "ui/forms/views.hpp"
#include "ui/kit/ring.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/table_words.hpp"
#include "ui/workbench/edits.hpp"
#include "ui/workbench/piece_buttons.hpp"

namespace bastide::ui::workbench {
namespace {

std::vector<Waiting> waiting_in(const Bench& bench, Quarter quarter) {
    std::vector<Waiting> followers = bench.position().waiting;
    std::erase_if(followers, [&](Waiting follower) { return follower.quarter != quarter; });
    return followers;
}

std::string described(const Bench& bench, Waiting follower) {
    return describe(Figure{follower.owner, follower.kind}, bench.players());
}

}  // namespace

Cell inside_walls(const Board& board) {
    return std::ranges::find_if(board.tiles(), [](Tile tile) { return layout_of(tile).segments.empty(); })->cell;
}

void take_city_away(App& app, Bench& bench) {
    Record next = bench.record();
    next.rules.expansions.remove(Expansion::count);
    if (!bench.change(app, tidied(next))) return;
    app.play(Sound::home);
    app.notify(say("The City is gone, and the Count is switched off. Undo brings them back."));
}

std::vector<FigureKind> CityTray::welcome_kinds() const {
    Record bare = with_city({.players = bench_->players(), .rules = bench_->record().rules, .position = Position{}});
    std::vector<FigureKind> kinds;
    for (FigureKind kind : all_figure_kinds) {
        bare.position->waiting = {Waiting{seat(0), kind, *quarter_}};
        if (can_be(bare)) kinds.push_back(kind);
    }
    return kinds;
}

void CityTray::put(App& app, Seat owner, FigureKind kind) const {
    Record next = bench_->record();
    next.position->waiting.push_back({owner, kind, *quarter_});
    if (bench_->change(app, next)) app.play(Sound::figure);
}

void CityTray::take_off(App& app, Waiting follower) const {
    Record next = bench_->record();
    next.position->waiting.erase(std::ranges::find(next.position->waiting, follower));
    if (bench_->change(app, next)) app.play(Sound::home);
}

void CityTray::bring_count(App& app) const {
    Record next = bench_->record();
    next.position->count = *quarter_;
    if (bench_->change(app, next)) app.play(Sound::figure);
}

bool CityTray::on_key(App& app, const KeyPressed& key) const {
    if (key.repeat || key.control) return false;
    const auto number = static_cast<std::size_t>(key.character - '1');
    if (key.key == Key::space) {
        *quarter_ = neighbour_in<Quarter>({all_quarters.begin(), all_quarters.end()}, *quarter_, key.shift);
    } else if (key.is('c')) {
        bring_count(app);
    } else if (key.key == Key::erase || key.key == Key::backspace) {
        if (const auto here = waiting_in(*bench_, *quarter_); !here.empty()) take_off(app, here.back());
    } else if (number < bench_->players().size()) {
        put(app, seat(number), FigureKind::meeple);
    } else {
        return false;
    }
    return true;
}

View CityTray::quarters() const {
    Views buttons;
    for (Quarter quarter : all_quarters) {
        const Tone tone = quarter == *quarter_ ? Tone::selected : Tone::plain;
        const View name = label(name_of(quarter), type::note, ink_on(tone)).grows();
        buttons.push_back(button({.id = quarter_id(quarter),
                                  .press = [chosen = quarter_, quarter](App&) { *chosen = quarter; },
                                  .item = {.role = Role::choice, .on = quarter == *quarter_}},
                                 row({picture_view(art::QuarterPicture{quarter}, 28), name}, 6).padded(6, 5),
                                 {.tone = tone}));
    }
    return grid(std::move(buttons), 2, piece_gap);
}

View CityTray::view(float& scroll) const {
    const CityTray tray = *this;
    Views taken;
    for (Waiting follower : waiting_in(*bench_, *quarter_))
        taken.push_back(take_button(taken.size(), bench_->players()[index(follower.owner)].colour, follower.kind,
                                    described(*bench_, follower), [=](App& app) { tray.take_off(app, follower); }));
    const bool has_count = bench_->state().count == *quarter_;
    const View rest = column(
        {supply_rows(*bench_, welcome_kinds(),
                     [=](App& app, Seat owner, FigureKind kind) { tray.put(app, owner, kind); }),
         neutral_button("count", art::NeutralPicture::count,
                        has_count ? say("The Count is here") : say("Bring the Count here"), has_count,
                        [=](App& app) { tray.bring_count(app); }),
         take_rows(say("Take a meeple out of this quarter"), std::move(taken)), blank(0),
         button("take city", say("Take the City away"), [bench = bench_](App& app) { take_city_away(app, *bench); },
                {.tone = Tone::danger, .icon = art::Icon::bin, .font = type::note})},
        piece_gap);
    return column({quarters(), scrolling(rest, scroll)}, piece_gap);
}

}  // namespace bastide::ui::workbench
