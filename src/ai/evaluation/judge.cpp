#include "ai/evaluation/judge.hpp"

#include <limits>
#include <utility>

#include "ai/evaluation/estimates.hpp"
#include "ai/evaluation/solo_forecast.hpp"
#include "rules/figure_moves.hpp"
#include "rules/placement.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

// How far pending decisions are followed: along so many lines in all, which is every walk of the dragon, and never
// into a decision with more moves than `widest_followed`.
constexpr std::size_t most_lines = 1000;
constexpr std::size_t widest_followed = 16;
constexpr std::size_t lines_after_a_tile = 40;  // each tile has many choices, so each gets fewer

Outlook shared_by_all(float result) {
    Outlook outlook{};
    outlook.fill(result);
    return outlook;
}

Outlook outlook_if_ended(const State& state) {
    const Scores scores = scores_if_ended(state);
    if (state.rules.solo) return shared_by_all(static_cast<float>(solo_result(scores)));
    Outlook outlook{};
    std::ranges::transform(scores, outlook.begin(), [](int points) { return static_cast<float>(points); });
    return outlook;
}

// Four sums side by side, which the compiler can do in one instruction; it may not reorder a single sum.
float weighted_sum(const Terms& terms, const Terms& weights) {
    std::array<float, 4> sums{};
    constexpr std::size_t in_fours = term_count / 4 * 4;
    for (std::size_t term = 0; term < in_fours; term += 4)
        for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += terms[term + lane] * weights[term + lane];
    for (std::size_t term = in_fours; term < term_count; ++term) sums[0] += terms[term] * weights[term];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

}  // namespace

float lead_of(const State& state, const Outlook& outlook, Seat player) {
    if (state.players == 1 || state.rules.solo) return outlook[player];
    const auto of_team = [&](Seat member) {
        float sum = outlook[member];
        if (state.partners[member].empty()) return sum;
        for (std::size_t other = 0; other < state.players; ++other)
            if (state.partners[member].has(seat(other))) sum += outlook[other];
        return sum;
    };
    float best = std::numeric_limits<float>::lowest();
    float total = 0;
    float rivals = 0;
    for (std::size_t rival = 0; rival < state.players; ++rival) {
        if (seat(rival) == player || state.partners[player].has(seat(rival))) continue;
        const float theirs = of_team(seat(rival));
        best = std::max(best, theirs);
        total += theirs;
        ++rivals;
    }
    return of_team(player) - (rivals > 0 ? (best + total / rivals) / 2 : 0);
}

StageBlend stage_blend_of(const State& state) {
    return stage_blend_at(static_cast<float>(tiles_to_come(state)) /
                          static_cast<float>(state.players - state.departed.size()));
}

const Option& best_of(const State& state, std::span<const Option> options) {
    return *std::ranges::max_element(
        options, {}, [&](const Option& option) { return lead_of(state, option.outlook, state.turn.to_move); });
}

void Judge::read_bag(const State& state) {
    tiles_.update(state.bag);
    weights_now_ = weights_at(weights_, stage_blend_of(state));
}

void Judge::survey(const State& state) {
    read_bag(state);
    frontier_.read(state);
    prospects_.survey(state, frontier_, tiles_);
    lacks_last_tile_ = false;
}

void Judge::survey_last_tile() {
    if (!std::exchange(lacks_last_tile_, false)) return;
    frontier_ = before_;
    frontier_.add_last_tile(placed_);
    prospects_.survey(placed_, frontier_, tiles_);
}

Outlook Judge::weigh(const State& state) {
    const bool keeps_turn = state.turn.step == Step::tile || state.turn.earned_second;
    return weigh(state, keeps_turn ? state.turn.owner : state.next_after(state.turn.owner));
}

Outlook Judge::weigh(const State& state, Seat next) {
    if (state.turn.step == Step::over) return outlook_if_ended(state);
    survey_last_tile();
    if (state.rules.solo) return shared_by_all(solo_forecast(state, prospects_));
    Outlook outlook = state.turn.at_end ? outlook_if_ended(state) : fitted_outlook(state, next);
    const BySeat<float> estimates = estimates_for(state, frontier_, prospects_);
    for (std::size_t player = 0; player < state.players; ++player) outlook[player] += estimates[player];
    return outlook;
}

Outlook Judge::fitted_outlook(const State& state, Seat next) {
    counter_.count(state, next);
    Outlook outlook{};
    const std::size_t seats = std::max<std::size_t>(state.players, 2);  // with an idle rival's
    for (std::size_t player = 0; player < seats; ++player)
        outlook[player] =
            counter_.points(seat(player)) + weighted_sum(counter_.terms(seat(player)), weights_now_.terms);
    float hands = 0;
    for (const Asset& asset : counter_.assets()) {
        const float worth = weights_.networks[index(asset.subject)].worth(weights_now_.biases[index(asset.subject)],
                                                                          asset, counter_.setting(asset.player));
        outlook[asset.player] += worth;
        if (asset.subject == Subject::hand) hands += worth;
    }
    remove_shared_amount(state, hands, outlook);
    return outlook;
}

// Every hand is misjudged by the same large amount. That cancels in a lead, unless one side has more hands than
// another.
void Judge::remove_shared_amount(const State& state, float hands, Outlook& outlook) const {
    if (const std::optional<Seat> idle = counter_.idle_rival()) {
        outlook[state.next_after(state.turn.owner)] -= outlook[*idle] - counter_.points(*idle);
        outlook[*idle] = counter_.points(*idle);
        return;
    }
    if (state.departed.empty() && std::ranges::all_of(state.partners, &Set<Seat>::empty)) return;
    for (std::size_t player = 0; player < state.players; ++player)
        if (!state.departed.has(seat(player)))
            outlook[player] -= hands / static_cast<float>(state.players - state.departed.size());
}

Outlook Judge::outlook(const State& state) {
    if (state.turn.step != Step::over) survey(state);
    return weigh(state);
}

std::vector<Option>& Judge::options(const State& state, DesignId drawn) {
    options_.clear();
    if (state.turn.step == Step::tile) {
        add_placements(state, drawn);
    } else if (state.turn.step == Step::figure) {
        survey(state);
        add_figure_moves(state, std::nullopt);
    } else {
        survey(state);
        legal_moves(state, drawn, moves_);
        for (Move move : moves_)
            options_.push_back({{move}, look_ahead(after(state, move, 0), most_lines / moves_.size(), 1)});
    }
    return options_;
}

std::vector<Option>& Judge::options_among(const State& state, std::span<const Tile> tiles) {
    options_.clear();
    before_.read(state);
    for (Tile tile : tiles) add_placement(state, tile);
    return options_;
}

// A placement's gain is counted from the lead that the player would have if the tile were lost and the turn passed on.
std::vector<Option>& Judge::promising_options(const State& state, DesignId drawn, float caution) {
    const Placements placements(state, drawn);
    if (state.rules.solo || tiles_to_come(state) < 2 || placements.size() < 2) return options(state, drawn);
    options_.clear();
    place(state, placements[0]);
    frontier_.read(state);
    before_ = frontier_;
    prospects_.survey(state, frontier_, tiles_);
    lacks_last_tile_ = false;
    const Seat player = state.turn.to_move;
    const float idle_lead = lead_of(state, weigh(state, state.next_after(player)), player);

    recall_.read(state, before_, prospects_);
    hopefuls_.clear();
    placements.for_each([&](Tile tile) {
        const Recall::Likeness likeness = recall_.likeness_of(state, before_, tile);
        hopefuls_.push_back({tile, likeness, idle_lead + recall_.guess(likeness, caution).hope});
    });
    float best = std::numeric_limits<float>::lowest();
    while (!hopefuls_.empty() && !is_hurried()) {
        const auto next = std::ranges::max_element(hopefuls_, {}, &Hopeful::hope);
        if (next->hope <= best) break;
        place(state, next->tile);
        const float lead = add_promising_figure_moves(Move::place(next->tile), best, caution);
        recall_.note(next->likeness, lead - idle_lead);
        best = lead_of(state, best_of(state, options_).outlook, player);
        hopefuls_.erase(next);
    }
    return options_;
}

// Gives the greatest lead, by a guess for the moves that it passes over. A figure's gain is counted from the first
// move.
float Judge::add_promising_figure_moves(Move placement, float lead_to_beat, float caution) {
    const auto lead_after = [&](Move move) {
        return lead_of(placed_, add_figure_move(placed_, placement, move).outlook, placed_.turn.owner);
    };
    figure_moves(placed_, moves_);
    ported_.clear();
    const float first = lead_after(moves_[0]);
    survey_last_tile();
    float weighed = first;
    float guessed = first;
    for (Move move : std::span(moves_).subspan(1)) {
        if (is_ported_twin(placed_, move)) continue;
        if (move.kind != MoveKind::figure) {
            weighed = std::max(weighed, lead_after(move));
            continue;
        }
        const Recall::Likeness likeness = recall_.likeness_of(placed_, prospects_, move);
        if (const Recall::Guess guess = recall_.guess(likeness, 2 * caution);
            first + guess.hope < std::max(weighed, lead_to_beat)) {
            guessed = std::max(guessed, first + guess.mean);
            continue;
        }
        const float lead = lead_after(move);
        recall_.note(likeness, lead - first);
        weighed = std::max(weighed, lead);
    }
    return std::max(weighed, guessed);
}

Option Judge::best(const State& state, DesignId drawn) { return best_of(state, options(state, drawn)); }

void Judge::play_through(State& state, const Choice& choice) {
    play(state, choice);
    settle(state);
}

void Judge::settle(State& state) {
    while (is_pending(state)) play(state, best(state, {}).choice);
}

void Judge::add_placements(const State& state, DesignId drawn) {
    const Placements placements(state, drawn);
    if (placements.empty()) {
        const Choice choice{set_aside(state.rules, drawn)};
        placed_.assign(state);
        play(placed_, choice);
        options_.push_back({choice, outlook(placed_), placed_.turn.step == Step::over});
        return;
    }
    before_.read(state);
    placements.for_each([&](Tile tile) { add_placement(state, tile); });
}

bool Judge::is_hurried() {
    if (options_.size() < always_weighed || meter_ == nullptr) return false;
    was_hurried_ = was_hurried_ || meter_->is_out_of_time();
    return was_hurried_;
}

void Judge::place(const State& state, Tile tile) {
    placed_.assign(state);
    bastide::play(placed_, Move::place(tile));
    if (options_.empty()) read_bag(placed_);
    lacks_last_tile_ = true;  // left until it is needed, since a game that ends has its scores to say it all
}

void Judge::add_placement(const State& state, Tile tile) {
    if (is_hurried()) return;
    place(state, tile);
    add_figure_moves(placed_, Move::place(tile));
}

void Judge::add_figure_moves(const State& placed, std::optional<Move> placement) {
    figure_moves(placed, moves_);
    ported_.clear();
    for (Move move : moves_)
        if (!is_ported_twin(placed, move)) add_figure_move(placed, placement, move);
}

// A portal reaches every segment of a feature, and one of them will do.
bool Judge::is_ported_twin(const State& placed, Move move) {
    return move.through_portal &&
           !ported_.add_once({placed.board.feature_of(*placed.board.find(move.cell, move.segment)), move.figure});
}

const Option& Judge::add_figure_move(const State& placed, std::optional<Move> placement, Move move) {
    const State& moved = after(placed, move, 0);
    // The dragon's walk is too long to follow from here, and has a term of its own.
    const Outlook reached = moved.turn.step == Step::dragon ? weigh(moved) : look_ahead(moved, lines_after_a_tile, 1);
    options_.push_back({placement ? Choice{*placement, move} : Choice{move}, reached, moved.turn.step == Step::over});
    return options_.back();
}

// No tile is laid along the way, so the survey holds throughout.
Outlook Judge::look_ahead(const State& state, std::size_t lines, std::size_t depth) {
    if (!is_pending(state)) return weigh(state);
    legal_moves(state, {}, later_moves_);
    if (later_moves_.size() > std::min(lines, widest_followed)) return weigh(state);
    FixedList<Move, widest_followed> moves;
    for (Move move : later_moves_) moves.push_back(move);

    const Seat mover = state.turn.to_move;
    std::optional<Outlook> chosen;
    for (Move move : moves) {
        const Outlook reached = look_ahead(after(state, move, depth), lines / moves.size(), depth + 1);
        if (!chosen || lead_of(state, reached, mover) > lead_of(state, *chosen, mover)) chosen = reached;
    }
    return *chosen;
}

const State& Judge::after(const State& state, Move move, std::size_t depth) {
    State& moved = depth < line_.size() ? line_[depth] : line_.emplace_back();
    moved.assign(state);
    play_as_table(moved, move);
    return moved;
}

}  // namespace bastide::ai
