#include "ui/app/summary.hpp"

#include "record/text.hpp"
#include "rules/state.hpp"
#include "rules/survey.hpp"
#include "ui/app/solo.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

bool is_bare_position(const Record& record) { return record.position && record.moves.empty() && record.redo.empty(); }

std::string title_of(const Game& game) {
    if (!trimmed(game.record().title).empty()) return plain_text(game.record().title);
    if (const auto day = day_of_deal(game)) return say("Daily deal, {date}", {{"date", day_words(*day)}});
    if (game.rules().solo) return say("Solo game");
    std::vector<std::string> names;
    for (const Player& player : game.players()) names.push_back(name_of(player));
    constexpr std::size_t longest_list = 34;
    std::string all = listed(names);
    if (names.size() == 1 || code_points(all) <= longest_list) return all;
    return say_count("{name} and {count} other", "{name} and {count} others", std::ssize(names) - 1,
                     {{"name", names.front()}});
}

Document document_of(const Game& game) { return {title_of(game), write_game(game)}; }

std::string progress_of(const Game& game) {
    if (is_bare_position(game.record())) return say("A workbench position");
    if (game.step() == Step::over && game.rules().solo)
        return say("Result: {result}", {{"result", solo_result(game.scores())}});
    if (game.step() == Step::over) return say_as("of a game", "Finished");
    return say_count("{count} tile to go", "{count} tiles to go",
                     tiles_to_come(game.state()) - (game.tile_in_hand() ? 1 : 0));
}

}  // namespace bastide::ui
