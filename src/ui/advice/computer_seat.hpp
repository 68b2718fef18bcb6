#pragma once

#include "ui/advice/request.hpp"
#include "ui/table/guest.hpp"

namespace bastide::ui {

/// Plays for whichever computer is to move, as a person would be seen to: a pause, the tile, the figure, the score.
class ComputerSeat : public Guest {
public:
    bool on(App& app, TableParts table, const TableEvent& event) override;

private:
    void begin(App& app, const Session& session);
    void go_on(App& app, TableParts table);
    void wait(App& app, Seconds length);

    Request request_;
    std::vector<Move> moves_;
    std::size_t shown_ = 0;
    Seconds due_ = 0;
};

}  // namespace bastide::ui
