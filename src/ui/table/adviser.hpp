#pragma once

#include "ui/table/coach.hpp"

namespace bastide::ui {

/// The coach that every table has: it plays the computers' seats, and gives hints.
class Adviser : public Coach {
public:
    /// The Hint button or H was pressed, on a person's move.
    virtual void toggle_hint(App& app, TableParts table) = 0;
};

std::unique_ptr<Adviser> make_adviser();

}  // namespace bastide::ui
