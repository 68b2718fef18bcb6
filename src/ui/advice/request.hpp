#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

/// One piece of thinking that has been asked for. Answers to any earlier one are not its own, and so are dropped.
class Request {
public:
    /// Stops the one before, and gives the ticket to ask with.
    Ticket renew(App& app) {
        stop(app);
        return ticket_.emplace(static_cast<Ticket>(app.random_seed()));
    }
    void stop(App& app) {
        if (ticket_) app.ask(StopThinking{*std::exchange(ticket_, std::nullopt)});
    }
    bool is_open() const { return ticket_.has_value(); }

    /// The input, if it is this kind of answer to this request.
    template <class Answer>
    const Answer* peek(const Input& input) const {
        const auto* answer = std::get_if<Answer>(&input);
        return answer != nullptr && answer->ticket == ticket_ ? answer : nullptr;
    }
    /// The same, for an answer that ends the request.
    template <class Answer>
    const Answer* take(const Input& input) {
        const auto* answer = peek<Answer>(input);
        if (answer != nullptr) ticket_.reset();
        return answer;
    }

private:
    std::optional<Ticket> ticket_;
};

/// All that the player to move may know. The game must not be over.
inline Situation situation_of(App& app, const Game& game) {
    return {std::make_shared<const State>(game.state()), game.tile_in_hand().value_or(DesignId{}), app.random_seed()};
}

}  // namespace bastide::ui
