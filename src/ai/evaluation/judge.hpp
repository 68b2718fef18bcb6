// The evaluation: how each player stands, and how they would stand after each choice.
#pragma once

#include "ai/budget.hpp"
#include "ai/choice.hpp"
#include "ai/evaluation/term_counter.hpp"

namespace bastide::ai {

/// For each player, a forecast of the final score, less an amount that is the same for all. Exact once the game is
/// over.
using Outlook = BySeat<float>;

struct Option {
    Choice choice;
    Outlook outlook{};
};

/// How far a player is ahead of the rest: the best of them counts for half, and their mean for half.
float lead_of(const State& state, const Outlook& outlook, Seat player);

BetweenStages between_stages(const State& state);

/// It is large and keeps its working room between calls, so a thread makes one, on the heap, and keeps it.
class Judge {
public:
    /// An ordinary turn has far fewer choices than this, but a portal on a wide table has a hundred times as many.
    static constexpr std::size_t always_weighed = 1000;

    explicit Judge(const Weights& weights = fitted_weights) : weights_(weights) {}
    /// Once the meter's time is out, this one ends a list of choices at the first placement past `always_weighed`.
    explicit Judge(const Meter& meter) : weights_(fitted_weights), meter_(&meter) {}

    /// Whether it has ever cut a list short.
    bool was_hurried() const { return was_hurried_; }

    /// The state must not be at the figure step.
    Outlook outlook(const State& state);
    /// The terms behind the last outlook of a game that was not over.
    const TermCounter& counter() const { return counter_; }

    /// Every choice of the player to move; `drawn` matters only at the tile step. A dragon's step is judged by the
    /// whole walk, with each player steering it as suits them best. The list lasts until the next call.
    std::vector<Option>& options(const State& state, DesignId drawn);
    /// The one of them that gives the player to move the greatest lead.
    Option best(const State& state, DesignId drawn);

    /// Takes the rest of the dragon's steps, if it is walking.
    void walk_dragon(State& state);
    /// Makes a choice, and then walks the dragon.
    void play_through(State& state, const Choice& choice);

private:
    void survey(const State& state);
    void take_stock(const State& state);
    Outlook weigh(const State& state);
    void add_placements(const State& state, DesignId drawn);
    void add_figure_moves(const State& placed, std::optional<Move> placement);
    Outlook after_step(const State& state, Move step, std::size_t depth);

    const Weights& weights_;
    const Meter* meter_ = nullptr;
    bool was_hurried_ = false;
    Terms weights_now_{};
    FittingTiles fitting_;
    Frontier before_;
    Frontier frontier_;
    Prospects prospects_;
    TermCounter counter_{frontier_, fitting_, prospects_};
    State placed_;
    std::array<State, dragon_steps> after_;
    MoveList moves_;
    FixedList<std::pair<FeatureId, FigureKind>, 3 * max_segments> ported_;
    std::vector<Option> options_;
};

}  // namespace bastide::ai
