// Flags that more than one command takes.
#pragma once

#include "ai/budget.hpp"
#include "bastide/rules.hpp"
#include "bastide/terms.hpp"
#include "cli/flags.hpp"

namespace bastide::cli {

/// --no-farmers, --edition, --with and --unplaceable.
std::vector<CLI::Option*> add_rule_flags(CLI::App& command, Rules& rules);

/// --clock, --tie-break, --kind, --tiles and --teams.
std::vector<CLI::Option*> add_terms_flags(CLI::App& command, Terms& terms);

/// --seed.
CLI::Option* add_seed_flag(CLI::App& command, std::optional<std::uint32_t>& seed);

/// --think and --threads. What the budget holds already is the default.
void add_thinking_flags(CLI::App& command, ai::Budget& budget);

}  // namespace bastide::cli
