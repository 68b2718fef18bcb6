#include "ui/app/aids.hpp"

#include "rules/one_for_each.hpp"

namespace bastide::ui {

Company company_of(const Game& game) {
    const auto people = std::ranges::count_if(game.players(), [](const Player& player) { return !player.computer; });
    return people > 1 && !game.rules().solo ? Company::several : Company::alone;
}

bool is_match_in_play(const Game& game) { return game.terms().kind == GameKind::match && game.step() != Step::over; }

Preference<bool> switch_for(Aid aid, Company company) {
    constexpr auto names =
        one_for_each<Aid, const char*>({"forecast", "fields", "bag", "odds", "preview", "log", "hints"});
    const bool foretells = aid == Aid::forecast || aid == Aid::fields || aid == Aid::odds || aid == Aid::preview;
    return {std::string(company == Company::alone ? "aids.alone." : "aids.several.") + names[index(aid)],
            company == Company::alone || !foretells};
}

Set<Aid> aids_on(const App& app, Company company) {
    Set<Aid> on;
    for (Aid aid : all_aids)
        if (app.get(switch_for(aid, company))) on.add(aid);
    return on;
}

}  // namespace bastide::ui
