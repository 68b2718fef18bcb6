#include "ui/classwork/code_tape.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>

#include "ui/classwork/code_symbols.hpp"

namespace bastide::ui {
namespace {

using TapeDigits = std::vector<std::uint8_t>;
constexpr auto tape_base = static_cast<std::uint32_t>(code_alphabet.size());

// Gives the remainder.
std::uint32_t divide_digits(TapeDigits& digits, std::uint32_t divisor) {
    std::uint32_t rest = 0;
    for (std::size_t at = digits.size(); at-- > 0;) {
        rest = rest * tape_base + digits[at];
        digits[at] = static_cast<std::uint8_t>(rest / divisor);
        rest %= divisor;
    }
    while (!digits.empty() && digits.back() == 0) digits.pop_back();
    return rest;
}

void multiply_digits(TapeDigits& digits, std::uint32_t factor, std::uint32_t plus) {
    for (std::uint8_t& digit : digits) {
        plus += digit * factor;
        digit = static_cast<std::uint8_t>(plus % tape_base);
        plus /= tape_base;
    }
    for (; plus > 0; plus /= tape_base) digits.push_back(static_cast<std::uint8_t>(plus % tape_base));
}

}  // namespace

CodeTape::CodeTape(std::string_view symbols) : is_reading_(true) {
    for (const char symbol : symbols) digits_.push_back(static_cast<std::uint8_t>(code_alphabet.find(symbol)));
}

std::size_t CodeTape::one_of(std::size_t value, std::span<const std::uint8_t> weights) {
    const auto before = [&](std::size_t end) {
        const std::span<const std::uint8_t> earlier = weights.first(end);
        return std::accumulate(earlier.begin(), earlier.end(), std::uint32_t{0});
    };
    if (!is_reading_) {
        written_.push_back({before(value), weights[value], before(weights.size())});
        return value;
    }
    std::uint32_t slot = divide_digits(digits_, before(weights.size()));
    for (value = 0; slot >= weights[value]; ++value) slot -= weights[value];
    multiply_digits(digits_, weights[value], slot);
    return value;
}

std::uint32_t CodeTape::number(std::uint32_t value, std::uint32_t count) {
    if (is_reading_) return divide_digits(digits_, count);
    assert(value < count);
    written_.push_back({value, 1, count});
    return value;
}

bool CodeTape::is_rare(bool value, std::uint8_t rarity) {
    return one_of(value ? 1 : 0, std::array<std::uint8_t, 2>{static_cast<std::uint8_t>(rarity - 1), 1}) == 1;
}

std::string CodeTape::symbols() const {
    TapeDigits digits;
    for (std::size_t at = written_.size(); at-- > 0;) {
        const std::uint32_t slot = written_[at].first + divide_digits(digits, written_[at].size);
        multiply_digits(digits, written_[at].total, slot);
    }
    std::string text;
    for (const std::uint8_t digit : digits) text += code_alphabet[digit];
    return text;
}

bool CodeTape::is_used_up() const {
    return std::ranges::all_of(digits_, [](std::uint8_t digit) { return digit == 0; });
}

}  // namespace bastide::ui
