#pragma once

#include "ui/effect.hpp"
#include "ui/kit/page.hpp"
#include "ui/quiz/questions.hpp"

namespace bastide::ui {

inline constexpr std::uint32_t worksheet_questions = 12;

/// The first questions of a quiz on A4 pages, and then their answers on pages of their own.
std::vector<Page> worksheet_pages(const Quiz& quiz, const TextMeasure& measure);
Export worksheet_of(const Quiz& quiz, const TextMeasure& measure);

}  // namespace bastide::ui
