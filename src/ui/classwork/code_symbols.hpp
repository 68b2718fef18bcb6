// What a hand-in's code looks like: its symbols, its groups, its tag and its check. docs/formats.md has the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bastide::ui {

/// The letters that are left out look like one of these, and are read as it.
inline constexpr std::string_view code_alphabet = "0123456789ACDEFHJKMNPRTVWXY";
inline constexpr std::size_t code_group = 4;
inline constexpr std::size_t code_check_length = 3;
inline constexpr std::size_t shortest_code = 9;
inline constexpr std::size_t longest_hand_in_code = 999;

/// The symbol that an ASCII letter or digit stands for; 0 for anything else.
char code_symbol_for(char32_t typed);
/// Those of a text, without all that is between them.
std::string symbols_in(std::string_view typed);
/// "4KDE-7HMN-22A".
std::string in_groups(std::string_view symbols);
/// Whether one symbol wrong, dropped, added or swapped with the next makes `typed` of `meant`.
bool is_one_slip_from(std::string_view meant, std::string_view typed);

/// The first group of every code for the assignment with this fingerprint: a digit from 2 to 9, a letter, and two more.
std::string tag_for(std::uint64_t fingerprint);
/// A later format begins with 1.
inline bool is_of_later_format(std::string_view symbols) { return symbols.starts_with('1'); }

/// The remainder that a code's symbols leave, taken one at a time.
class CodeCheck {
public:
    void add(std::string_view symbols);
    /// The length is odd, so that a symbol too few or too many shows, and so does a last group that is missing.
    bool holds() const;
    /// The symbols that make it hold.
    std::string ending() const;

private:
    std::uint32_t remainder_ = 0;
    std::size_t length_ = 0;
};

bool is_sound_code(std::string_view symbols);

}  // namespace bastide::ui
