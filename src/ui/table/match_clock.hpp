#pragma once

#include "ui/table/guest.hpp"

namespace bastide::ui {

/// Runs the clock of the person to move, for as long as the table is on top and the machine is awake.
/// A computer's never runs, since its pauses are only for show.
class MatchClock : public Guest {
public:
    bool on(App& app, TableParts table, const TableEvent& event) override;

private:
    struct Running {
        Seat seat{};
        Seconds since = 0;
        LocalTime time_of_day;
    };

    void keep_time(App& app, Session& session);
    void charge(App& app, Session& session, Running running);
    void save(App& app, Session& session);

    std::optional<Running> running_;
    Seconds unsaved_ = 0;
    Seconds alarm_ = 0;
};

/// Hides the board, so that nobody thinks for free.
ScreenPtr pause_screen(const Game& game);

}  // namespace bastide::ui
