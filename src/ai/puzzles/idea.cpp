#include "ai/puzzles/idea.hpp"

#include "ai/puzzles/motives.hpp"

namespace bastide::ai {
namespace {

constexpr float least_motive = 1.5F;  // one that is lighter explains nothing
constexpr float strong_motive = 4;    // it is the point, whatever the other move gets wrong
constexpr int few_copies = 2;

struct TurnFacts {
    TurnFacts(const State& state, const Choice& choice)
        : grounds(grounds_for(state, choice)), motives(motives_of(state, choice, grounds)) {}

    const Ground* find(Ground::Kind kind) const {
        const auto found = std::ranges::find(grounds, kind, &Ground::kind);
        return found == grounds.end() ? nullptr : &*found;
    }

    std::vector<Ground> grounds;
    std::vector<Motive> motives;
};

Idea idea_from(const Motive& motive, std::vector<Ground> grounds) {
    const auto is_told = [&](const Ground& ground) {
        const Ground& told = motive.ground;
        return ground.kind == told.kind && ground.feature == told.feature && ground.points == told.points &&
               ground.count == told.count && ground.rivals == told.rivals;
    };
    if (const auto told = std::ranges::find_if(grounds, is_told); told != grounds.end()) grounds.erase(told);
    grounds.insert(grounds.begin(), motive.ground);
    return {motive.theme.value(), motive.feature, std::move(grounds)};
}

bool is_for_end(const Motive& motive) {
    return motive.ground.kind == Ground::Kind::claims_for_end || motive.ground.kind == Ground::Kind::extends_for_end;
}

bool is_far_scarcer(int copies, int others) { return copies <= few_copies && others >= 2 * copies + 2; }

// Both build on one feature, and the other move leaves it a gap that few or none of the tiles left would fill. That
// one gap is easier than two takes no counting.
std::optional<Motive> better_odds(const State& state, const TurnFacts& best, const TurnFacts& instead) {
    for (Motive built : best.motives) {
        if (built.gaps == 0 || is_for_end(built)) continue;
        const auto is_worse = [&](const Motive& other) {
            if (other.gaps == 0 || !have_one_subject(state, built, other)) return false;
            if (is_for_end(other)) return true;
            return is_far_scarcer(other.fitting, built.fitting) ||
                   (other.gaps == 1 && is_far_scarcer(other.finishing, built.finishing));
        };
        if (std::ranges::none_of(instead.motives, is_worse)) continue;
        built.theme = Theme::counting;
        if (built.finishing > 0)
            built.ground = {Ground::Kind::nears_finish, built.ground.feature, {}, 0, built.finishing};
        return built;
    }
    return std::nullopt;
}

// The other move leaves a meeple on the table, for want of which the player would miss better things.
std::optional<Motive> meeple_kept(const State& state, const TurnFacts& best, const Choice& instead) {
    const Ground* kept = best.find(Ground::Kind::keeps_followers);
    if (kept == nullptr) return std::nullopt;
    State after = state;
    play(after, instead);
    const Seat player = state.turn.to_move;
    if (after.meeples_in_hand(player) >= state.meeples_in_hand(player)) return std::nullopt;
    const bool is_farmer = instead.then->segment.kind == SegmentKind::field;
    const Theme theme = is_farmer && !is_short_of_meeples(state) ? Theme::farming : Theme::keeping_meeples;
    return Motive{*kept, theme, best.motives.empty() ? std::nullopt : best.motives.front().feature};
}

}  // namespace

std::optional<Idea> idea_of(const State& state, const Choice& best, const std::optional<Choice>& instead) {
    if (state.rules.solo || !best.then) return std::nullopt;
    const TurnFacts facts(state, best);
    const auto other = instead && instead->then ? std::optional(TurnFacts(state, *instead)) : std::nullopt;

    std::vector<Motive> telling = facts.motives;
    std::erase_if(telling, [&](const Motive& motive) {
        return motive.weight < least_motive || (other && is_matched(state, motive, other->motives));
    });
    const bool has_a_point = !telling.empty() && (telling.front().theme || telling.front().gaps == 0);
    if (other && !(has_a_point && telling.front().weight >= strong_motive)) {
        if (const auto odds = better_odds(state, facts, *other)) return idea_from(*odds, facts.grounds);
        if (const auto kept = meeple_kept(state, facts, *instead); kept && telling.empty())
            return idea_from(*kept, facts.grounds);
    }
    // Plain building goes with many a theme, and hides it only if it matters far more.
    for (const Motive& motive : telling)
        if (motive.theme && 2 * motive.weight > telling.front().weight) return idea_from(motive, facts.grounds);
    return std::nullopt;
}

}  // namespace bastide::ai
