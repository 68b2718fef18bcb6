// The digits that pick a question's answers. Among answers that are numbers, 4 must never mean "the fourth".
#pragma once

#include <string>
#include <vector>

#include "ui/input.hpp"

namespace bastide::ui {

class AnswerKeys {
public:
    /// Of anything that has a `label`.
    template <class Choice>
    explicit AnswerKeys(const std::vector<Choice>& choices) {
        for (const Choice& choice : choices) labels_.push_back(choice.label);
    }

    /// Whether the keys are 1, 2, 3 in order. Otherwise a digit picks only an answer that it spells.
    bool go_by_place() const;
    std::optional<std::size_t> picked_by(const KeyPressed& key) const;
    /// The answers, with their keys, for a screen reader.
    std::string in_words() const;

private:
    std::vector<std::string> labels_;
};

}  // namespace bastide::ui
