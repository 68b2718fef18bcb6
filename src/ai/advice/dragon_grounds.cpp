#include "ai/advice/dragon_grounds.hpp"

#include <limits>

#include "ai/advice/lookout.hpp"

namespace bastide::ai {
namespace {

std::vector<Ground> meals_at(const State& state, Cell cell) {
    std::vector<Ground> meals;
    int own = 0;
    Events events;
    bastide::before_scoring(state, std::array{Move::dragon(cell)}, &events);
    for (const auto& [figure, cause] : events.homecomings) {
        if (cause != Homecoming::Cause::eaten) continue;
        if (figure.owner == state.turn.to_move)
            ++own;
        else if (const SegmentName name = state.board.segment_of(state.board.node_at(figure.spot)).name;
                 is_follower(figure.kind))
            meals.push_back({.kind = Ground::Kind::eats,
                             .feature = name.kind,
                             .rivals = {figure.owner},
                             .is_shrine = name.is_shrine});
        else
            meals.push_back(
                {.kind = figure.kind == FigureKind::pig ? Ground::Kind::eats_pig : Ground::Kind::eats_builder,
                 .rivals = {figure.owner}});
    }
    if (own > 0) meals.push_back({.kind = Ground::Kind::eats_own, .count = own});
    return meals;
}

int steps_to_follower(const State& state, Seat owner) {
    int steps = std::numeric_limits<int>::max();
    for (const PlacedFigure& figure : state.figures)
        if (figure.owner == owner && is_follower(figure.kind))
            steps = std::min(steps, steps_between(*state.dragon, state.board.tile_of(figure.node).cell));
    return steps;
}

// The rival with the nearest follower that the step brings nearer, and that the walk can reach.
std::optional<Seat> rival_approached(const State& before, const State& after) {
    std::optional<Seat> rival;
    int nearest = std::numeric_limits<int>::max();
    for (std::size_t number = 0; number < before.players; ++number) {
        if (seat(number) == before.turn.to_move) continue;
        for (const PlacedFigure& figure : followers_in_reach(after, seat(number))) {
            const Cell cell = after.board.tile_of(figure.node).cell;
            const int steps = steps_between(*after.dragon, cell);
            if (steps >= std::min(nearest, steps_between(*before.dragon, cell))) continue;
            nearest = steps;
            rival = figure.owner;
        }
    }
    return rival;
}

}  // namespace

std::vector<Ground> grounds_for_step(const State& state, Move step) {
    using enum Ground::Kind;
    const Seat player = state.turn.to_move;
    State after = state;
    play(after, step);

    std::vector<Ground> grounds = meals_at(state, step.cell);
    const bool eats_nothing = grounds.empty();
    const bool loses_none = std::ranges::count(grounds, eats_own, &Ground::kind) == 0;
    const auto threatened = static_cast<int>(followers_in_reach(after, player).size());
    if (loses_none && threatened == 0 && !followers_in_reach(state, player).empty()) grounds.push_back({dragon_spares});
    if (loses_none && threatened > 0 && steps_to_follower(after, player) > steps_to_follower(state, player))
        grounds.push_back({dragon_leaves});
    if (const auto rival = rival_approached(state, after))
        grounds.push_back({.kind = dragon_nears, .rivals = {*rival}});

    if (moves_open(state).size() == 1) grounds.push_back({dragon_forced});
    if (eats_nothing && grounds.empty()) grounds.push_back({dragon_fasts});
    if (threatened > 0) grounds.push_back({.kind = dragon_threatens, .count = threatened});
    return grounds;
}

std::vector<PlacedFigure> followers_in_reach(const State& state, Seat owner) {
    const std::set<Cell> reach = dragon_reach(state);
    std::vector<PlacedFigure> followers;
    for (const PlacedFigure& figure : state.figures) {
        const bool is_in_reach = reach.contains(state.board.tile_of(figure.node).cell);
        if (is_in_reach && figure.owner == owner && is_follower(figure.kind)) followers.push_back(figure);
    }
    return followers;
}

}  // namespace bastide::ai
