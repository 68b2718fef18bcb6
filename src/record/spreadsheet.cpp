#include "record/spreadsheet.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "record/characters.hpp"
#include "record/text.hpp"

namespace bastide {
namespace {

// In English, German and French, without their accents.
constexpr std::array<std::string_view, 6> truth_words{"true", "false", "wahr", "falsch", "vrai", "faux"};
constexpr std::array<std::string_view, 33> month_words{
    "january", "february",  "march",    "april",    "may",      "june", "july",  "august", "september",
    "october", "november",  "december", "januar",   "janner",   "marz", "mrz",   "mai",    "juni",
    "juli",    "oktober",   "dezember", "janvier",  "fevrier",  "mars", "avril", "juin",   "juillet",
    "aout",    "septembre", "octobre",  "novembre", "decembre", "maerz"};

bool is_any_letter(char32_t point) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::vector<std::string> ascii_words_in(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char byte : text) {
        if (byte >= 'a' && byte <= 'z')
            words.back() += byte;
        else if (!words.back().empty())
            words.emplace_back();
    }
    return words;
}

// Quotation marks are no help: a spreadsheet looks at what is inside them.
bool would_be_changed(std::string_view text) {
    const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    if (!is_digit(text.front()) && !is_any_letter(characters_of(text).front())) return true;
    const std::string bare = alphabetical_key(trimmed(text));
    if (std::ranges::count(truth_words, bare) > 0) return true;
    if (bare.find_first_of("0123456789") == std::string::npos) return false;
    const std::vector<std::string> words = ascii_words_in(bare);
    const auto is_month = [](const std::string& word) {
        return word.size() >= 3 &&
               std::ranges::any_of(month_words, [&](std::string_view month) { return month.starts_with(word); });
    };
    if (std::ranges::any_of(words, is_month)) return true;
    // "5 CHF", "5 pm" and "1e5" are numbers, but "8 points" and "3 in 10" are words.
    const std::size_t first = words.front().size();
    if (is_digit(text.front())) return first < (is_digit(text.back()) ? 2U : 4U);
    // "Fr. 5" and "CHF 5" are money, but "Tom 5" is a pupil.
    return first > 0 && (first < 3 || (first == 3 && text[2] >= 'A' && text[2] <= 'Z'));
}

std::string csv_field(const SheetCell& cell) {
    if (const int* number = std::get_if<int>(&cell)) return std::to_string(*number);
    const std::string text = plain_text(std::get<std::string>(cell));
    if (text.empty()) return {};
    std::string field = would_be_changed(text) ? "\"'" : "\"";
    for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
    return field + '"';
}

}  // namespace

std::string write_csv(const std::vector<SheetRow>& rows, char separator) {
    std::string text = "\xEF\xBB\xBF";
    for (const SheetRow& row : rows) {
        for (const SheetCell& cell : row) text.append(&cell == row.data() ? 0 : 1, separator) += csv_field(cell);
        text += "\r\n";
    }
    return text;
}

}  // namespace bastide
