#include "record/score_sheet.hpp"

#include "record/outcome.hpp"

namespace bastide {

ScoreSheet score_sheet(const Game& game) {
    ScoreSheet sheet{.at_start = scores_before_final(game, 0)};
    for (std::size_t moment = 0; moment <= game.now(); ++moment) {
        const std::vector<Award>& awards = game.events(moment).awards;
        for (std::size_t number = 0; number < awards.size(); ++number) {
            const Source source = awards[number].source;
            const bool is_feature = source != Source::goods && source != Source::fairy && source != Source::title;
            for (const Payment& payment : awards[number].payments) {
                const int points = payment.sum.total();
                sheet.by_source[index(source)][payment.seat] += points;
                auto& biggest = sheet.biggest[payment.seat];
                if (is_feature && points > (biggest ? biggest->points : 0)) biggest = {moment, number, source, points};
            }
        }
    }
    sheet.winners = outcome_of(game).winners;
    return sheet;
}

Scores scores_before_final(const Game& game, std::size_t moment) {
    Scores scores = game.state(moment).scores;
    for (const Award& award : game.events(moment).awards)
        if (award.occasion == Occasion::game_ended)
            for (const Payment& payment : award.payments) scores[payment.seat] -= payment.sum.total();
    return scores;
}

}  // namespace bastide
