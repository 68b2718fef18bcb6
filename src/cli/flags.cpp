#include "cli/flags.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "record/text.hpp"
#include "rules/spelling.hpp"

namespace bastide::cli {
namespace {

template <class Enum, std::size_t Count>
Enum one_of(const spelling::Words<Count>& words, const std::string& flag, std::string_view word) {
    if (const auto chosen = spelling::read<Enum>(words, trimmed(word))) return *chosen;
    throw CLI::ValidationError(flag, fmt::format(R"("{}" is not one of {})", word, fmt::join(words, ", ")));
}

void add_expansions(Rules& rules, const std::vector<std::string>& lists) {
    for (const std::string& list : lists)
        for (const std::string& word : comma_list(list))
            rules.expansions.add(one_of<Expansion>(spelling::expansions, "--with", word));
    if (rules.has(Expansion::river) && rules.has(Expansion::river_2))
        throw CLI::ValidationError("--with", "choose river or river-2, not both");
}

}  // namespace

std::vector<CLI::Option*> add_rule_flags(CLI::App& command, Rules& rules) {
    const auto set_edition = [&rules](const std::string& text) {
        rules.edition = static_cast<Edition>(whole_number("--edition", text, 1, 3));
    };
    const auto set_unplaceable = [&rules](const std::string& word) {
        rules.unplaceable = one_of<Unplaceable>(spelling::unplaceable, "--unplaceable", word);
    };
    const auto set_expansions = [&rules](const std::vector<std::string>& lists) { add_expansions(rules, lists); };
    return {
        command.add_flag_callback(
            "--no-farmers", [&rules] { rules.farmers = false; }, "Leave out farmers"),
        command.add_option_function<std::string>("--edition", set_edition, "Score by edition 1, 2 or 3 (the default)")
            ->type_name("N"),
        command
            .add_option_function<std::vector<std::string>>(
                "--with", set_expansions, fmt::format("Add expansions:\n{}", fmt::join(spelling::expansions, ", ")))
            ->allow_extra_args(false)
            ->type_name("NAME,NAME"),
        command
            .add_option_function<std::string>("--unplaceable", set_unplaceable,
                                              "Discard a tile that fits nowhere (the default), or return it to the bag")
            ->type_name("discard|return")};
}

CLI::Option* add_seed_flag(CLI::App& command, std::optional<std::uint32_t>& seed) {
    const auto set_seed = [&seed](const std::string& text) {
        seed = whole_number("--seed", text, 0, std::numeric_limits<std::uint32_t>::max());
    };
    return command.add_option_function<std::string>("--seed", set_seed, "The same number gives the same deal")
        ->type_name("N");
}

std::vector<std::string> comma_list(std::string_view text) {
    std::vector<std::string> items;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        items.emplace_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return items;
}

std::uint32_t whole_number(const std::string& flag, std::string_view text, std::uint32_t least, std::uint32_t most) {
    const std::string_view digits = trimmed(text);
    const char* end = digits.data() + digits.size();
    std::uint32_t number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error == std::errc() && stop == end && number >= least && number <= most) return number;
    throw CLI::ValidationError(flag, fmt::format(R"("{}" is not a whole number from {} to {})", text, least, most));
}

}  // namespace bastide::cli
