#include "ui/result/rematch.hpp"

#include "record/outcome.hpp"
#include "rules/state.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

/// From the second seat round to the first, without those who left a friendly game. To leave a match is to concede.
Record with_start_passed_on(const Game& game, Record record) {
    const std::vector<int>& teams = game.terms().teams;
    record.players.clear();
    record.terms.teams.clear();
    for (std::size_t step = 1; step <= game.players().size(); ++step) {
        const Seat who = seat(step % game.players().size());
        if (game.state().departed.has(who) && game.terms().kind != GameKind::match) continue;
        record.players.push_back(game.player(who));
        if (!teams.empty()) record.terms.teams.push_back(teams[index(who)]);
    }
    return record;
}

}  // namespace

void ask_for_rematch(App& app, const Game& game) {
    Record record = game.branch_at(0).record();
    record.title.clear();
    record.terms = afresh(game.terms());
    if (!record.position && !record.rules.solo)
        return app.push(setup_screen_from(with_start_passed_on(game, std::move(record))));

    const auto play_again = [record](App& to, std::size_t chosen) {
        Record dealt = record;
        if (chosen == 0) {
            dealt.seed = to.random_seed();
            dealt.deck.clear();
        }
        auto again = Game::open(std::move(dealt));
        if (!again) return to.warn(describe(again.error()));
        start_game(to, std::move(*again));
    };
    app.push(picker_screen(say("Rematch"),
                           {{art::IconPicture{art::Icon::bag, palette::ink}, say("A new deal"),
                             say("The same players and rules, with the tiles shuffled.")},
                            {art::IconPicture{art::Icon::rotate, palette::ink}, say("The same deal"),
                             say("The tiles come in the same order again.")}},
                           std::nullopt, play_again));
}

}  // namespace bastide::ui
