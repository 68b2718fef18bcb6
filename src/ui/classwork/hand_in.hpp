#pragma once

#include <cstdint>
#include <string>

#include "ui/learn/attempt.hpp"

namespace bastide::ui {

inline constexpr std::uint32_t hand_in_lots = 729;

/// What one pupil did with an assignment.
struct HandIn {
    std::string name;
    std::vector<Attempt> attempts;  ///< One for each question.
    /// Drawn as the work begins, below `hand_in_lots`. Without it, two Annas with full marks would have one code.
    std::uint32_t lot = 0;
    friend bool operator==(const HandIn&, const HandIn&) = default;
};

}  // namespace bastide::ui
