// A question with answers to pick from, on a slide.
#pragma once

#include "ui/slides/slide.hpp"

namespace bastide::ui {

struct SlideChoice {
    std::string label;
    std::string reply;  ///< Empty for the right one.
};

/// They stay where they are once the answer shows, with the right one ticked.
std::shared_ptr<Activity> choices_activity(std::vector<SlideChoice> choices);

}  // namespace bastide::ui
