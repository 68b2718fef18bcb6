#include "ui/quiz/question.hpp"

#include "record/turning.hpp"
#include "rules/survey.hpp"
#include "rules/turn.hpp"
#include "ui/words/language.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

bool has_shape_of_question(const Game& game) {
    const Record& record = game.record();
    if (!record.position) return false;
    if (record.moves.empty()) return true;
    if (record.position->figures.empty() || record.rules.solo) return false;
    return record.moves.front().kind == MoveKind::place && game.step() == Step::over &&
           std::ranges::count_if(record.moves, &Move::draws) == 1 && game.events(1).awards.empty();
}

bool suits_the_quiz(const QuizQuestion& question) {
    constexpr std::size_t most_players = 3, most_tiles = 40;
    const Record& record = question.game.record();
    return !record.position->figures.empty() && record.position->tiles.size() <= most_tiles && !record.rules.solo &&
           record.players.size() <= most_players && (question.has_last_turn() || question.game.step() == Step::tile) &&
           !question.awards.empty() && std::ranges::max(question.answer) <= most_points_in_quiz;
}

QuizQuestion answered(Game game) {
    QuizQuestion question{std::move(game)};
    if (!question.has_last_turn()) question.awards = awards_if_ended(question.game.state());
    for (std::size_t moment = 1; moment <= question.game.now(); ++moment) {
        if (question.awards.empty()) question.scored_at = moment;
        const std::vector<Award>& awards = question.game.events(moment).awards;
        question.awards.insert(question.awards.end(), awards.begin(), awards.end());
    }
    for (const Award& award : question.awards)
        for (const Payment& payment : award.payments) question.answer[payment.seat] += payment.sum.total();
    return question;
}

std::string without_layout(std::string_view json) {
    std::string line;
    for (bool is_quoted = false; char letter : json) {
        is_quoted ^= letter == '"';  // no text of a question has a quotation mark in it
        if (is_quoted || (letter != ' ' && letter != '\n')) line += letter;
    }
    return line;
}

ScoringTopic scoring_topic_of(const QuizQuestion& question) {
    if (!question.game.rules().expansions.empty()) return ScoringTopic::expansions;
    const SegmentKind kind = question.about();
    if (is_enclosure(kind)) return ScoringTopic::monasteries;
    return kind == SegmentKind::road   ? ScoringTopic::roads
           : kind == SegmentKind::city ? ScoringTopic::cities
                                       : ScoringTopic::fields;
}

}  // namespace

SegmentKind QuizQuestion::about() const {
    if (game.record().position->figures.empty()) return SegmentKind::road;
    return state().board.segment_of(state().board.node_at(subject())).kind;
}

State QuizQuestion::state_as_scored() const {
    if (!has_last_turn()) return state();
    return before_scoring(game.state(scored_at - 1), std::span(game.record().moves).subspan(scored_at - 1, 1));
}

std::optional<QuizQuestion> question_from(const Game& game) {
    if (!has_shape_of_question(game)) return std::nullopt;
    QuizQuestion question = answered(game);
    return suits_the_quiz(question) ? std::optional(std::move(question)) : std::nullopt;
}

std::optional<QuizQuestion> any_question_from(const Game& game) {
    const Record& record = game.record();
    Record bare{.rules = record.rules, .moves = record.moves, .position = record.position};
    for (const Player& player : record.players) bare.players.push_back({name_of(player.colour), player.colour});
    const auto opened = Game::open(std::move(bare));
    return opened && has_shape_of_question(*opened) ? std::optional(answered(*opened)) : std::nullopt;
}

Exercise exercise_of(const QuizQuestion& question) {
    // One question has one code, in whatever language it was first asked.
    const Speaking speaking(Language::english);
    Game game = question.game;
    for (std::size_t player = 0; player < game.players().size(); ++player) {
        const Colour colour = game.players()[player].colour;
        game.set_player(seat(player), {name_of(colour), colour});
    }
    return {.kind = Exercise::Kind::question,
            .code = without_layout(write_game(game)),
            .subject = scoring_topic_of(question)};
}

std::optional<QuizQuestion> question_in(const Exercise& exercise) {
    const auto game = read_game(exercise.code);
    if (!game || !has_shape_of_question(*game)) return std::nullopt;
    return any_question_from(disguised(*game, exercise.disguise.quarter_turns, exercise.disguise.colour_shift,
                                       [](Colour colour) { return name_of(colour); }));
}

std::string answer_of(const QuizQuestion& question) {
    std::vector<std::string> parts;
    for (std::size_t number = 0; const Player& player : question.players())
        parts.push_back(say("{name} {number}", {{"name", name_of(player)}, {"number", question.answer[number++]}}));
    return joined(parts);
}

}  // namespace bastide::ui
