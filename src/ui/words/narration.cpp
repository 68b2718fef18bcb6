// A whole game, told for the terminal.
#include <fmt/format.h>

#include "record/score_sheet.hpp"
#include "record/text.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

std::string told_award(const Game& game, const Award& award, std::span<const Award> scoring) {
    const std::vector<std::string> lines = as_text(explain(award, game.players(), game.rules(), scoring));
    std::string text = "  " + headline(award, game.players()) + "\n";
    for (const std::string& line : std::span(lines).subspan(1)) text += "    " + line + "\n";
    return text;
}

std::string told_awards(const Game& game, std::size_t moment) {
    std::string during;
    std::string at_end;
    const std::vector<Award>& awards = game.events(moment).awards;
    for (const Award& award : awards)
        (award.occasion == Occasion::game_ended ? at_end : during) += told_award(game, award, awards);
    std::string text;
    if (!during.empty()) {
        const std::string move = write_move(game.record().moves.at(moment - 1));
        text = "\n" + say("Move {number}, {move}", {{"number", moment}, {"move", move}}) + "\n" + during;
    }
    return at_end.empty() ? text : text + "\n" + say("Final scoring") + "\n" + at_end;
}

// A row for each player. The name comes last, so that no script's width can upset the columns.
std::string told_totals(const Game& game, const ScoreSheet& sheet) {
    std::vector<std::pair<std::string, Scores>> columns;
    if (sheet.at_start != Scores{}) columns.emplace_back(say("At the start"), sheet.at_start);
    for (Source source : all_sources)
        if (can_pay(game.rules(), source))
            columns.emplace_back(name_of(source, game.rules()), sheet.by_source[index(source)]);
    columns.emplace_back(say("Total"), game.scores());

    std::string text;
    for (const auto& [heading, points] : columns) text += "  " + heading;
    for (std::size_t player = 0; player < game.players().size(); ++player) {
        text += '\n';
        for (const auto& [heading, points] : columns)
            text += fmt::format("  {:>{}}", points[player], code_points(heading).value_or(0));
        text += "  " + name_of(game.players()[player]);
    }
    return text + '\n';
}

std::string told_result(const Game& game, const ScoreSheet& sheet) {
    if (game.step() != Step::over) return say("The game is not over, so there is no final scoring yet.");
    if (game.rules().solo)
        return say_count("The result is the lowest total: {count} point.",
                         "The result is the lowest total: {count} points.", solo_result(game.scores()));
    if (game.terms().kind == GameKind::match || !game.terms().teams.empty()) return outcome_words(game);
    const int best = std::ranges::max(game.scores());
    const std::initializer_list<Named> names{{"names", names_of(sheet.winners, game.players())}};
    if (game.players().size() == 1)
        return say_count("{names} finishes with {count} point.", "{names} finishes with {count} points.", best, names);
    return winners_line(sheet.winners, game.players(), best);
}

}  // namespace

std::string narrate(const Game& game) {
    std::vector<std::string> names;
    for (const Player& player : game.players()) names.push_back(name_of(player));
    std::string text = listed(names) + "\n" + summary_of(game.rules()) + "\n";
    for (std::size_t moment = 0; moment <= game.now(); ++moment) text += told_awards(game, moment);
    const ScoreSheet sheet = score_sheet(game);
    return text + "\n" + told_totals(game, sheet) + "\n" + told_result(game, sheet) + "\n";
}

}  // namespace bastide::ui
