#include "ui/workbench/presenter.hpp"

#include "record/text.hpp"
#include "rules/survey.hpp"
#include "ui/slides/beats.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/editions_deck.hpp"
#include "ui/workbench/scoreboard.hpp"
#include "ui/workbench/tile_names.hpp"

namespace bastide::ui::workbench {
namespace {

// One spot of each feature that holds a figure, fields last as in the final scoring.
std::vector<Spot> claimed_spots(const State& state) {
    const Board& board = state.board;
    std::vector<Spot> spots;
    for (const PlacedFigure& figure : state.figures)
        if (std::ranges::none_of(spots,
                                 [&](Spot spot) { return board.feature_at(spot) == board.feature_of(figure.node); }))
            spots.push_back(board.spot_of(figure.node));
    std::ranges::stable_partition(
        spots, [&](Spot spot) { return board.features().kind(board.feature_at(spot)) != SegmentKind::field; });
    return spots;
}

class PositionDeck : public Deck {
public:
    PositionDeck(Bench& bench, bool shades_fields) : bench_(&bench), shades_fields_(shades_fields) {}

    std::string title() const override {
        return bench_->record().title.empty() ? say("Who scores how much?") : plain_text(bench_->record().title);
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (!key.control || key.character != 's') return false;
        app.push(export_dialog(*bench_, std::nullopt, shades_fields_, false));
        return true;
    }

    void draw_over_board(const App& app, Page& page, const BoardView& board) const override {
        draw_tile_names(app, page, board);
    }

    std::vector<Slide> part(std::size_t /*number*/, BoardView& /*board*/) override {
        const State& state = bench_->state();
        const auto table = std::make_shared<const Tableau>(state, bench_->players());
        Slide slide{.words = question(), .doors = doors(), .is_last = true};
        slide.beats.push_back({.table = table, .scores = state.scores});
        for (Spot spot : claimed_spots(state)) add_card(slide, spotlight_on(*table, spot), true);
        for (const Award& award : awards_if_ended(state))
            if (award.source == Source::title || award.source == Source::goods)
                add_card(slide, spotlight_on(*table, award), true);

        Beat& totals = add_beat(slide);
        totals.table = std::make_shared<const Tableau>(state, bench_->players(), shades_fields_);
        totals.scores.reset();
        const Scoreboard scoreboard{table->state(), table->players(), scores_if_ended(state)};
        totals.exhibit = [table, scoreboard](const Page&, Font font) { return scoreboard.sums(font); };
        totals.remark = *scoreboard.at_end == Scores{} ? say("No one scores anything here.") : scoreboard.verdict();
        return {slide};
    }

private:
    std::string question() const {
        const bool asks = bench_->record().title.empty() || title().ends_with('?');
        return asks ? title() : title() + '\n' + say("Who scores how much?");
    }

    std::vector<Slide::Door> doors() const {
        const auto in_its_place = [](App& app, ScreenPtr screen) {
            app.pop();
            app.replace(std::move(screen));
        };
        return {{"open", say("Open"), [=](App& app) { app.push(open_dialog(in_its_place)); }},
                {"editions", say("Editions"), [this](App& app) { app.push(editions_show(*bench_, true)); }},
                {"play on", say("Play on"), [this](App& app) { app.push(play_on_dialog(*bench_)); }}};
    }

    Bench* bench_;
    bool shades_fields_;
};

}  // namespace

ScreenPtr presenter_screen(Bench& bench, bool shades_fields) {
    return show_screen(std::make_unique<PositionDeck>(bench, shades_fields));
}

}  // namespace bastide::ui::workbench
