#include "ui/editor/worked_numbers.hpp"

#include <algorithm>

namespace bastide::ui::editor {
namespace {

std::size_t digits_from(const std::string& text, std::size_t at) {
    return at < text.size() ? std::min(text.find_first_not_of("0123456789", at), text.size()) - at : 0;
}

}  // namespace

WorkedNumbers::WorkedNumbers(const Sentence& sentence) {
    if (sentence.is_stock) return;
    const std::string& text = sentence.written;
    shown_ = sentence.reads;
    for (std::size_t from = 0, at = 0; from < text.size() && at < shown_.size();) {
        const std::size_t end = text.find('}', from), length = digits_from(shown_, at);
        if (text[from] == '{' && end != std::string::npos && length > 0) {
            numbers_.push_back({at, length, text.substr(from, end + 1 - from)});
            from = end + 1;
            at += length;
        } else {
            ++from;
            ++at;
        }
    }
    // Where digits touch a number, it cannot be told from them.
    if (written() == text) return;
    shown_ = text;
    numbers_.clear();
}

std::string WorkedNumbers::written() const {
    std::string text = shown_;
    std::for_each(numbers_.rbegin(), numbers_.rend(),
                  [&](const Number& number) { text.replace(number.at, number.length, number.code); });
    return text;
}

std::vector<std::string> WorkedNumbers::digits() const {
    std::vector<std::string> all;
    all.reserve(numbers_.size());
    for (const Number& number : numbers_) all.push_back(shown_.substr(number.at, number.length));
    return all;
}

void WorkedNumbers::retype(const std::string& typed) {
    const std::size_t shorter = std::min(shown_.size(), typed.size());
    std::size_t head = 0, tail = 0;
    while (head < shorter && shown_[head] == typed[head]) ++head;
    while (head + tail < shorter && shown_[shown_.size() - 1 - tail] == typed[typed.size() - 1 - tail]) ++tail;
    std::vector<Number> kept;
    for (Number& number : numbers_) {
        if (number.at >= shown_.size() - tail)
            number.at = number.at + typed.size() - shown_.size();
        else if (number.at + number.length > head)
            continue;
        const bool follows_digit = number.at > 0 && digits_from(typed, number.at - 1) > 0;
        if (!follows_digit && digits_from(typed, number.at) == number.length) kept.push_back(std::move(number));
    }
    numbers_ = std::move(kept);
    shown_ = typed;
}

}  // namespace bastide::ui::editor
