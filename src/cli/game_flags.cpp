#include "cli/game_flags.hpp"

#include <limits>

#include "record/text.hpp"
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

/// "15" is minutes, and "0:30" minutes and seconds.
Clock read_clock(std::string_view typed) {
    const std::string text = folded(typed);
    const std::size_t colon = std::min(text.find(':'), text.size());
    const auto minutes = read_integer<std::uint16_t>(trimmed(text.substr(0, colon)));
    const auto seconds = colon == text.size() ? 0 : read_integer<std::uint16_t>(trimmed(text.substr(colon + 1)));
    const int total = minutes && seconds && *seconds < 60 ? *minutes * 60 + *seconds : 0;
    if (total < 1 || total > max_clock_seconds)
        throw CLI::ValidationError("--clock", ui::say("give minutes, like 15, or minutes and seconds, like 0:30, "
                                                      "from 0:01 to {most}",
                                                      {{"most", max_clock_seconds / 60}}));
    return {total};
}

std::vector<int> read_teams(std::string_view list) {
    std::vector<std::string> names = comma_list(folded(list));
    std::vector<std::string> seen;
    std::vector<int> teams;
    for (const std::string& name : names) {
        if (std::ranges::count(seen, name) == 0) seen.push_back(name);
        teams.push_back(static_cast<int>(std::ranges::find(seen, name) - seen.begin()));
    }
    return teams;
}

}  // namespace

std::vector<CLI::Option*> add_terms_flags(CLI::App& command, Terms& terms) {
    // A clock or a tie-break makes it a match. --kind is read after them, and so has the last word.
    const auto set_clock = [&terms](const std::string& time) {
        terms.clock = read_clock(time);
        terms.kind = GameKind::match;
    };
    const auto break_ties = [&terms] {
        terms.tie_break = true;
        terms.kind = GameKind::match;
    };
    const auto set_kind = [&terms](const std::string& word) {
        terms.kind = static_cast<GameKind>(one_of(spelling::game_kinds, "--kind", word));
    };
    return {add_flag_with_value(command, {"--clock", "M[:SS]", ui::say("Play a match with this time for each player")},
                                set_clock),
            command.add_flag_callback("--tie-break", break_ties,
                                      ui::say("Play a match in which a tie goes to the later seat")),
            add_flag_with_value(
                command, {"--kind", "KIND", ui::say("The kind of game:") + '\n' + with_commas(spelling::game_kinds)},
                set_kind),
            add_number_flag(command, {"--tiles", "N", ui::say("End the game once this many tiles have been laid")},
                            {1, max_tile_limit},
                            [&terms](std::uint32_t tiles) { terms.tile_limit = static_cast<int>(tiles); }),
            add_flag_with_value(command, {"--teams", "A,B,A,B", ui::say("Each player’s team, whose scores are added")},
                                [&terms](const std::string& list) { terms.teams = read_teams(list); })};
}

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
