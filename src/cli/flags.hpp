// Flags that more than one command takes. What each fills in must outlive the parsing.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bastide/rules.hpp"

namespace bastide::cli {

/// --no-farmers, --edition, --with and --unplaceable.
std::vector<CLI::Option*> add_rule_flags(CLI::App& command, Rules& rules);

/// --seed.
CLI::Option* add_seed_flag(CLI::App& command, std::optional<std::uint32_t>& seed);

/// The items between commas, without the spaces round them. An empty one is kept.
std::vector<std::string> comma_list(std::string_view text);

/// Decimal, where CLI11 would take 010 for eight and -1 for the largest. Throws `CLI::ValidationError`.
std::uint32_t whole_number(const std::string& flag, std::string_view text, std::uint32_t least, std::uint32_t most);

}  // namespace bastide::cli
