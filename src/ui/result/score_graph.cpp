#include "ui/result/score_graph.hpp"

#include "record/score_sheet.hpp"
#include "ui/forms/score_chart.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

void draw_score_graph(Page& page, Rect rect, const Game& game) {
    std::vector<Scores> history;
    for (std::size_t moment = 0; moment <= game.now(); ++moment)
        if (moment == game.now() || game.record().moves[moment].draws())
            history.push_back(scores_before_final(game, moment));
    history.push_back(game.scores());
    const ScoreChart chart(rect, std::move(history), 84);
    page.add(Box{chart.plot, 0, palette::cream.faded(0.6F)});
    page.add(Box{Rect(chart.plot).cut_right(chart.last_width), 0, palette::gold.faded(0.22F)});
    chart.draw(page, game.players());
    Rect below{chart.plot.x, chart.plot.bottom() + 5, chart.plot.width, 16};
    page.label(below.cut_right(chart.last_width), say("Final scoring"), type::caption, palette::quiet, Align::centre);
    page.label(below, say("First tile"), type::caption, palette::quiet);
    page.label(below.inset(8, 0), say("Last tile"), type::caption, palette::quiet, Align::right);
}

}  // namespace bastide::ui
