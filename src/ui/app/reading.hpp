// What is on show, for those who can't see it: every control and every text, each with a role, a name and a state.
#pragma once

#include "ui/app/app.hpp"
#include "ui/kit/item.hpp"

namespace bastide::ui {

struct Reading {
    std::string title;            ///< Of the topmost screen, which is all that is read.
    std::vector<Item> items;      ///< In reading order, which is Tab's too.
    std::string focused;          ///< The id of the item that the keyboard is on, if any.
    bool tab_goes_round = false;  ///< Tab walks the choices of a turn, and not the controls.
};

[[nodiscard]] Reading read_out(const App& app);

}  // namespace bastide::ui
