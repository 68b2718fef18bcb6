#include "cli/game_flags.hpp"

#include <limits>

#include "rules/spelling.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

CLI::Option* add_expansions_flag(CLI::App& command, Rules& rules) {
    const auto add = [&rules](const std::string& list) {
        for (const std::string& word : comma_list(list))
            rules.expansions.add(static_cast<Expansion>(one_of(spelling::expansions, "--with", word)));
    };
    const std::span<const std::string_view> words = spelling::expansions;
    const std::size_t first_line = (words.size() + 1) / 2;
    const std::string help = ui::say("Add any of these expansions:") + '\n' + with_commas(words.first(first_line)) +
                             ",\n" + with_commas(words.subspan(first_line));
    return add_flag_with_value(command, {"--with", "NAME,NAME", help}, add)->join(',');
}

CLI::Option* add_edition_flag(CLI::App& command, Rules& rules) {
    return add_number_flag(command, {"--edition", "N", ui::say("Score by edition 1, 2 or 3 (the default)")}, {1, 3},
                           [&rules](std::uint32_t number) { rules.edition = static_cast<Edition>(number); });
}

CLI::Option* add_unplaceable_flag(CLI::App& command, Rules& rules) {
    const std::string help = ui::say("Discard a tile that fits nowhere (the default), or return it to the bag");
    return add_flag_with_value(command, {"--unplaceable", "discard|return", help}, [&rules](const std::string& word) {
        rules.unplaceable = static_cast<Unplaceable>(one_of(spelling::unplaceable, "--unplaceable", word));
    });
}

}  // namespace

std::vector<CLI::Option*> add_rule_flags(CLI::App& command, Rules& rules) {
    const auto leave_out_farmers = [&rules] { rules.farmers = false; };
    return {command.add_flag_callback("--no-farmers", leave_out_farmers, ui::say("Leave out farmers")),
            add_edition_flag(command, rules), add_expansions_flag(command, rules),
            add_unplaceable_flag(command, rules)};
}

CLI::Option* add_seed_flag(CLI::App& command, std::optional<std::uint32_t>& seed) {
    return add_number_flag(command, {"--seed", "N", ui::say("The same number gives the same deal")},
                           {0, std::numeric_limits<std::uint32_t>::max()},
                           [&seed](std::uint32_t number) { seed = number; });
}

void add_thinking_flags(CLI::App& command, ai::Budget& budget) {
    constexpr std::uint32_t ten_minutes = 600'000;
    constexpr std::uint32_t most_threads = 64;
    add_number_flag(
        command,
        {"--think", "MS", ui::say("The most milliseconds for a turn ({usual})", {{"usual", budget.time->count()}})},
        {1, ten_minutes}, [&budget](std::uint32_t time) { budget.time = std::chrono::milliseconds(time); });
    add_number_flag(command,
                    {"--threads", "N", ui::say("Threads for each search ({usual})", {{"usual", budget.threads}})},
                    {1, most_threads}, [&budget](std::uint32_t threads) { budget.threads = threads; });
}

}  // namespace bastide::cli
