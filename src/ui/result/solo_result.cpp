#include "ui/result/solo_result.hpp"

#include "record/text.hpp"
#include "rules/survey.hpp"
#include "ui/app/solo.hpp"
#include "ui/result/milestones.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string line_to_share(const Game& game) {
    std::vector<std::string> totals(solo_seats);
    for (std::size_t number = 0; number < solo_seats; ++number) totals[number] = std::to_string(game.scores()[number]);
    const std::optional<LocalTime> day = day_of_deal(game);
    std::string line =
        say(day ? sentence("Bastide, daily deal of {date}: {result} ({totals}).")
                : sentence("Bastide, solo: {result} ({totals})."),
            {{"date", day ? day_words(*day) : ""}, {"result", solo_result(game.scores())}, {"totals", joined(totals)}});
    if (game.record().position) line += ' ' + say("It began from a position.");
    if (computer_took_part(game)) line += ' ' + say("The computer made moves.");
    if (!game.record().take_backs.empty()) line += ' ' + say("A turn was taken back.");
    return line;
}

}  // namespace

std::string solo_heading(const Game& game, int best, bool is_fresh) {
    const int result = solo_result(game.scores());
    const std::initializer_list<Named> facts{{"result", result}, {"best", best}};
    if (!counts_for_best(game)) return say("The result is {result}. This game sets no personal best.", facts);
    if (result <= best) return say("Your result is {result}. Your best is {best}.", facts);
    return say(
        is_fresh ? sentence("Your result is {result}: a new personal best!") : sentence("The result is {result}."),
        facts);
}

View solo_result_line(const Game& game) {
    const std::string line = line_to_share(game);
    const auto copy = [line](App& app) {
        app.ask(CopyText{plain_text(line)});
        app.notify(say("The result is copied."));
    };
    return row({paragraph(line, type::aside, palette::title, Align::right).middle().grows(),
                button("copy result", say("Copy the result"), copy, {.font = type::note}).high(36).middle()},
               14);
}

}  // namespace bastide::ui
