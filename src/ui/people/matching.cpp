#include "ui/people/matching.hpp"

#include "ui/people/evening.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Against the weakest computer that was not their partner.
std::optional<Suggestion> suggestion_after(const Digest& game, const Digest::Entrant& person) {
    const Digest::Entrant* rival = nullptr;
    for (const Digest::Entrant& entrant : game.entrants)
        if (entrant.computer && entrant.side != person.side &&
            (rival == nullptr ||
             std::pair(rung_of(*entrant.computer), entrant.place) < std::pair(rung_of(*rival->computer), rival->place)))
            rival = &entrant;
    if (rival == nullptr) return std::nullopt;
    const std::size_t rung = rung_of(*rival->computer);
    const std::initializer_list<Named> names{{"level", name_of(ladder[rung])}};
    if (person.place < rival->place)
        return Suggestion{ladder[std::min(rung + 1, ladder.size() - 1)],
                          say("Last game: a win against {level}.", names)};
    if (person.place > rival->place)
        return Suggestion{ladder[std::max<std::size_t>(rung, 1) - 1], say("Last game: a loss against {level}.", names)};
    return Suggestion{ladder[rung], say("Last game: a tie with {level}.", names)};
}

}  // namespace

Suggestion suggestion_for(const App& app, const Standings* standings, std::span<const Player> players) {
    if (standings == nullptr) return {};
    std::vector<std::string> present;
    for (const Player& player : players)
        if (!player.computer) present.push_back(sitter_key(app, player));
    for (const PastGame* game : standings->games()) {
        const std::vector<Digest::Entrant>& entrants = game->digest->entrants;
        if (std::ranges::none_of(entrants, [](const Digest::Entrant& entrant) { return entrant.computer.has_value(); }))
            continue;
        const Digest::Entrant* best = nullptr;
        for (const Digest::Entrant& entrant : entrants)
            if (!entrant.computer && (best == nullptr || entrant.place < best->place) &&
                std::ranges::count(present, sitter_key(app, {entrant.name, entrant.colour})) > 0)
                best = &entrant;
        if (best == nullptr) continue;
        if (const auto suggestion = suggestion_after(*game->digest, *best)) return *suggestion;
    }
    return {};
}

}  // namespace bastide::ui
