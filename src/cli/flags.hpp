// The kinds of flag. Whatever a flag fills in must outlive the parsing, and a wrong value throws
// `CLI::ValidationError`.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bastide::cli {

/// As --help shows it: `--edition N  Score by edition 1, 2 or 3`.
struct Flag {
    std::string name, placeholder, help;
};

struct Bounds {
    std::uint32_t least, most;
};

CLI::Option* add_flag_with_value(CLI::App& command, const Flag& flag,
                                 const std::function<void(const std::string&)>& take);

/// An empty value still counts as given.
CLI::Option* add_text_flag(CLI::App& command, const Flag& flag, std::optional<std::string>& text);

/// Decimal, where CLI11 would take 010 for eight and -1 for the largest.
CLI::Option* add_number_flag(CLI::App& command, const Flag& flag, Bounds bounds,
                             const std::function<void(std::uint32_t)>& take);

/// The number that the text is, if it lies within these bounds. The second throws where the first gives none.
std::optional<float> decimal_in(std::string_view text, float least, float most);
float decimal_number(const std::string& flag, std::string_view text, float least, float most);

/// The FILE of a command that reads a record.
void add_record_argument(CLI::App& command, std::string& path);

/// The items between commas, without the spaces round them. An empty one is kept.
std::vector<std::string> comma_list(std::string_view text);

/// The place of `word` among `words`, in any letter case.
std::size_t one_of(std::span<const std::string_view> words, const std::string& flag, std::string_view word);

/// "river, river-2, abbot".
std::string with_commas(std::span<const std::string_view> words);

}  // namespace bastide::cli
