// Choosing the kind of game, and whatever goes with it.
#pragma once

#include "ui/setup/seats.hpp"

namespace bastide::ui {

class TermsEditor {
public:
    /// Teams and head starts are kept by `seats`, so that they follow their players. It must outlive this.
    explicit TermsEditor(Seats& seats) : seats_(&seats) {}

    void fill_from(const Terms& terms);
    /// A switch in the settings once did what a match does. Whoever left it on is offered a match, once.
    void take_over_old_switch(const App& app);
    static void retire_old_switch(App& app);

    Terms terms() const;
    /// Says what is chosen for a game of so many tiles, and opens the dialog.
    View button_view(int tiles);
    /// A seat's team and head start.
    View seat_tag(std::size_t number) const;

private:
    class Dialog;

    void choose(GameKind kind);
    bool has_teams() const;

    Seats* seats_;
    Terms terms_;  ///< But for its teams.
    bool wants_teams_ = false;
};

}  // namespace bastide::ui
