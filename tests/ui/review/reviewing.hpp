// Reviewing a game through the driver.
#pragma once

#include <catch2/catch.hpp>

#include "ai/advice/review.hpp"
#include "ui/app/screens.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {

/// With her second tile Ada could have finished her city, for 8. Ben makes no costly move.
inline Game game_with_an_open_city(std::optional<Level> bens_level = Level::novice) {
    Record record =
        game_of(2, {},
                {"place F 0,-1 90", "meeple city N", "place U 1,0 0", "meeple road E", "place E 0,1 180", "pass"})
            .record();
    record.players[1].computer = bens_level;
    return *Game::open(record);
}

inline void answer_review(Driver& driver, std::size_t simulations = 20) {
    const ReviewGame request = effects_like<ReviewGame>(driver).back();
    driver.send(Reviewed{request.ticket,
                         std::make_shared<const ai::Review>(*ai::review(*request.game, {.simulations = simulations}))});
}

inline void open_review(Driver& driver, const Game& game, std::size_t simulations = 20) {
    driver.open(review_screen(game));
    answer_review(driver, simulations);
}

}  // namespace bastide::ui::test
