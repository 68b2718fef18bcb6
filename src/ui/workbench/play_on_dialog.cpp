#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/tile_tray.hpp"

namespace bastide::ui::workbench {
namespace {

class PlayOnDialog : public Dialog {
public:
    explicit PlayOnDialog(Bench& bench) : bench_(bench), record_(bench.record()) {}

    // The order is kept with the position, so that a teacher can prepare it the day before.
    void on_close(App& app) override { bench_.change(app, record_); }

    void lay_out(const App& /*app*/, Page& page) override {
        const float height = bench_.record().rules.expansions.empty() ? 450 : 616;
        Rect inside = dialog(page, say("Play on from here"), {900, height});
        Rect foot = inside.cut_bottom(44, 12);
        page.label(inside.cut_top(24, 2), caption(), type::aside, palette::quiet);
        lay_out_order(page, inside.cut_top(76, 6));
        page.label(inside.cut_top(24, 2), say("In the bag"), type::aside, palette::quiet);
        lay_out_bag(page, inside);
        const Rect last = foot.cut_right(180, 16);
        lay_out_starter(page, foot);
        button(page, "play", last, say("Play"), [this](App& app) { play(app); },
               {.tone = Tone::primary, .icon = art::Icon::play});
        page.start_focus_on("play");
    }

private:
    static constexpr int columns = 12;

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

    void lay_out_order(Page& page, Rect rect) {
        if (record_.deck.empty()) {
            page.add(Box{.rect = rect.inset(0, 4),
                         .radius = 7,
                         .fill = palette::rule.faded(0.1F),
                         .border = palette::rule.faded(0.5F)});
            page.label(rect, say("Pick tiles below, in the order that they should come. The rest are shuffled."),
                       type::body, palette::quiet, Align::centre);
            return;
        }
        scrolling_grid(page, rect, record_.deck.size(), columns, order_scroll_, [&](std::size_t at, Rect place) {
            const Action put_back = [this, at](App&) {
                record_.deck.erase(record_.deck.begin() + static_cast<std::ptrdiff_t>(at));
            };
            page.about(say("Draw {number}", {{"number", at + 1}}));
            tile_button(page, {"draw " + std::to_string(at), place, put_back}, {record_.deck[at]});
            pill(page, place.corner() + Point{12, 12}, std::to_string(at + 1));
            page.about();
        });
    }

    void lay_out_bag(Page& page, Rect rect) {
        std::vector<std::pair<DesignId, long long>> left;
        for (DesignId design : all_designs) {
            const long long copies = bench_.state().bag.count(design) - std::ranges::count(record_.deck, design);
            if (bench_.state().bag.count(design) > 0) left.emplace_back(design, std::max(0LL, copies));
        }
        scrolling_grid(page, rect, left.size(), columns, bag_scroll_, [&](std::size_t at, Rect place) {
            const DesignId design = left[at].first;
            const long long copies = left[at].second;
            const Action add = [this, design, copies](App&) {
                if (copies == 0) return;
                record_.deck.push_back(design);
                order_scroll_ = std::numeric_limits<float>::max();
            };
            page.about(say_count("{count} tile left", "{count} tiles left", copies));
            tile_button(page, {"bag " + std::string(id_of(design)), place, add}, {design});
            page.about();
            if (copies == 0) page.add(Box{place, 0, palette::paper.faded(0.75F)});
            pill(page, {place.right() - 16, place.bottom() - 12}, "×" + std::to_string(copies), type::tag,
                 palette::cream, palette::ink);
        });
    }

    void lay_out_starter(Page& page, Rect row) {
        Seat& starter = record_.position->to_move;
        for (std::size_t player = 0; player < record_.players.size(); ++player) {
            const Rect rect = row.cut_left(44, 6);
            button(page, "starter " + std::to_string(player), rect, "",
                   [&starter, player](App&) { starter = seat(player); },
                   {.tone = starter == seat(player) ? Tone::selected : Tone::plain,
                    .name = say("{name} draws first.", {{"name", name_of(record_.players[player])}}),
                    .on = starter == seat(player)});
            page.add(figure_sprite(record_.players[player].colour, FigureKind::meeple, rect.centre(), 26));
        }
        page.label(row.inset(6, 0), say("{name} draws first.", {{"name", name_of(record_.players[index(starter)])}}),
                   type::body);
    }

    Bench& bench_;
    Record record_;
    float order_scroll_ = 0;
    float bag_scroll_ = 0;
};

}  // namespace

ScreenPtr play_on_dialog(Bench& bench) { return std::make_unique<PlayOnDialog>(bench); }

}  // namespace bastide::ui::workbench
