// A task's moves in words, by the letters that the editor's board shows.
#pragma once

#include "ui/authoring/task_survey.hpp"

namespace bastide::ui::editor {

std::string pattern_in_words(const Pattern& pattern, const TaskSurvey& task);
std::string offer_in_words(const TaskSurvey::Offer& offer, std::span<const Move> solution);

}  // namespace bastide::ui::editor
