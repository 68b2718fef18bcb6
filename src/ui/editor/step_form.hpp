#pragma once

#include <map>

#include "ui/editor/desk.hpp"
#include "ui/editor/worked_numbers.hpp"
#include "ui/forms/text_field.hpp"

namespace bastide::ui::editor {

/// The open step's sentences and answers, and whatever is wrong with it.
class StepForm {
public:
    explicit StepForm(Desk& desk) : desk_(desk) {}

    static std::string id_of(SentenceSlot slot);
    static bool is_field(std::string_view id) { return id.starts_with("field "); }

    // step_form.cpp
    /// Writes what has been typed into the lesson. Says whether there was anything.
    bool take_typing(App& app);
    /// Fills the fields from the lesson.
    void follow_desk(bool is_other_step);
    /// The field of a wrong answer or move that has been added since this was last asked.
    std::optional<std::string> take_new_field() { return std::exchange(new_field_, std::nullopt); }
    const TaskSurvey& task() const { return task_; }

    // step_form_layout.cpp
    View view();
    /// What follows the position, short enough to stand over a tray.
    View digest();

private:
    struct Field {
        SentenceSlot slot;
        TextField typed;
        WorkedNumbers taken;  ///< As it was when it was last written into the lesson.
        WorkedNumbers first;  ///< As it was filled. Typing that comes back to this has its numbers again.
    };

    static const Sentence& sentence_in(const StepDraft& step, SentenceSlot slot);

    View field(SentenceSlot slot, const std::string& name, int least_lines = 1, const std::string& hint = {});
    View captioned_field(SentenceSlot slot, const std::string& caption, int least_lines = 1);
    View unchecked_words();
    View troubles();
    View remarks() const;
    View engine_answers() const;
    View own_answers();
    View solve_button();
    View solution();
    View players_to_move();
    View right_moves();
    View moves_left_out();
    View wrong_moves();
    View remove_wrong_button(std::size_t number);
    View extras();
    View stock_note() const;
    View kept_lines();

    Desk& desk_;
    std::map<std::string, Field> fields_;
    TaskSurvey task_;
    std::size_t wrongs_ = 0;
    std::optional<std::string> new_field_;
    bool shows_kept_lines_ = false;
    float scroll_ = 0;
};

}  // namespace bastide::ui::editor
