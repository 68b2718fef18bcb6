#pragma once

#include <string>

#include "ui/learn/attempt.hpp"

namespace bastide::ui {

/// What one pupil did with an assignment.
struct HandIn {
    std::string name;
    std::vector<Attempt> attempts;  ///< One for each question.
    friend bool operator==(const HandIn&, const HandIn&) = default;
};

}  // namespace bastide::ui
