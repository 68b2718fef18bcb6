#include "ui/classwork/code_symbols.hpp"

#include <algorithm>

namespace bastide::ui {
namespace {

constexpr auto code_base = static_cast<std::uint32_t>(code_alphabet.size());
// Modulo this prime, no two wrong symbols cancel out unless they are 83 or more places apart, and a swap never does.
constexpr std::uint32_t check_modulus = 18899;
constexpr std::uint32_t sound_remainder = 1;  // With 0, a code could be followed by any number of zeros.

}  // namespace

char code_symbol_for(char32_t typed) {
    constexpr std::string_view for_letters = "A8CDEF6H1JK1MN0P0R5TVVWXY2";
    if (typed >= '0' && typed <= '9') return static_cast<char>(typed);
    if (typed >= 'a' && typed <= 'z') return for_letters[typed - 'a'];
    return typed >= 'A' && typed <= 'Z' ? for_letters[typed - 'A'] : '\0';
}

std::string symbols_in(std::string_view typed) {
    std::string symbols;
    for (const char byte : typed)
        if (const char symbol = code_symbol_for(static_cast<unsigned char>(byte))) symbols += symbol;
    return symbols;
}

std::string in_groups(std::string_view symbols) {
    std::string text;
    for (; symbols.size() > code_group + 1; symbols.remove_prefix(code_group))
        text.append(symbols.substr(0, code_group)) += '-';
    return text.append(symbols);
}

bool is_one_slip_from(std::string_view meant, std::string_view typed) {
    const auto same = std::ranges::mismatch(meant, typed).in1 - meant.begin();
    meant.remove_prefix(same);
    typed.remove_prefix(same);
    if (meant.empty() || typed.empty()) return meant.size() + typed.size() <= 1;
    if (meant.substr(1) == typed.substr(1) || meant.substr(1) == typed || meant == typed.substr(1)) return true;
    return meant.size() > 1 && typed.size() > 1 && meant[0] == typed[1] && meant[1] == typed[0] &&
           meant.substr(2) == typed.substr(2);
}

std::string tag_for(std::uint64_t fingerprint) {
    std::string tag;
    for (const std::string_view among :
         {code_alphabet.substr(2, 8), code_alphabet.substr(10), code_alphabet, code_alphabet}) {
        tag += among[static_cast<std::size_t>(fingerprint % among.size())];
        fingerprint /= among.size();
    }
    return tag;
}

void CodeCheck::add(std::string_view symbols) {
    for (const char symbol : symbols)
        remainder_ = (remainder_ * code_base + static_cast<std::uint32_t>(code_alphabet.find(symbol))) % check_modulus;
    length_ += symbols.size();
}

bool CodeCheck::holds() const {
    return remainder_ == sound_remainder && length_ % 2 == 1 && length_ >= shortest_code &&
           length_ <= longest_hand_in_code;
}

std::string CodeCheck::ending() const {
    std::string symbols(code_check_length, '0');
    CodeCheck with_zeros = *this;
    with_zeros.add(symbols);
    std::uint32_t lacking = (check_modulus + sound_remainder - with_zeros.remainder_) % check_modulus;
    for (std::size_t at = symbols.size(); at-- > 0; lacking /= code_base)
        symbols[at] = code_alphabet[lacking % code_base];
    return symbols;
}

bool is_sound_code(std::string_view symbols) {
    CodeCheck check;
    check.add(symbols);
    return check.holds();
}

}  // namespace bastide::ui
