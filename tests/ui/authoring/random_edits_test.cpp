#include "record/deal.hpp"
#include "rules/state.hpp"
#include "support/sweep.hpp"
#include "ui/authoring/writing.hpp"
#include "ui/learn/course.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::test {
namespace {

std::string table_in_text(const Game& game) {
    Position position = game.position();
    std::ranges::sort(position.tiles, {}, &Tile::cell);
    std::ranges::sort(position.figures, {}, &Figure::spot);
    const Turn& turn = game.state().turn;
    return write_game(*Game::open({.players = game.players(), .rules = game.rules(), .position = position})) +
           std::to_string(index(turn.step)) + std::to_string(index(turn.to_move)) +
           (turn.is_second_tile ? "second" : "");
}

// All that a pupil meets in a step.
std::string step_in_text(const Lesson& lesson, const LessonStep& step) {
    const Game& whole = lesson.tables[step.table];
    const Game table = whole.up_to(step.waits);
    std::string text = step.text + '\n' + step.done + '\n' + authoring::written_moves(lesson.solution(step)) + '\n' +
                       table_in_text(table) + table_in_text(whole.up_to(step.ends)) +
                       std::to_string(step.accepted.size());
    for (const LessonStep::Choice& choice : step.choices) text += choice.label + choice.reply;
    for (const LessonStep::Reply& reply : step.replies) text += reply.text;
    for (Cell cell : step.marks) text += write_cell(cell);
    if (step.shown) text += write_cell(step.shown->cell) + std::to_string(index(step.shown->segment));
    if (step.listed_space) text += write_cell(*step.listed_space);
    if (step.lists_bag || step.kind == LessonStep::Kind::game) text += id_of(table.tile_in_hand().value_or(DesignId{}));
    return text;
}

std::vector<std::string> steps_in_text(const Manuscript& manuscript) {
    const Lesson lesson = read_back(manuscript);
    std::vector<std::string> steps;
    steps.reserve(lesson.steps.size());
    for (const LessonStep& step : lesson.steps) steps.push_back(step_in_text(lesson, step));
    return steps;
}

// Edits at random, and keeps what each step must still be. That of a step that it has changed is unknown.
class RandomTeacher {
public:
    RandomTeacher(std::string_view text, std::uint64_t seed)
        : manuscript_(made(Manuscript::open(text))), expected_(steps_in_text(manuscript_)), dice_(seed) {}

    void edit_and_check() {
        const std::size_t step = dice_.below(manuscript_.size());
        const std::size_t how = dice_.below(6);
        CAPTURE(manuscript_.text(), step, how);
        edit(step, how);
        // An edit may leave its own step at fault, and no other.
        if (!manuscript_.is_sound() && manuscript_.size() > 1) erase(step);
        if (!manuscript_.is_sound()) return;
        CAPTURE(manuscript_.text());
        const std::vector<std::string> found = steps_in_text(manuscript_);
        REQUIRE(found.size() == expected_.size());
        for (std::size_t number = 0; number < found.size(); ++number)
            if (!expected_[number].empty()) REQUIRE(found[number] == expected_[number]);
        expected_ = found;
    }
    bool can_go_on() const { return manuscript_.is_sound(); }

private:
    auto at(std::size_t step) { return expected_.begin() + static_cast<std::ptrdiff_t>(step); }

    void erase(std::size_t step) {
        manuscript_ = made(manuscript_.without_step(step));
        expected_.erase(at(step));
    }

    void edit(std::size_t step, std::size_t how) {
        const StepDraft draft = manuscript_.step(step);
        const std::string was = expected_[step];
        if (how == 0 && manuscript_.size() > 1) {
            erase(step);
        } else if (how == 1) {
            const std::size_t to = dice_.below(manuscript_.size());
            manuscript_ = made(manuscript_.with_step_moved(step, to));
            expected_.erase(at(step));
            expected_.insert(at(to), was);
        } else if (how == 2) {
            manuscript_ = made(manuscript_.with_step_copied(step));
            expected_.insert(at(step), was);
        } else if (how == 3) {
            manuscript_ = made(manuscript_.with_step(step, StepDraft::Kind::scores));
            expected_.insert(at(step), "");
        } else if (how == 4 && draft.kind == StepDraft::Kind::task) {
            const std::vector<std::vector<Move>> decisions = decisions_in(draft.table);
            manuscript_ = made(manuscript_.with_solution(step, decisions[dice_.below(decisions.size())]));
            expected_[step].clear();
        } else {
            manuscript_ = made(manuscript_.with_position(step, rearranged(draft.position)));
            expected_[step].clear();
        }
    }

    Record rearranged(Record record) {
        std::vector<Tile>& tiles = record.position->tiles;
        const Tile tile = tiles.empty() ? Tile{} : tiles[dice_.below(tiles.size())];
        if (dice_.below(2) == 0 && !design_of(tile.design).is_carcassonne)
            return fit_for_a_lesson(workbench::without_tile(record, tile.cell));
        record.position->scores[0] += 3;
        return record;
    }

    Manuscript manuscript_;
    std::vector<std::string> expected_;
    Dice dice_;
};

}  // namespace

TEST_CASE("Whatever is done to one step of our lessons, the others show and ask what they did", "[authoring]") {
    for (std::size_t place = 0; place < course().size(); place += sweep(1, 12)) {
        if (course()[place].track == Track::children) continue;
        CAPTURE(course()[place].name);
        RandomTeacher teacher(course()[place].text, place);
        for (int edit = 0; edit < 3 && teacher.can_go_on(); ++edit) teacher.edit_and_check();
    }
}

}  // namespace bastide::ui::test
