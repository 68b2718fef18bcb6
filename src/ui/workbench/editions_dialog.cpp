// A position's scores under each edition, beside the board with what the chosen one counts.
#include "ui/board/board_reading.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/editions_deck.hpp"

namespace bastide::ui::workbench {
namespace {

class EditionsScreen : public Screen {
public:
    explicit EditionsScreen(const Bench& bench)
        : bench_(&bench),
          board_(Tableau(bench.state(), bench.players())),
          comparison_(compare_editions(bench.state(), bench.players())) {
        choose(0);
    }

    bool can_present() const override { return true; }
    std::optional<Rules> rules_in_play() const override { return bench_->record().rules; }
    void on_gesture(App& app, const Gesture& gesture) override { board_.camera().on_gesture(app, gesture); }

    void refresh(App& app) override {
        if (app.presenting()) return app.is_on_top(*this) ? app.push(editions_show(*bench_, false)) : void();
        Rect rest = app.blank_page().bounds().inset(10);
        rest.cut_right(sheet_width, 10);
        board_.refresh(app, rest);
        board_.camera().follow(app, board_.whole(), 200);
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::f5) app.set_presenting(true);
        if (key.key == Key::home) board_.camera().fit(app, board_.whole(), 200);
        if (key.character < '1' || key.character > '3') return key.character != 0 && board_.camera().on_key(app, key);
        choose(static_cast<std::size_t>(key.character - '1'));
        return true;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        const Grid grid = board_.grid(page.now());
        board_.draw(page, {.lights = lights_, .seams = true});
        draw_payments(page, grid, board_.tableau(), comparison_.editions[chosen_]);
        sheet_view().draw(page, page.bounds().inset(10).cut_right(sheet_width));
        page.start_focus_on("edition " + std::to_string(chosen_));
        read_board(page, grid, board_.tableau());
    }

private:
    static constexpr float sheet_width = 420;

    void choose(std::size_t edition) {
        chosen_ = edition;
        lights_ = lights_for(board_.tableau(), comparison_.editions[edition]);
    }

    View sheet_view() {
        const std::vector<Player>& players = board_.tableau().players();
        std::vector<std::string> names;
        for (std::size_t edition = 1; edition <= comparison_.editions.size(); ++edition)
            names.push_back(say("Edition {number}", {{"number", edition}}));
        Views told{totals_view(comparison_, players, names.size(), chosen_, type::name),
                   workings_view(comparison_.editions[chosen_], players, type::sum), hairline()};
        for (const std::string& reason : comparison_.reasons)
            told.push_back(quoted(paragraph(reason, type::note), palette::title.faded(0.6F)));
        return column({paragraph(say("Three editions, if the game ended now"), type::section, palette::title),
                       choice("edition", names, chosen_, [this](App&, std::size_t edition) { choose(edition); }),
                       scrolling(column(std::move(told), 10), scroll_),
                       columns({button("present", say("Present"), [](App& app) { app.set_presenting(true); },
                                       {.icon = art::Icon::projector}),
                                button("close", say("Done"), close_screen, {.tone = Tone::primary})})},
                      10)
            .on_sheet();
    }

    const Bench* bench_;
    BoardView board_;
    Comparison comparison_;
    std::size_t chosen_ = 0;
    std::vector<Spotlight> lights_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr editions_dialog(const Bench& bench) { return std::make_unique<EditionsScreen>(bench); }

}  // namespace bastide::ui::workbench
