// A step or a question as the pupil gets it.
#include "ui/worksheet/sheet_item.hpp"

#include <sstream>

#include "record/text.hpp"
#include "rules/odds.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/learn/task_answers.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

using PassageKind = SheetItem::Passage::Kind;

std::string points_so_far(const State& state, std::span<const Player> players) {
    if (state.scores == Scores{}) return "";
    std::vector<std::string> parts;
    for (std::size_t player = 0; player < players.size(); ++player)
        parts.push_back(say("{name} {number}", {{"name", name_of(players[player])}, {"number", state.scores[player]}}));
    return labelled(say("Points so far"), joined(parts));
}

// "Your city" is that of whoever does the first task.
std::optional<Player> learner_of(const Lesson& lesson) {
    const auto task = std::ranges::find(lesson.steps, LessonStep::Kind::task, &LessonStep::kind);
    if (task == lesson.steps.end()) return std::nullopt;
    const Game& table = lesson.tables[task->table];
    return table.player(table.state(task->waits).turn.to_move);
}

bool says_who_pupil_is(const LessonStep& step, const Player& player) {
    std::string words = plain_text(say("You are {name}.", {{"name", name_of(player)}}));
    words.pop_back();  // its sentence may go on
    return plain_text(step.text).find(words) != std::string::npos;
}

bool speaks_to_pupil(const LessonStep& step) {
    const std::string pronouns = ' ' + say_as("every word for the pupil, in small letters", "you your yours") + ' ';
    std::string text = step.text;
    std::ranges::replace_if(
        text, [](char sign) { return std::string_view("?!.,:;-").find(sign) != std::string_view::npos; }, ' ');
    std::istringstream words(text);
    for (std::string word; words >> word;)
        if (pronouns.find(' ' + folded(word) + ' ') != std::string::npos) return true;
    return false;
}

// Once the pupil knows who they are, a question tells only of a move that is about to be made.
std::string whose_turn(const Lesson& lesson, std::size_t at, bool has_tile) {
    const LessonStep& step = lesson.steps[at];
    const Game& table = lesson.tables[step.table];
    const State& state = table.state(step.waits);
    const std::string mover = name_of(table.player(state.turn.to_move));
    if (step.kind == LessonStep::Kind::task) {
        const bool matters = !state.figures.empty() || state.scores != Scores{} || asks_for_figures(lesson);
        return matters && !says_who_pupil_is(step, table.player(state.turn.to_move))
                   ? say("You are {name}, and it is your turn.", {{"name", mover}})
                   : "";
    }
    const std::optional<Player> learner = learner_of(lesson);
    // What a bag may bring is the same for every player.
    const bool matters = !step.lists_bag && (!state.figures.empty() || state.scores != Scores{});
    const bool tells_learner =
        matters && learner && speaks_to_pupil(step) && std::ranges::count(table.players(), *learner) > 0 &&
        std::ranges::none_of(lesson.steps, [&](const LessonStep& any) { return says_who_pupil_is(any, *learner); });
    return as_sentences({tells_learner ? say("You are {name}.", {{"name", name_of(*learner)}}) : "",
                         has_tile || step.ends > step.waits ? say("{name} is to play.", {{"name", mover}}) : ""});
}

std::string few_meeples_left(const State& state) {
    constexpr int few = 2;
    const int left = state.meeples_in_hand(state.turn.to_move);
    if (left > few) return "";
    return left == 0 ? say("You have no meeple in hand.")
                     : say_count("You have {count} meeple in hand.", "You have {count} meeples in hand.", left);
}

// Beside the tile that the solution lays, a question may be about a tile that its author put first in the bag.
std::optional<DesignId> tile_shown_in_hand(const Lesson& lesson, const LessonStep& step) {
    const std::span<const Move> solution = lesson.solution(step);
    if (!solution.empty()) return solution.front().draws() ? std::optional(solution.front().tile) : std::nullopt;
    const Game& table = lesson.tables[step.table];
    const bool has_own_bag = table.record().position && table.record().position->bag;
    if (step.lists_bag || !has_own_bag || step.marks.empty() ||
        table.state(step.waits).board.at(step.marks[0]) != nullptr)
        return std::nullopt;
    return table.up_to(step.waits).tile_in_hand();
}

bool shows_something_new(const Lesson& lesson, std::size_t at) {
    const LessonStep& step = lesson.steps[at];
    if (step.shown || step.listed_space || !step.marks.empty()) return true;
    if (lesson.tables[step.table].state(step.waits).board.tiles().empty()) return false;
    if (at == 0 || lesson.steps[at - 1].table != step.table) return true;
    return std::ranges::any_of(lesson.opening(step), [](Move move) { return move.kind != MoveKind::end; });
}

// Its table is as the last question left it, and it does nothing with it.
bool only_inherits_solution(const Lesson& lesson, std::size_t at) {
    const LessonStep& step = lesson.steps[at];
    if (step.shown || step.listed_space || step.lists_bag || !step.marks.empty() || !lesson.opening(step).empty())
        return false;
    return std::ranges::any_of(std::span(lesson.steps).first(at), [&](const LessonStep& earlier) {
        return earlier.is_question() && goes_on_from(lesson, earlier, step) && table_gives_away(lesson, earlier, step);
    });
}

void add_telling(SheetItem& item, const Lesson& lesson, std::size_t at) {
    const LessonStep& step = lesson.steps[at];
    item.listing = listing_for(lesson, step, true);
    if (!shows_something_new(lesson, at)) return;
    const State& state = lesson.tables[step.table].state(step.waits);
    const std::vector<Player>& players = lesson.tables[step.table].players();
    Diagram& diagram = item.diagram.emplace(state, players);
    for (Cell cell : step.listed_space ? std::vector{*step.listed_space} : step.marks) diagram.add_star(cell);
    if (const std::optional<Spot> spot = spot_shown(step, state)) {
        diagram.light(*spot);
        add_sums(item, explain(appraise(state, *spot), players, state));
    }
}

std::string how_to_answer(const Lesson& lesson, bool has_tile) {
    if (!has_tile) return say("Mark your move in the picture, or write it down.");
    return asks_for_figures(lesson) ? say("Draw the tile in an empty square, with your meeple if you place one.")
                                    : say("Draw the tile in an empty square.");
}

// As its author needed three sentences for it.
bool takes_long_working(const LessonStep& question) {
    const std::string working = without_verdict(question.done);
    return working.find(". ") != working.rfind(". ");
}

void add_asking(SheetItem& item, const Lesson& lesson, std::size_t at) {
    const LessonStep& step = lesson.steps[at];
    const State& state = lesson.tables[step.table].state(step.waits);
    const std::vector<Player>& players = lesson.tables[step.table].players();
    const bool is_task = step.kind == LessonStep::Kind::task;
    item.in_hand = tile_shown_in_hand(lesson, step);
    item.listing = listing_for(lesson, step, false);
    if (is_task || !state.board.tiles().empty()) {
        Diagram& diagram = item.diagram.emplace(state, players);
        for (Cell cell : step.marks) diagram.add_star(cell);
        // Where stars show the spaces to choose from, more squares would only make the picture smaller.
        if (is_task && item.in_hand && std::ranges::count(step.marks, lesson.solution(step).front().cell) == 0)
            diagram.add_empty_squares();
        std::vector facts{whose_turn(lesson, at, item.in_hand.has_value()), is_task ? few_meeples_left(state) : "",
                          points_so_far(state, players)};
        std::ranges::move(holdings_of(state, players), std::back_inserter(facts));
        item.add(PassageKind::note, as_sentences(facts));
    }
    if (is_task) item.add(PassageKind::note, how_to_answer(lesson, item.in_hand.has_value()));
    for (const LessonStep::Choice& choice : step.choices) item.choices.push_back(choice.label);
    item.lines_prompt = is_task ? say("Why this move?") : say("Your working:");
    item.ruled_lines = is_task ? 1 : takes_long_working(step) ? 5 : 2;
}

void add_scoring(SheetItem& item, const QuizQuestion& question) {
    item.add(PassageKind::text, story_of(question) + ' ' + say("Who scores how much?"));
    if (const std::vector<std::string> held = holdings_of(question); !held.empty())
        item.add(PassageKind::note,
                 question.has_last_turn() ? labelled(say("Before this tile"), as_sentences(held)) : as_sentences(held));
    if (const std::string points = points_so_far(question.state(), question.players()); !points.empty())
        item.add(PassageKind::note, as_sentences({points, say("Write down only the new points.")}));
    item.diagram.emplace(question.state(), question.players()).tell_of(question);
    item.scorers = question.players();
    item.lines_prompt = say("Your working:");
    item.ruled_lines = std::clamp(static_cast<int>(question.state().figures.size()), 2, 6);
}

}  // namespace

SheetItem sheet_item_for(const Assignment& assignment, const SheetEntry& entry) {
    SheetItem item{.number = entry.number};
    const Lesson* lesson = assignment.lesson();
    if (lesson == nullptr) {
        add_scoring(item, (*assignment.quiz())[entry.step]);
        return item;
    }
    item.add(PassageKind::text, lesson->steps[entry.step].text);
    item.has_squared_paper = entry.is_open_task;
    if (!entry.number.empty())
        add_asking(item, *lesson, entry.step);
    else if (!entry.is_open_task || !only_inherits_solution(*lesson, entry.step))
        add_telling(item, *lesson, entry.step);
    return item;
}

bool asks_for_figures(const Lesson& lesson) {
    const auto is_about_figure = [](Move move) {
        return move.kind != MoveKind::place && move.kind != MoveKind::pass && move.kind != MoveKind::end;
    };
    return std::ranges::any_of(lesson.steps, [&](const LessonStep& step) {
        return step.kind == LessonStep::Kind::task && std::ranges::any_of(lesson.solution(step), is_about_figure);
    });
}

std::optional<SheetItem::Listing> listing_for(const Lesson& lesson, const LessonStep& step, bool is_done) {
    const Game& table = lesson.tables[step.table];
    SheetItem::Listing listing;
    int all = 0;
    if (step.listed_space && is_done) {
        const State& state = table.state(step.ends);
        for (DesignId design : odds_for(state, *step.listed_space).designs)
            all += listing.copies[design] = state.bag.count(design);
        listing.heading = say_count("{count} tile fits the star", "{count} tiles fit the star", all);
        return listing;
    }
    if (!step.lists_bag || (is_done && step.kind != LessonStep::Kind::say)) return std::nullopt;
    const Game before = table.up_to(step.waits);
    const std::optional<DesignId> in_hand = before.tile_in_hand();
    for (DesignId design : all_designs)
        if (const int left = before.state().bag.count(design) - (design == in_hand ? 1 : 0); left > 0)
            all += listing.copies[design] = left;
    listing.heading = say_count("{count} tile in the bag", "{count} tiles in the bag", all);
    return listing;
}

void add_sums(SheetItem& item, const Explanation& explanation) {
    const bool has_sum = std::ranges::count(explanation.lines, Explanation::Kind::sum, &Explanation::Line::kind) > 0;
    const std::vector<std::string> told = as_text(explanation);
    for (std::size_t at = 0; const Explanation::Line& line : explanation.lines) {
        const std::string& text = told[++at];
        const auto has_said_it = [&](const SheetItem::Passage& passage) {
            return passage.kind == PassageKind::text && line.kind == Explanation::Kind::sum &&
                   spells_out(passage.text, line.text, line.points);
        };
        if (std::ranges::any_of(item.passages, has_said_it)) continue;
        if (line.kind == Explanation::Kind::sum)
            item.add(
                PassageKind::sum,
                labelled(explanation.title + (repeats_title(explanation, line.label) ? "" : " (" + line.label + ')'),
                         equation(line.text, line.points)));
        else if ((line.kind == Explanation::Kind::surprise || !has_sum) &&
                 std::ranges::count(item.passages, text, &SheetItem::Passage::text) == 0)
            item.add(PassageKind::note, text);
    }
}

std::optional<Spot> spot_shown(const LessonStep& step, const State& state) {
    const Board::LaidTile* tile = step.shown ? state.board.at(step.shown->cell) : nullptr;
    return tile != nullptr && can_be_held(state.rules, layout_of(*tile)[step.shown->segment].kind) ? step.shown
                                                                                                   : std::nullopt;
}

}  // namespace bastide::ui
