// The evaluation: how each player stands, and how they would stand after each choice.
#pragma once

#include <deque>

#include "ai/budget.hpp"
#include "ai/choice.hpp"
#include "ai/evaluation/recall.hpp"
#include "ai/evaluation/term_counter.hpp"
#include "ai/evaluation/weights.hpp"

namespace bastide::ai {

/// For each player, a forecast of the final score, less a large amount that is the same for all, so only leads mean
/// anything. Exact once the game is over. In solo, every seat has the same one: that of the result.
using Outlook = BySeat<float>;

struct Option {
    Choice choice;
    Outlook outlook{};
    bool ends_game = false;  ///< With its tile or figure move, so that the outlook is the final score.
};

/// How far a player is ahead of the rest: the best of them counts for half, and their mean for half. With no
/// rivals, it is the outlook itself. A team counts as one player.
float lead_of(const State& state, const Outlook& outlook, Seat player);

/// The one that gives the player to move the greatest lead.
const Option& best_of(const State& state, std::span<const Option> options);

StageBlend stage_blend_of(const State& state);

/// It is large and keeps its working room between calls, so a thread makes one, on the heap, and keeps it.
class Judge {
public:
    /// An ordinary turn has far fewer choices than this, but a portal on a wide table has a hundred times as many.
    static constexpr std::size_t always_weighed = 1000;

    explicit Judge(const Weights& weights = fitted_weights) : weights_(weights) {}
    /// Once the meter's time is out, this one ends a list of choices at the first placement past `always_weighed`.
    explicit Judge(const Meter& meter, const Weights& weights = fitted_weights) : weights_(weights), meter_(&meter) {}

    /// Whether it has ever cut a list short.
    bool was_hurried() const { return was_hurried_; }

    /// The state must not be at the figure step.
    Outlook outlook(const State& state);
    /// The terms behind the last outlook of a game with tiles to come, solo apart.
    const TermCounter& counter() const { return counter_; }

    /// Every choice of the player to move; `drawn` matters only at the tile step. A pending decision is judged by
    /// those that follow it, with each player deciding as suits them best. The list lasts until the next call.
    std::vector<Option>& options(const State& state, DesignId drawn);
    /// Those with one of these placements, which must be legal.
    std::vector<Option>& options_among(const State& state, std::span<const Tile> tiles);
    /// Those that might be the best, going by what this judge has found of moves like them. It takes a fraction of the
    /// time, and with more `caution` misses the best less often. A tile must be due.
    std::vector<Option>& promising_options(const State& state, DesignId drawn, float caution);
    /// The choice that gives the player to move the greatest lead.
    Option best(const State& state, DesignId drawn);

    /// Makes every pending decision, up to the next draw or the end of the game.
    void settle(State& state);
    /// Makes a choice, and then settles what follows.
    void play_through(State& state, const Choice& choice);

private:
    void survey(const State& state);
    void read_bag(const State& state);
    void survey_last_tile();
    Outlook weigh(const State& state);
    Outlook weigh(const State& state, Seat next);
    Outlook fitted_outlook(const State& state, Seat next);
    void remove_shared_amount(const State& state, float hands, Outlook& outlook) const;
    void add_placements(const State& state, DesignId drawn);
    bool is_hurried();
    void place(const State& state, Tile tile);
    void add_placement(const State& state, Tile tile);
    void add_figure_moves(const State& placed, std::optional<Move> placement);
    float add_promising_figure_moves(Move placement, float lead_to_beat, float caution);
    bool is_ported_twin(const State& placed, Move move);
    const Option& add_figure_move(const State& placed, std::optional<Move> placement, Move move);
    Outlook look_ahead(const State& state, std::size_t lines, std::size_t depth);
    const State& after(const State& state, Move move, std::size_t depth);

    const Weights& weights_;
    const Meter* meter_ = nullptr;
    bool was_hurried_ = false;
    StageWeights weights_now_;
    FittingTiles tiles_;
    Frontier before_;
    Frontier frontier_;
    Prospects prospects_;
    bool lacks_last_tile_ = false;  // `frontier_` and `prospects_` are yet to be brought up to `placed_`
    TermCounter counter_{frontier_, tiles_, prospects_};
    State placed_;
    std::deque<State> line_;  // a state for each depth
    MoveList moves_;
    MoveList later_moves_;
    FixedList<std::pair<FeatureId, FigureKind>, 3 * max_segments> ported_;
    std::vector<Option> options_;
    struct Hopeful {
        Tile tile;
        Recall::Likeness likeness{};
        float hope = 0;
    };
    Recall recall_;
    std::vector<Hopeful> hopefuls_;
};

}  // namespace bastide::ai
