#include "ui/words/line_breaks.hpp"

#include <linebreak.h>

#include <algorithm>

#include "record/text.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t longest_operand = 5;  // in words: "10 for holding the most"

class SpacedWords {
public:
    explicit SpacedWords(std::string_view text) {
        for (std::size_t at = 0; (at = text.find_first_not_of(' ', at)) != std::string_view::npos;
             at += words_.back().size())
            words_.push_back(text.substr(at, text.find(' ', at) - at));
    }

    std::size_t size() const { return words_.size(); }
    std::string_view from_to(std::size_t first, std::size_t last) const {
        return {words_[first].data(), words_[last].data() + words_[last].size()};
    }

    bool parts_terms(std::size_t at) const { return is_among(at, {"+", "−", "-", "="}); }
    bool is_sign(std::size_t at) const {
        if (at == 0 || at + 1 >= size()) return false;
        // The last four have other uses too.
        return is_among(at, {"+", "−", "=", "×", "÷", "<", ">", "≤", "≥", "≠", "≈"}) ||
               (is_among(at, {"·", "x", "*", "-"}) && opens_operand(at + 1));
    }

    /// Where it begins: at its number, if that is in the same clause.
    std::size_t operand_before(std::size_t sign) const {
        for (std::size_t at = sign; at-- > 0 && sign - at <= longest_operand;) {
            if (is_sign(at) || std::string_view(".,;:!?").find(words_[at].back()) != std::string_view::npos) break;
            if (opens_operand(at)) return at;
        }
        return sign - 1;
    }

private:
    bool is_among(std::size_t at, std::initializer_list<std::string_view> signs) const {
        return std::ranges::count(signs, words_[at]) > 0;
    }
    bool opens_operand(std::size_t at) const { return words_[at].find_first_of("0123456789(") == 0; }

    std::vector<std::string_view> words_;
};

}  // namespace

std::vector<std::size_t> line_breaks(std::string_view text) {
    [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
    std::vector<char> after(text.size());
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr, after.data());
    // Only between characters: a libunibreak that is older than joined emoji would break inside one.
    std::vector<std::size_t> breaks = character_starts(text);
    std::erase_if(breaks, [&](std::size_t at) {
        return at < text.size() &&
               (at == 0 || (after[at - 1] != LINEBREAK_ALLOWBREAK && after[at - 1] != LINEBREAK_MUSTBREAK));
    });
    return breaks;
}

std::vector<std::string_view> calculations_in(std::string_view text) {
    const SpacedWords words(text);
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!words.is_sign(at)) continue;
        const std::size_t first = words.operand_before(at);
        std::vector<std::size_t> signs{at};
        for (std::size_t next = at + 2; next < words.size() && next <= at + 1 + longest_operand; ++next)
            if (words.is_sign(next) && words.operand_before(next) == at + 1) signs.push_back(at = next);
        parts.push_back(words.from_to(first, at + 1));
        std::size_t term = first;
        for (std::size_t sign : signs) {
            const std::string_view so_far = words.from_to(term, sign - 1);
            if (!words.parts_terms(sign) || std::ranges::count(so_far, '(') > std::ranges::count(so_far, ')')) continue;
            parts.push_back(so_far);
            term = sign;
        }
        parts.push_back(words.from_to(term, at + 1));
        for (std::size_t sign : signs)
            parts.push_back(words.from_to(words.parts_terms(sign) ? sign : sign - 1, sign + 1));
    }
    return parts;
}

}  // namespace bastide::ui
