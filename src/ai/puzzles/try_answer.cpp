#include "ai/puzzles/try_answer.hpp"

#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

TryAnswer::Nearness nearness_of(Tile tile, std::span<const Choice> solutions) {
    using enum TryAnswer::Nearness;
    const std::size_t distinct = design_of(tile.design).distinct_rotations;
    TryAnswer::Nearness nearest = elsewhere;
    for (const Choice& solution : solutions) {
        if (solution.move.cell != tile.cell) continue;
        const bool lies_alike = index(solution.move.rotation) % distinct == index(tile.rotation) % distinct;
        nearest = std::max(nearest, lies_alike ? right_tile : right_space);
    }
    return nearest;
}

std::optional<TryAnswer::Gap> if_short(int tried, int best) {
    return tried < best ? std::optional(TryAnswer::Gap{tried, best}) : std::nullopt;
}

// The two tables have in common only the nodes that were there before the turn.
bool is_same_place(const State& before, const State& one, Spot in_one, const State& other, Spot in_other) {
    const NodeId first_new = before.board.features().next_node();
    bool is_same = in_one == in_other && Tile(one.board.last()) == Tile(other.board.last());
    one.board.features().for_each_node(one.board.feature_at(in_one), [&](NodeId node) {
        is_same |= node < first_new && other.board.feature_of(node) == other.board.feature_at(in_other);
    });
    return is_same;
}

// A threat that the solution leaves open too is no reason against the try.
std::optional<Threat> threat_against(const State& before, const State& tried, const State& best) {
    constexpr float least_harm = 0.5F;
    constexpr int least_claim = 6;
    const Seat player = before.turn.to_move;
    const std::vector<Threat> threats = threats_to(tried, player);
    if (threats.empty() || best.turn.step != Step::tile) return std::nullopt;
    const std::vector<Threat> unavoidable = threats_to(best, player);
    std::optional<Threat> worst;
    float most = least_harm;
    for (const Threat& threat : threats) {
        if (threat.kind == Threat::Kind::claims && threat.points < least_claim) continue;
        float harm = threat.harm;
        for (const Threat& other : unavoidable)
            if (other.kind == threat.kind && is_same_place(before, tried, threat.spot, best, other.spot))
                harm -= other.harm;
        if (harm <= most || harm < threat.harm / 2) continue;
        most = harm;
        worst = threat;
    }
    return worst;
}

// Kinds that a player would not tell apart have one head.
Ground::Kind head_of(Ground::Kind kind) {
    using enum Ground::Kind;
    switch (kind) {
        case hinders:
        case widens:
        case delays:
        case hampers: return hinders;
        case claims_for_end: return claims;
        case extends_for_end:
        case surrounds: return extends;
        default: return kind;
    }
}

bool is_as_good(Ground::Kind done, Ground::Kind wanted) {
    using enum Ground::Kind;
    return head_of(done) == head_of(wanted) || (done == traps && head_of(wanted) == hinders) ||
           (done == takes_over && wanted == shares) ||
           ((done == takes_over || done == shares) && wanted == prepares_join) ||
           (done == finishes &&
            (wanted == frees || wanted == nears_finish || head_of(wanted) == extends || head_of(wanted) == claims));
}

std::optional<Ground> drawback_among(std::span<const Ground> grounds, std::span<const Ground> reasons) {
    constexpr int least_gift = 3;
    for (const Ground& ground : grounds) {
        const auto is_shared = [&](const Ground& reason) { return reason.kind == ground.kind; };
        const bool is_slight = ground.kind == Ground::Kind::helps_rivals && ground.points < least_gift;
        if (is_drawback(ground) && !is_slight && std::ranges::none_of(reasons, is_shared)) return ground;
    }
    return std::nullopt;
}

void compare_with_idea(TryAnswer& answer, const Ground& idea, std::span<const Ground> grounds) {
    using enum Ground::Kind;
    const bool is_plain = head_of(idea.kind) == claims || head_of(idea.kind) == extends;
    const auto is_like = [&](const Ground& ground) { return is_as_good(ground.kind, idea.kind); };
    const auto is_same = [&](const Ground& ground) { return is_like(ground) && ground.feature == idea.feature; };
    if (head_of(idea.kind) == claims ? std::ranges::none_of(grounds, is_same) : std::ranges::none_of(grounds, is_like))
        answer.missed = idea;
    else
        answer.has_idea = !is_plain && idea.kind < gives_nothing && std::ranges::any_of(grounds, is_same);
}

}  // namespace

TryAnswer answer_to(const State& state, const Choice& tried, std::span<const Choice> solutions,
                    std::span<const Ground> reasons) {
    const Seat player = state.turn.to_move;
    const auto after = [&](const Choice& choice) {
        auto later = std::make_unique<State>(state);
        play(*later, choice);
        return later;
    };
    const auto with_try = after(tried);
    const auto with_best = after(solutions.front());
    const auto margin = [&](const State& later) { return margin_with(later, scores_if_ended(later), player); };
    const std::vector<Ground> grounds = grounds_for(state, tried);

    TryAnswer answer{.nearness = nearness_of(tried.move.laid(), solutions),
                     .drawback = drawback_among(grounds, reasons)};
    compare_with_idea(answer, reasons.front(), grounds);
    if (with_try->turn.step == Step::over && with_best->turn.step == Step::over) {
        answer.margin = {margin(*with_try), margin(*with_best)};
    } else if (with_try->turn.step == Step::tile && with_best->turn.step == Step::tile && !state.rules.solo) {
        const int points = state.scores[player];
        answer.threat = threat_against(state, *with_try, *with_best);
        answer.points = if_short(with_try->scores[player] - points, with_best->scores[player] - points);
        answer.meeples = if_short(with_try->meeples_in_hand(player), with_best->meeples_in_hand(player));
        answer.standing = if_short(margin(*with_try), margin(*with_best));
    }
    return answer;
}

}  // namespace bastide::ai
