#include "ui/authoring/who_scores.hpp"

#include <map>

#include "record/text.hpp"
#include "rules/survey.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/authoring/table_lines.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui::authoring {
namespace {

constexpr auto scores_kind = LessonStep::Kind::ask;

template <class Number>
std::string for_each_player(std::span<const Player> players, const Number& number_of) {
    std::vector<std::string> parts;
    for (std::size_t number = 0; const Player& player : players)
        parts.push_back(say("{name} {number}", {{"name", name_of(player.colour)}, {"number", number_of(number++)}}));
    return on_one_line(joined(parts));
}

std::string answer_in_braces(std::span<const Player> players) {
    return for_each_player(players, [&](std::size_t number) {
        return '{' + std::string(spelling::colours[index(players[number].colour)]) + " final}";
    });
}

bool is_for_feature(const Award& award) {
    return award.source != Source::goods && award.source != Source::fairy && award.source != Source::title;
}

std::string with_aside(const std::string& text, const std::string& aside) { return text + " (" + aside + ')'; }

std::vector<std::string> sums_of(const Award& award, const QuizQuestion& question) {
    const Explanation told = explain(award, question.players(), question.game.rules());
    std::vector<Explanation::Line> sums = told.lines;
    std::erase_if(sums, [](const Explanation::Line& line) { return line.kind != Explanation::Kind::sum; });
    // The title of a feature names those whom it pays.
    const bool names_the_paid = sums.size() == 1 && is_for_feature(award) && award.fields.empty();
    std::vector<std::string> lines;
    lines.reserve(sums.size());
    for (const Explanation::Line& sum : sums)
        lines.push_back(
            labelled(names_the_paid ? told.title : with_aside(told.title, sum.label), equation(sum.text, sum.points)));
    return lines;
}

// "Red: 2 (Roads) + 5 (Cities) = 7"
std::vector<std::string> points_by_source(const QuizQuestion& question) {
    std::vector<std::string> lines;
    for (std::size_t number = 0; number < question.players().size(); ++number) {
        std::map<Source, int> points;
        for (const Award& award : question.awards)
            for (const Payment& payment : award.payments)
                if (payment.seat == seat(number) && payment.sum.total() > 0)
                    points[award.source] += payment.sum.total();
        std::string terms;
        for (const auto& [source, sum] : points)
            terms +=
                (terms.empty() ? "" : " + ") + with_aside(std::to_string(sum), name_of(source, question.game.rules()));
        if (points.size() > 1) terms = equation(terms, question.answer[number]);
        lines.push_back(labelled(name_of(question.players()[number]), points.empty() ? "0" : terms));
    }
    return lines;
}

std::string working_in_words(const QuizQuestion& question) {
    constexpr std::size_t fits_the_sheet = 400;
    std::vector<std::string> sums;
    for (const Award& award : question.awards) {
        const bool pays = std::ranges::any_of(award.payments, [](const Payment& one) { return one.sum.total() > 0; });
        for (std::string& sum : sums_of(award, question))
            if (pays || std::ranges::count(sums, sum) == 0) sums.push_back(std::move(sum));
    }
    if (sums.empty()) return say("No one scores anything here.");
    const std::string whole = as_sentences(sums);
    return code_points(whole) <= fits_the_sheet ? whole : as_sentences(points_by_source(question));
}

// Those who wait in the City could still be deployed, and the answer would then depend on where.
std::string scores_question(const State& state) {
    return state.waiting.empty() ? say("The game ends here. Who scores how much?")
                                 : say("The game ends here, and no meeple leaves the City. Who scores how much?");
}

// The feature that pays most.
std::string feature_to_show(const QuizQuestion& question) {
    std::optional<Spot> best;
    int most = -1;
    for (const Award& award : question.awards) {
        const Feature& held = award.fields.empty() ? award.feature : award.fields.front();
        const int points = award.payments.empty() ? 0 : award.payments.front().sum.total();
        if (!is_for_feature(award) || held.figures.empty() || points <= most) continue;
        best = held.figures.front().spot;
        most = points;
    }
    return best ? written_spot(*best, question.state().board).value_or("") : "";
}

std::vector<ScoresWording::Wrong> wrong_scores(const QuizQuestion& question) {
    std::vector<ScoresWording::Wrong> wrongs;
    std::vector<Scores> taken{question.answer};
    std::size_t cause = 0;
    const auto offer = [&](const Scores& scores, const auto& reply) {
        ++cause;
        if (std::ranges::min(scores) < 0 || std::ranges::count(taken, scores) > 0) return;
        taken.push_back(scores);
        const auto points = [&](std::size_t number) { return std::to_string(scores[number]); };
        wrongs.push_back({{for_each_player(question.players(), points), on_one_line(reply())}, cause});
    };
    for (std::size_t number = 0; number < miscount_kinds; ++number) {
        const auto miscount = static_cast<Miscount>(number);
        offer(answer_with(miscount, question), [=] { return guess_at(miscount); });
    }
    Scores passed_round = question.answer;
    std::rotate(passed_round.begin(), passed_round.begin() + 1, passed_round.begin() + std::ssize(question.players()));
    offer(passed_round, [] { return say("Look again at whose meeple stands where."); });
    const auto leader = static_cast<std::size_t>(std::ranges::max_element(question.answer) - question.answer.begin());
    for (int slip : {2, -1, 1, -2, 3, 4}) {
        Scores off = question.answer;
        off[leader] += slip;
        offer(off,
              [&] { return slip > 0 ? say("That is too many. Count again.") : say("That is too few. Count again."); });
    }
    return wrongs;
}

}  // namespace

const ScoresWording::Wrong* ScoresWording::wrong_called(const std::string& label) const {
    const auto found = std::ranges::find(wrongs, label, &Wrong::first);
    return found == wrongs.end() ? nullptr : &*found;
}

const ScoresWording::Wrong& ScoresWording::next_wrong(const Stanza& step) const {
    const std::vector<std::size_t> places = step.places("wrong");
    const auto found = std::ranges::find_if(wrongs, [&](const Wrong& wrong) {
        return std::ranges::none_of(places, [&](std::size_t place) {
            return WrongLine::in(step.at(place).value, scores_kind).first == wrong.first;
        });
    });
    return found == wrongs.end() ? wrongs.back() : *found;
}

std::optional<ScoresWording> scores_wording(const Game& table, Language language) {
    const Speaking speaking(language);
    Record bare{.rules = table.rules(), .position = table.position()};
    for (const Player& player : table.players()) bare.players.push_back({name_of(player.colour), player.colour});
    const auto game = Game::open(std::move(bare));
    if (table.step() != Step::tile || !game || game->step() != Step::tile) return std::nullopt;
    QuizQuestion question{.game = *game, .awards = awards_if_ended(game->state())};
    for (const Award& award : question.awards)
        for (const Payment& payment : award.payments) question.answer[payment.seat] += payment.sum.total();
    return ScoresWording{.language = language,
                         .text = on_one_line(scores_question(question.state())),
                         .answer = answer_in_braces(question.players()),
                         .done = on_one_line(working_in_words(question)),
                         .shown = feature_to_show(question),
                         .wrongs = wrong_scores(question),
                         .pays_anyone = !question.awards.empty()};
}

std::optional<ScoresWording> scores_wording_of(const Stanza& step, const Game& table) {
    const std::string answer = step.value("answer");
    if (!step.place("ask") || step.place("play") || step.place("solution") ||
        answer.find(" final}") == std::string::npos)
        return std::nullopt;
    const auto is_in = [&](Language language) {
        const Speaking speaking(language);
        return answer == answer_in_braces(table.players());
    };
    if (is_in(spoken())) return scores_wording(table, spoken());
    const auto language = std::ranges::find_if(all_languages, is_in);
    return language == all_languages.end() ? std::nullopt : scores_wording(table, *language);
}

Stanza scores_step(const ScoresWording& wording) {
    Stanza step = stanza_headed("ask", wording.text);
    step.put("answer", wording.answer);
    for (std::size_t number = 0; number < most_wrong_answers; ++number)
        step.add("wrong", wording.wrongs.at(number).value());
    step.put("done", wording.done);
    step.put("show", wording.shown);
    return step;
}

void reword_scores(Stanza& step, const ScoresWording& was, const ScoresWording& now) {
    if (step.value("ask") == was.text) step.put("ask", now.text);
    step.put("answer", now.answer);
    if (step.value("done") == was.done) step.put("done", now.done);

    struct Stale {
        std::size_t place;
        std::size_t cause;
        std::string own_reply;
    };
    std::vector<Stale> stale;
    Stanza taken = step;
    for (std::size_t place : step.places("wrong")) {
        const WrongLine line = WrongLine::in(step.at(place).value, scores_kind);
        const ScoresWording::Wrong* ours = was.wrong_called(line.first);
        if (ours == nullptr) continue;
        stale.push_back({place, ours->cause, line.reply == ours->reply ? "" : line.reply});
        taken.lines[place] = Line();
    }
    const auto renew = [&](const Stale& line, const ScoresWording::Wrong& wrong) {
        step.rewrite(line.place, WrongLine{wrong.first, line.own_reply.empty() ? wrong.reply : line.own_reply}.value());
        taken.lines[line.place] = step.lines[line.place];
    };
    // A teacher's reply stays with its slip for as long as the table has room for that.
    for (const Stale& line : stale) {
        const auto same = std::ranges::find(now.wrongs, line.cause, &ScoresWording::Wrong::cause);
        if (!line.own_reply.empty() && same != now.wrongs.end()) renew(line, *same);
    }
    for (const Stale& line : stale)
        if (!taken.lines[line.place].said) renew(line, now.next_wrong(taken));
}

}  // namespace bastide::ui::authoring
