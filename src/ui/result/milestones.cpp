#include "ui/result/milestones.hpp"

#include <fmt/core.h>

#include "record/credit.hpp"
#include "rules/spelling.hpp"
#include "rules/survey.hpp"
#include "ui/app/solo.hpp"
#include "ui/learn/course.hpp"
#include "ui/progress/learner.hpp"

namespace bastide::ui {
namespace {

const Preference<int> games_without_farmers{"finished.without-farmers", 0};
const Preference<std::string> last_game_counted{"finished.last", ""};
const Preference<bool> has_farmed{"finished.with-farmers", false};

// The deal and the opening tell one game from another, however often its end is undone and played again.
std::string fingerprint_of(const Game& game) {
    constexpr std::size_t opening = 8;
    std::string text = std::to_string(game.record().seed);
    for (Move move : std::span(game.record().moves).first(std::min(opening, game.now())))
        text += ';' + write_move(move);
    return text;
}

bool person_took_part(const Game& game) {
    for (std::size_t number = 0; number < game.players().size(); ++number) {
        const Credit credit = credit_for(game, seat(number));
        if (credit.person > 0 || (credit.computer == 0 && !game.players()[number].computer)) return true;
    }
    return false;
}

}  // namespace

Preference<int> personal_best(const Rules& rules) {
    std::string name =
        fmt::format("best.edition-{}.{}.{}", index(rules.edition), rules.farmers ? "farmers" : "no-farmers",
                    spelling::unplaceable[index(rules.unplaceable)]);
    for (Expansion expansion : all_expansions)
        if (rules.has(expansion)) name += fmt::format(".{}", spelling::expansions[index(expansion)]);
    if (rules.spare_start_tile) name += ".spare-start-tile";
    if (rules.solo) name += ".solo";
    return {name, 0};
}

Preference<int> daily_best(std::uint32_t seed) { return {fmt::format("best.daily.{}", seed), 0}; }

bool computer_took_part(const Game& game) {
    for (std::size_t number = 0; number < game.players().size(); ++number)
        if (credit_for(game, seat(number)).computer > 0) return true;
    return false;
}

bool counts_for_best(const Game& game) {
    if (game.terms().tile_limit || game.terms().kind == GameKind::beside_the_box ||
        game.players().front().head_start > 0)
        return false;
    return (game.rules().solo ? game.record().take_backs.empty() : game.players().size() == 1) &&
           person_took_part(game) && !computer_took_part(game) && !game.record().position;
}

void note_finished(App& app, const Game& game) {
    if (game.record().position || !person_took_part(game)) return;
    if (counts_for_best(game)) {
        const int points = game.rules().solo ? solo_result(game.scores()) : game.scores()[0];
        app.set(personal_best(game.rules()), points, true);
        if (day_of_deal(game)) app.set(daily_best(game.record().seed), points, true);
    }
    if (game.rules().solo) return;  // it has no farmers to be ready for
    if (game.rules().farmers) return app.set(has_farmed, true);
    const std::string fingerprint = fingerprint_of(game);
    if (fingerprint == app.get(last_game_counted)) return;
    app.set(last_game_counted, fingerprint);
    app.set(games_without_farmers, std::clamp(app.get(games_without_farmers), 0, 1) + 1, true);
}

bool offers_farmers(const App& app) {
    return app.get(games_without_farmers) >= 2 && !app.get(has_farmed) && !has_done_lesson(app, "farmers");
}

void open_farmers_lesson(App& app) { app.push(lesson_screen(lesson_called("farmers"))); }

}  // namespace bastide::ui
