#include "ui/authoring/task_survey.hpp"

#include "record/notation.hpp"
#include "rules/survey.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/authoring/table_lines.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

using Decisions = std::vector<std::vector<Move>>;

std::string at_condition(Cell cell) { return "at " + write_cell(cell); }

std::string claim_condition(std::span<const Move> moves) {
    const auto ground = ground_claimed(moves);
    return ground ? "claims " + std::string(spelling::segment_kinds[index(*ground)]) : "";
}

std::string gain_condition(const State& before, std::span<const Move> moves) {
    const Seat mover = before.turn.to_move;
    const int gain = state_after(before, moves).scores[mover] - before.scores[mover];
    return gain > 0 ? "gains " + std::to_string(gain) : "";
}

// Of the features that have a figure.
std::string finish_conditions(const StepDraft& draft) {
    const State& before = draft.table.state();
    std::string conditions;
    std::vector<decltype(before.board.feature_at({}))> named;
    for (const Figure& figure : draft.table.position().figures) {
        const auto feature = before.board.feature_at(figure.spot);
        const auto spot = written_spot(figure.spot, before.board);
        if (!spot || std::ranges::count(named, feature) > 0 || survey(before, feature).finished ||
            !matches({{.kind = Condition::Kind::finishes, .spot = figure.spot}}, before, draft.solution))
            continue;
        named.push_back(feature);
        conditions += (conditions.empty() ? "finishes " : "; finishes ") + *spot;
    }
    return conditions;
}

Decisions those_meeting(const std::string& conditions, const Game& table, Decisions decisions) {
    const auto pattern = pattern_in(conditions, table);
    std::erase_if(decisions, [&](const auto& moves) { return !pattern || !matches(*pattern, table.state(), moves); });
    return decisions;
}

void add_offers(TaskSurvey& found, const StepDraft& draft, const Decisions& wrong) {
    using enum TaskSurvey::Offer::Kind;
    const auto offer = [&](TaskSurvey::Offer::Kind kind, const std::vector<std::string>& lines) {
        TaskSurvey::Offer made{kind};
        for (const std::string& line : lines) {
            const std::size_t more = line.empty() ? 0 : those_meeting(line, draft.table, wrong).size();
            if (more > 0) made.conditions.push_back(line);
            made.more += static_cast<int>(more);
        }
        if (made.more > 0) found.offers.push_back(std::move(made));
    };
    std::vector<std::string> right_spaces;
    for (const TaskSurvey::Space& space : found.spaces)
        if (space.right > 0) right_spaces.push_back(at_condition(space.cell));
    offer(any_way, right_spaces);
    offer(same_score, {gain_condition(draft.table.state(), draft.solution)});
    offer(same_finish, {finish_conditions(draft)});
    offer(same_claim, {claim_condition(draft.solution)});
}

void add_letters(TaskSurvey& found, const StepDraft& draft) {
    const auto letter_cells_of = [&](const Pattern& pattern) {
        for (const Condition& condition : pattern)
            if (const auto cell = cell_named_by(condition); cell && std::ranges::count(found.lettered, *cell) == 0)
                found.lettered.push_back(*cell);
    };
    for (const TaskSurvey::Space& space : found.spaces) found.lettered.push_back(space.cell);
    for (Move move : draft.solution) letter_cells_of({{.move = move}});
    for (const StepDraft::Moves& moves : draft.accepted) letter_cells_of(moves.pattern);
    for (const StepDraft::Wrong& wrong : draft.wrongs) letter_cells_of(wrong.moves.pattern);
}

}  // namespace

std::string like_solution_at(const StepDraft& draft, Cell cell) {
    const std::string claim = claim_condition(draft.solution);
    const std::string alike = at_condition(cell) + "; " + (claim.empty() ? write_move(draft.solution.back()) : claim);
    return those_meeting(alike, draft.table, decisions_in(draft.table)).empty() ? at_condition(cell) : alike;
}

std::string same_result_as(const Game& table, std::span<const Move> solution) {
    if (solution.empty() || solution.front().kind != MoveKind::place) return {};
    const State& before = table.state();
    // Where nothing is scored, the way that the tile is turned may be the whole point.
    const std::string gain = gain_condition(before, solution), claim = claim_condition(solution);
    if (gain.empty()) return {};
    const std::string line = at_condition(solution.front().cell) + "; " + gain + (claim.empty() ? "" : "; " + claim);
    const Decisions alike = those_meeting(line, table, decisions_in(table));
    const Scores scores = state_after(before, solution).scores;
    const bool is_same =
        std::ranges::all_of(alike, [&](const auto& moves) { return state_after(before, moves).scores == scores; });
    return is_same && those_meeting(written_moves(solution), table, alike).size() < alike.size() ? line : "";
}

}  // namespace authoring

std::optional<Cell> cell_named_by(const Condition& condition) {
    using enum Condition::Kind;
    if (condition.kind == claims || condition.kind == gains || condition.kind == leads) return std::nullopt;
    if (condition.kind != move) return condition.spot.cell;
    const bool has_cell = condition.move.kind == MoveKind::place || condition.move.kind == MoveKind::dragon;
    return has_cell ? std::optional(condition.move.cell) : std::nullopt;
}

std::string TaskSurvey::letter_of(Cell cell) const {
    constexpr int alphabet = 26;
    std::string letters;
    for (auto number = std::ranges::find(lettered, cell) - lettered.begin(); number >= 0;
         number = number / alphabet - 1)
        letters.insert(letters.begin(), static_cast<char>('A' + number % alphabet));
    return letters;
}

TaskSurvey Manuscript::task_survey(std::size_t step) const {
    const authoring::StepReading& reading = pages_->reading(step);
    const StepDraft& draft = reading.draft;
    TaskSurvey found;
    if (!draft.solution.empty() && reading.end.doubts.empty()) {
        authoring::Decisions wrong;
        for (const std::vector<Move>& moves : decisions_in(draft.table)) {
            const bool is_right = std::ranges::any_of(reading.step.accepted, [&](const Pattern& pattern) {
                return matches(pattern, draft.table.state(), moves);
            });
            ++(is_right ? found.right : found.wrong);
            if (!is_right) wrong.push_back(moves);
            if (moves.front().kind != MoveKind::place) continue;
            auto space = std::ranges::find(found.spaces, moves.front().cell, &TaskSurvey::Space::cell);
            if (space == found.spaces.end()) space = found.spaces.insert(space, {moves.front().cell});
            space->right += is_right ? 1 : 0;
        }
        std::ranges::sort(found.spaces, {},
                          [](const TaskSurvey::Space& space) { return std::pair(space.cell.y, space.cell.x); });
        authoring::add_offers(found, draft, wrong);
    }
    authoring::add_letters(found, draft);
    return found;
}

}  // namespace bastide::ui
