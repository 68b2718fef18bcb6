#pragma once

#include "bastide/record.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

struct Suggestion {
    Level level = Level::novice;
    std::string why;  ///< Empty if there is no game to go by.
};

/// At set-up, a seat may follow the suggestion from game to game.
struct Matching {
    bool is_on = false;
    std::function<Suggestion(const App&)> suggest;
    Action turn_on;
};

/// Shows whether a person or a computer has a seat, and lets that be changed.
View seat_button(std::string id, std::optional<Level> computer, std::function<void(App&, std::optional<Level>)> choose,
                 Matching matching = {});

}  // namespace bastide::ui
