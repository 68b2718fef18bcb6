#include "ui/review/invitation.hpp"

#include "record/credit.hpp"
#include "record/outcome.hpp"
#include "ui/app/screens.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

View review_invitation(const Game& game) {
    const Set<Seat> winners = outcome_of(game).winners;
    bool has_loser = false;
    for (std::size_t number = 0; number < game.players().size() && !game.rules().solo; ++number)
        has_loser = has_loser || (!winners.has(seat(number)) && credit_for(game, seat(number)).person > 0);
    return row({label(say("Lost this one? See where it turned, and look for better moves."), type::aside,
                      palette::title, Align::right)
                    .grows(),
                button("learn from it", say("Learn from this game"),
                       [&game](App& app) { app.push(review_screen(game)); },
                       {.icon = art::Icon::bulb, .font = type::note})
                    .high(36)},
               14)
        .when(has_loser);
}

}  // namespace bastide::ui
