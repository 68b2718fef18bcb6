#include "ui/slides/beats.hpp"

#include "record/score_sheet.hpp"
#include "record/text.hpp"
#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

// Parted after a sentence if it can be, or else after a word.
std::vector<std::string> slide_passages(std::string_view text) {
    constexpr std::size_t most_bytes = 340;
    std::vector<std::string> passages;
    while (text.size() > most_bytes) {
        std::size_t end = text.rfind(". ", most_bytes);
        end = end != std::string_view::npos && end > most_bytes / 3 ? end + 1 : text.rfind(' ', most_bytes);
        if (end == std::string_view::npos) break;
        passages.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    passages.emplace_back(text);
    return passages;
}

void add_award(Slide& slide, const std::shared_ptr<const Tableau>& table, const Award& award, bool asks_first) {
    const std::size_t first = slide.beats.size();
    add_card(slide, spotlight_on(*table, award), asks_first);
    for (Beat& beat : std::span(slide.beats).subspan(first)) beat.table = table;
    if (std::optional<Scores>& scores = slide.beats.back().scores)
        for (const Payment& payment : award.payments) (*scores)[payment.seat] += payment.sum.total();
}

std::string final_verdict(const State& state, std::span<const Player> players) {
    if (!state.rules.solo) return winners_line(winners_of(state), players, std::ranges::max(state.scores));
    return say_count("The result is the lowest total: {count} point.",
                     "The result is the lowest total: {count} points.", solo_result(state.scores));
}

}  // namespace

Beat& add_beat(Slide& slide) {
    const Beat& last = slide.beats.back();
    Beat next{.table = last.table, .stars = last.stars, .newest = last.newest, .scores = last.scores};
    return slide.beats.emplace_back(std::move(next));
}

void add_card(Slide& slide, Spotlight card, bool asks_first) {
    const auto shared = std::make_shared<const Spotlight>(std::move(card));
    const std::size_t all = shared->explanation.lines.size();
    for (std::size_t lines = asks_first || all == 0 ? 0 : 1; lines <= all; ++lines) {
        Beat& beat = add_beat(slide);
        beat.card = shared;
        beat.lines = lines;
    }
}

void add_remark(Slide& slide, const std::string& text) {
    std::vector<const Spotlight*> cards;
    for (const Beat& beat : slide.beats)
        if (beat.card && beat.lines == beat.card->explanation.lines.size()) cards.push_back(beat.card.get());
    std::shared_ptr<Spotlight> sums;
    if (cards.size() == 1) {
        sums = std::make_shared<Spotlight>(*cards.front());
        std::vector<Explanation::Line>& lines = sums->explanation.lines;
        std::erase_if(lines, [](const Explanation::Line& line) { return line.kind != Explanation::Kind::sum; });
        if (lines.size() == 1) {
            const std::string told = labelled(sums->explanation.title, equation(lines[0].text, lines[0].points));
            if (plain_text(text) == plain_text(as_sentences({told}))) return;
        }
        std::erase_if(lines, [&](const Explanation::Line& line) { return spells_out(text, line.text, line.points); });
    }
    for (std::string& passage : slide_passages(text)) {
        Beat& beat = add_beat(slide);
        beat.remark = std::move(passage);
        beat.card = sums;
        if (sums) beat.lines = sums->explanation.lines.size();
    }
}

std::vector<Award> add_awards(Slide& slide, const Game& game, std::size_t from, std::size_t to) {
    std::vector<Award> told;
    for (std::size_t moment = from + 1; moment <= to; ++moment) {
        const Move move = game.record().moves[moment - 1];
        std::shared_ptr<const Tableau> table;
        for (const Award& award : game.events(moment).awards) {
            if (award.occasion == Occasion::game_ended && move.kind != MoveKind::end) continue;
            // Whoever is being paid still stands in the feature.
            if (!table)
                table = std::make_shared<const Tableau>(move.kind == MoveKind::end || move.kind == MoveKind::recall
                                                            ? game.state(moment - 1)
                                                            : before_scoring(game.state(moment - 1), {&move, 1}),
                                                        game.players());
            add_award(slide, table, award, false);
            told.push_back(award);
        }
    }
    return told;
}

Slide final_scoring_slide(const Game& game, std::size_t moment) {
    const State& state = game.state(moment);
    const auto table = std::make_shared<const Tableau>(state, game.players());
    Slide slide{.words = say("Final scoring")};
    slide.beats.push_back({.table = table, .scores = scores_before_final(game, moment)});
    const std::vector<Award> awards = awards_if_ended(state);
    slide.beats.back().remark = awards.empty() ? say("No meeple is left on the table, so the scores stand as they are.")
                                               : say("Whatever still has someone in it is scored now, one at a time.");
    for (const Award& award : awards) add_award(slide, table, award, true);
    Beat& result = add_beat(slide);
    result.remark = final_verdict(state, game.players());
    if (!state.rules.solo) result.winners = winners_of(state);
    return slide;
}

Slide cover_slide(std::string words, std::string remark, std::span<const Player> players, const State& state) {
    Slide slide{.words = std::move(words), .is_cover = true};
    slide.beats.push_back({.table = std::make_shared<const Tableau>(state, players), .remark = std::move(remark)});
    return slide;
}

}  // namespace bastide::ui
