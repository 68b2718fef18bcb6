#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/piece_buttons.hpp"
#include "ui/workbench/tile_tray.hpp"

namespace bastide::ui::workbench {
namespace {

class PlayOnDialog : public Overlay {
public:
    explicit PlayOnDialog(Bench& bench) : bench_(bench), record_(bench.record()) {}

    // The order is kept with the position, so that a teacher can prepare it the day before.
    void on_close(App& app) override { bench_.change(app, record_); }

    void lay_out(const App& /*app*/, Page& page) override {
        const View start = button("play", say("Play"), [this](App& app) { play(app); },
                                  {.tone = Tone::primary, .icon = art::Icon::play})
                               .wide(180);
        dialog(page, say("Play on from here"), 900,
               column({label(caption(), type::aside, palette::quiet), order().grows(0).high(76),
                       label(say("In the bag"), type::aside, palette::quiet), bag(), row({starters(), start}, 16)},
                      6));
        page.start_focus_on("play");
    }

private:
    static constexpr std::size_t tiles_across = 12;

    std::string caption() const {
        const State& state = bench_.state();
        if (static_cast<int>(state.bag.drawable().size()) < state.bag.size())
            return say("The next draws. River tiles still come first, and a dragon tile only after a volcano.");
        return record_.deck.empty() ? say("The next draws") : say("The next draws. Pick one to put it back.");
    }

    void play(App& app) {
        Record record = record_;
        record.seed = app.random_seed();
        const auto start = Arrangement::of(record);
        if (!start) return app.warn(describe(start.error()));
        app.replace(table_screen(std::make_shared<Session>(start->game())));
    }

    View order() {
        if (record_.deck.empty())
            return label(say("Pick tiles below, in the order that they should come. The rest are shuffled."),
                         type::body, palette::quiet, Align::centre)
                .on({.radius = 7, .fill = palette::rule.faded(0.1F), .border = palette::rule.faded(0.5F)});
        Views tiles;
        for (int at = 0; DesignId design : record_.deck) {
            const Action put_back = [this, at](App&) { record_.deck.erase(record_.deck.begin() + at); };
            const auto number = [at](Page& page, Rect rect) {
                pill(page, rect.corner() + Point{12, 12}, std::to_string(at + 1));
            };
            tiles.push_back(tile_button({.id = "draw " + std::to_string(at), .press = put_back}, {design})
                                .under(number)
                                .about(say("Draw {number}", {{"number", at + 1}})));
            ++at;
        }
        return tile_grid(std::move(tiles), tiles_across, order_scroll_);
    }

    View bag() {
        Views tiles;
        for (DesignId design : all_designs) {
            const int in_bag = bench_.state().bag.count(design);
            if (in_bag == 0) continue;
            const long long left = std::max<long long>(0, in_bag - std::ranges::count(record_.deck, design));
            const Action add = [this, design, left](App&) {
                if (left == 0) return;
                record_.deck.push_back(design);
                order_scroll_ = std::numeric_limits<float>::max();
            };
            const auto copies = [left](Page& page, Rect rect) {
                if (left == 0) page.add(Box{rect, 0, palette::paper.faded(0.75F)});
                pill(page, {rect.right() - 16, rect.bottom() - 12}, "×" + std::to_string(left), type::tag,
                     palette::cream, palette::ink);
            };
            tiles.push_back(tile_button({.id = "bag " + std::string(id_of(design)), .press = add}, {design})
                                .under(copies)
                                .about(say_count("{count} tile left", "{count} tiles left", left)));
        }
        return tile_grid(std::move(tiles), tiles_across, bag_scroll_);
    }

    View starters() {
        Seat& starter = record_.position->to_move;
        const auto words = [&](std::size_t player) {
            return say("{name} draws first.", {{"name", name_of(record_.players[player])}});
        };
        Views parts;
        for (std::size_t player = 0; player < record_.players.size(); ++player)
            parts.push_back(seat_choice("starter " + std::to_string(player), record_.players[player].colour,
                                        words(player), starter == seat(player),
                                        [&starter, player](App&) { starter = seat(player); }));
        parts.push_back(label(words(index(starter))).indented(6).grows());
        return row(std::move(parts), 6).grows();
    }

    Bench& bench_;
    Record record_;
    float order_scroll_ = 0;
    float bag_scroll_ = 0;
};

}  // namespace

ScreenPtr play_on_dialog(Bench& bench) { return std::make_unique<PlayOnDialog>(bench); }

}  // namespace bastide::ui::workbench
