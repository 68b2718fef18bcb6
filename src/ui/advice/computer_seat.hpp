#pragma once

#include "ui/advice/request.hpp"
#include "ui/table/coach.hpp"

namespace bastide::ui {

/// Plays for whichever computer is to move, as a person would be seen to: a pause, the tile, the figure, the score.
class ComputerSeat {
public:
    /// Forgets the move in hand, and asks for the next if it is a computer's.
    void begin(App& app, const Session& session);
    void stop(App& app) { request_.stop(app); }
    void on_result(const Input& result);
    /// Takes the next step of the move, if it is time.
    void refresh(App& app, TableParts table);

private:
    void wait(App& app, Seconds length);

    Request request_;
    std::vector<Move> moves_;
    std::size_t shown_ = 0;
    Seconds due_ = 0;
};

}  // namespace bastide::ui
