#include "ui/final/commentary.hpp"

#include "record/score_sheet.hpp"
#include "rules/state.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string progress_words(const Act& act, std::size_t awards) {
    if (act.size() > 1)
        return say("{first} to {last} of {count}", {{"first", act.first + 1}, {"last", act.last}, {"count", awards}});
    return act.size() > 0 ? say("{step} of {count}", {{"step", act.last}, {"count", awards}}) : "";
}

Explanation final_introduction(const State& state, std::span<const Award> awards, bool is_playing) {
    Explanation text{say("The game has ended")};
    const auto add = [&](bool applies, const char* line) {
        if (applies) text.lines.push_back({.text = say(line)});
    };
    const bool pays = !awards.empty();
    add(state.turn.is_last, sentence("A colour had no meeple left for its tile."));
    add(!pays, sentence("No meeple is left on the table, so the scores stand as they are."));
    add(pays && !is_playing, sentence("Whatever still has someone in it is scored now, one at a time."));
    add(pays && !is_playing, sentence("An unfinished city pays less than a finished one would."));
    add(pays && state.rules.solo, sentence("Every colour is paid now, last or not."));
    add(std::ranges::count(awards, Source::title, &Award::source) > 0, sentence("Each title pays whoever holds it."));
    add(state.count == Quarter::market && std::ranges::count(state.waiting, Quarter::market, &Waiting::quarter) > 0,
        sentence("The Count stands in the market, so nobody may leave it."));
    add(!state.waiting.empty(), sentence("Meeples who still wait in the City score nothing."));
    add(pays && state.rules.farmers, sentence("The fields come last."));
    return text;
}

View final_caption(const std::string& title, std::span<const Award> awards, std::span<const Player> players) {
    Views lines{paragraph(title, type::section, palette::title, Align::centre)};
    Set<Seat> paid;
    for (const Award& award : awards)
        for (const Payment& payment : award.payments) paid.add(payment.seat);
    const Scores gains = with_awards({}, awards);
    for (std::size_t player = 0; player < players.size(); ++player)
        if (paid.has(seat(player)))
            lines.push_back(row({player_view(players[player], type::body, 22),
                                 label("+" + std::to_string(gains[player]), type::score, palette::title)}));
    return column(std::move(lines), 6);
}

}  // namespace bastide::ui
