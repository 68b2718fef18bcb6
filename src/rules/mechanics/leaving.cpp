#include "rules/mechanics/leaving.hpp"

#include "rules/figures.hpp"

namespace bastide::leaving {

std::optional<Objection> objection(const State& state, Seat leaver) {
    if (state.rules.solo) return Objection::solo_seats_stay;
    if (index(leaver) >= state.players || state.departed.has(leaver)) return Objection::not_playing;
    if (state.departed.size() + 1 == state.players) return Objection::last_player;
    if (state.turn.begun) return Objection::not_between_turns;
    return std::nullopt;
}

[[gnu::noinline]] void leave(State& state, Seat leaver, Events* events) {
    send_home_all(state, Homecoming::Cause::owner_left, events,
                  [&](const PlacedFigure& figure) { return figure.owner == leaver; });
    for (std::size_t waiting = state.waiting.size(); waiting-- > 0;)
        if (state.waiting[waiting].owner == leaver) take_from_city(state, waiting);
    for (TitleHolder& title : state.titles)
        if (title.holder == leaver) title.holder.reset();
    state.goods[leaver] = {};
    state.departed.add(leaver);
    if (state.turn.owner != leaver) return;
    state.turn = Turn::of(state.next_after(leaver));
}

}  // namespace bastide::leaving
