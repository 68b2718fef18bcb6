#include "ui/slides/answer_keys.hpp"

#include <algorithm>

#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

bool AnswerKeys::go_by_place() const {
    return std::ranges::none_of(labels_, [](const std::string& text) { return text.find_first_of("0123456789") == 0; });
}

std::optional<std::size_t> AnswerKeys::picked_by(const KeyPressed& key) const {
    if (key.control || key.repeat || key.character < '0' || key.character > '9') return std::nullopt;
    const std::string digit(1, static_cast<char>(key.character));
    const auto place = static_cast<std::size_t>(go_by_place() ? key.character - '1'
                                                              : std::ranges::find(labels_, digit) - labels_.begin());
    // It may be the first of two, as in 12.
    const auto begins_so = [&](const std::string& text) { return text.starts_with(digit); };
    if (place >= labels_.size() || std::ranges::count_if(labels_, begins_so) > 1) return std::nullopt;
    return place;
}

std::string AnswerKeys::in_words() const {
    std::vector<std::string> answers = labels_;
    for (std::size_t at = 0; at < answers.size() && go_by_place(); ++at)
        answers[at] = labelled(say("Key {number}", {{"number", at + 1}}), answers[at]);
    return as_sentences(answers);
}

}  // namespace bastide::ui
