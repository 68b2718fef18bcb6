#include "ui/app/aids.hpp"

#include "rules/one_for_each.hpp"

namespace bastide::ui {

Company company_of(const Game& game) {
    const auto people = std::ranges::count_if(game.players(), [](const Player& player) { return !player.computer; });
    return people > 1 && !game.rules().solo ? Company::several : Company::alone;
}

Preference<bool> switch_for(Aid aid, Company company) {
    constexpr auto names =
        one_for_each<Aid, const char*>({"forecast", "fields", "bag", "odds", "preview", "log", "hints"});
    const bool foretells = aid == Aid::forecast || aid == Aid::fields || aid == Aid::odds || aid == Aid::preview;
    return {std::string(company == Company::alone ? "aids.alone." : "aids.several.") + names[index(aid)],
            company == Company::alone || !foretells};
}

Preference<bool> as_at_the_table(const App& app, Company company) {
    const Preference<bool> for_both{"aids.as-at-the-table"};  // as 1.0.0 stored it
    return {company == Company::alone ? "aids.alone.as-at-the-table" : "aids.several.as-at-the-table",
            app.get(for_both)};
}

Set<Aid> aids_on(const App& app, Company company) {
    Set<Aid> on;
    if (app.get(as_at_the_table(app, company))) return on;
    for (Aid aid : all_aids)
        if (app.get(switch_for(aid, company))) on.add(aid);
    return on;
}

}  // namespace bastide::ui
