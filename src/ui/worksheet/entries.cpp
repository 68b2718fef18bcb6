#include "ui/worksheet/entries.hpp"

#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

bool is_on_board(const Board& board, Tile tile) {
    const Tile* there = board.at(tile.cell);
    return there != nullptr && *there == tile;
}

bool has_all_tiles_of(const Board& board, const Board& other) {
    return std::ranges::all_of(other.tiles(), [&](const Tile& tile) { return is_on_board(board, tile); });
}

const Board& board_at(const Lesson& lesson, const LessonStep& step, std::size_t moment) {
    return lesson.tables[step.table].state(moment).board;
}

constexpr bool is_numeral(char letter) { return letter >= '0' && letter <= '9'; }

bool is_afterword(const Lesson& lesson, std::span<const std::size_t> questions, std::size_t at) {
    const auto next = std::ranges::upper_bound(questions, at);
    const LessonStep& step = lesson.steps[at];
    if (next == questions.begin()) return false;
    if (next != questions.end() && goes_on_from(lesson, step, lesson.steps[*next])) return false;
    const LessonStep& question = lesson.steps[*std::prev(next)];
    return goes_on_from(lesson, question, step) &&
           (!lesson.opening(step).empty() || table_gives_away(lesson, question, step) ||
            text_gives_away(lesson, question, step));
}

}  // namespace

std::vector<SheetEntry> entries_of(std::span<const Assignment> assignments) {
    std::vector<SheetEntry> entries;
    for (std::size_t place = 0; place < assignments.size(); ++place) {
        const std::size_t count = question_count(assignments[place]);
        auto next_number = [&, asked = 0]() mutable {
            if (assignments.size() == 1) return std::to_string(++asked);
            return letter_for(place) + (count > 1 ? std::to_string(++asked) : "");
        };
        const Lesson* lesson = assignments[place].lesson();
        if (lesson == nullptr) {
            for (std::size_t at = 0; at < count; ++at) entries.push_back({place, at, next_number()});
            continue;
        }
        const std::vector<std::size_t> questions = question_steps(*lesson);
        for (std::size_t at = 0; at < lesson->steps.size(); ++at) {
            if (std::ranges::binary_search(questions, at)) {
                entries.push_back({place, at, next_number()});
            } else if (lesson->steps[at].kind == LessonStep::Kind::say) {
                const LessonStep& step = lesson->steps[at];
                const bool is_last = at + 1 == lesson->steps.size();
                const bool asks = is_last && step.text.find('?') != std::string::npos;
                const bool comes_after = !asks && is_afterword(*lesson, questions, at);
                const bool is_open_task = asks || (is_last && !comes_after && !step.marks.empty());
                entries.push_back({place, at, "", !comes_after, comes_after, is_open_task});
            }
        }
    }
    return entries;
}

bool goes_on_from(const Lesson& lesson, const LessonStep& earlier, const LessonStep& later) {
    if (earlier.table == later.table) return true;
    const Board& left = board_at(lesson, earlier, earlier.ends);
    const Board& found = board_at(lesson, later, later.begins);
    return !left.tiles().empty() && left.tiles().size() == found.tiles().size() && has_all_tiles_of(found, left);
}

bool table_gives_away(const Lesson& lesson, const LessonStep& question, const LessonStep& later) {
    const std::span<const Move> solution = lesson.solution(question);
    const bool explains = later.kind == LessonStep::Kind::say && (later.shown || later.listed_space);
    if (goes_on_from(lesson, question, later) && (explains || !solution.empty())) return true;
    return std::ranges::count(solution, MoveKind::place, &Move::kind) > 0 &&
           has_all_tiles_of(board_at(lesson, later, later.waits), board_at(lesson, question, question.ends));
}

bool text_gives_away(const Lesson& lesson, const LessonStep& question, const LessonStep& later) {
    constexpr std::size_t longest_chance_match = 12;  // "Yes" or "Blue" may stand anywhere
    if (question.kind != LessonStep::Kind::ask || !goes_on_from(lesson, question, later)) return false;
    const std::string& answer = std::ranges::find(question.choices, "", &LessonStep::Choice::reply)->label;
    return (answer.size() > longest_chance_match || std::ranges::any_of(answer, is_numeral)) &&
           holds_whole(later.text, answer) && !holds_whole(question.text, answer);
}

}  // namespace bastide::ui
