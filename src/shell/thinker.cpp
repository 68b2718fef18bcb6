#include "shell/thinker.hpp"

#include <algorithm>
#include <utility>

#include "ai/advice/review.hpp"
#include "ai/opponent.hpp"

namespace bastide::shell {
namespace {

// One processor is left for drawing.
unsigned thinking_threads() { return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1; }

ai::Budget budget_for(const ui::Situation& situation, const std::stop_token& stop) {
    return {
        .time = std::chrono::milliseconds(700), .threads = thinking_threads(), .seed = situation.seed, .stop = stop};
}

}  // namespace

void Thinker::begin(const ui::ChooseMove& request) {
    start(request.ticket, [request](const std::stop_token& stop) {
        const ui::Situation& situation = request.situation;
        return ui::MoveChosen{
            request.ticket,
            ai::choose(request.level, *situation.state, situation.drawn, budget_for(situation, stop)).moves()};
    });
}

void Thinker::begin(const ui::FindHints& request) {
    start(request.ticket, [request](const std::stop_token& stop) {
        const ui::Situation& situation = request.situation;
        return ui::HintsFound{request.ticket, std::make_shared<const std::vector<ai::Hint>>(ai::find_hints(
                                                  *situation.state, situation.drawn, budget_for(situation, stop)))};
    });
}

void Thinker::begin(const ui::ReviewGame& request) {
    start(request.ticket, [this, request](const std::stop_token& stop) -> std::optional<ui::Input> {
        auto found = ai::review(*request.game,
                                {.simulations = ai::review_simulations, .threads = thinking_threads(), .stop = stop},
                                [&](std::size_t done, std::size_t total) {
                                    post(ui::ReviewProgressed{request.ticket, done, total});
                                });
        if (!found) return std::nullopt;
        return ui::Reviewed{request.ticket, std::make_shared<const ai::Review>(std::move(*found))};
    });
}

void Thinker::start(ui::Ticket ticket, std::function<std::optional<ui::Input>(const std::stop_token&)> work) {
    threads_[ticket] = std::jthread([this, ticket, work = std::move(work)](const std::stop_token& stop) {
        if (std::optional<ui::Input> answer = work(stop); answer && !stop.stop_requested())
            post(std::move(*answer), ticket);
    });
}

void Thinker::post(ui::Input answer, std::optional<ui::Ticket> ended) {
    {
        const std::scoped_lock lock(mutex_);
        answers_.push_back(std::move(answer));
        if (ended) ended_.push_back(*ended);
    }
    wake_();
}

std::vector<ui::Input> Thinker::take_answers() {
    const std::scoped_lock lock(mutex_);
    for (ui::Ticket ticket : std::exchange(ended_, {})) stop(ticket);
    return std::exchange(answers_, {});
}

}  // namespace bastide::shell
