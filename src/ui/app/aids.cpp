#include "ui/app/aids.hpp"

namespace bastide::ui {

Company company_of(std::span<const Player> players) {
    const auto people = std::ranges::count_if(players, [](const Player& player) { return !player.computer; });
    return people > 1 ? Company::several : Company::alone;
}

Preference<bool> switch_for(Aid aid, Company company) {
    constexpr std::array<const char*, all_aids.size()> names{"forecast", "fields", "bag",  "odds",
                                                             "preview",  "log",    "hints"};
    const bool foretells = aid == Aid::forecast || aid == Aid::fields || aid == Aid::odds || aid == Aid::preview;
    return {std::string(company == Company::alone ? "aids.alone." : "aids.several.") + names[index(aid)],
            company == Company::alone || !foretells};
}

Preference<bool> as_at_the_table(const App& app, Company company) {
    const Preference<bool> for_both{"aids.as-at-the-table"};  // as 1.0.0 stored it
    return {company == Company::alone ? "aids.alone.as-at-the-table" : "aids.several.as-at-the-table",
            app.get(for_both)};
}

bool is_as_at_the_table(const App& app, std::span<const Player> players) {
    return app.get(as_at_the_table(app, company_of(players)));
}

Set<Aid> aids_on(const App& app, std::span<const Player> players) {
    Set<Aid> on;
    if (is_as_at_the_table(app, players)) return on;
    for (Aid aid : all_aids)
        if (app.get(switch_for(aid, company_of(players)))) on.add(aid);
    return on;
}

}  // namespace bastide::ui
