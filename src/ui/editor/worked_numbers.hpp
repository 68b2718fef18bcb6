#pragma once

#include "ui/authoring/step_draft.hpp"

namespace bastide::ui::editor {

/// A sentence as its field shows it: with the number where the file has {red final}. A number goes on following the
/// position for as long as the typing leaves its digits alone.
class WorkedNumbers {
public:
    explicit WorkedNumbers(const Sentence& sentence);

    const std::string& shown() const { return shown_; }
    /// With each number that still follows the position in braces again.
    std::string written() const;
    /// The digits of each of those.
    std::vector<std::string> digits() const;
    /// After one stretch of the text has been changed.
    void retype(const std::string& typed);

private:
    struct Number {
        std::size_t at = 0;  ///< In `shown_`.
        std::size_t length = 0;
        std::string code;
    };

    std::string shown_;
    std::vector<Number> numbers_;
};

}  // namespace bastide::ui::editor
