#include "cli/flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "record/text.hpp"
#include "rules/spelling.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {
namespace {

std::uint32_t whole_number(const std::string& flag, std::string_view text, Bounds bounds) {
    const auto number = read_integer<std::uint32_t>(trimmed(text));
    if (number && *number >= bounds.least && *number <= bounds.most) return *number;
    throw CLI::ValidationError(flag, ui::say("\"{text}\" is not a whole number from {least} to {most}",
                                             {{"text", text}, {"least", bounds.least}, {"most", bounds.most}}));
}

}  // namespace

CLI::Option* add_flag_with_value(CLI::App& command, const Flag& flag,
                                 const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(flag.name, take, flag.help)->type_name(flag.placeholder);
}

CLI::Option* add_text_flag(CLI::App& command, const Flag& flag, std::optional<std::string>& text) {
    return add_flag_with_value(command, flag, [&text](const std::string& given) { text = given; });
}

CLI::Option* add_number_flag(CLI::App& command, const Flag& flag, Bounds bounds,
                             const std::function<void(std::uint32_t)>& take) {
    return add_flag_with_value(command, flag, [name = flag.name, bounds, take](const std::string& text) {
        take(whole_number(name, text, bounds));
    });
}

std::optional<float> decimal_in(std::string_view text, float least, float most) {
    std::istringstream stream{std::string(trimmed(text))};
    stream.imbue(std::locale::classic());
    float number = 0;
    return stream >> number && stream.eof() && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

float decimal_number(const std::string& flag, std::string_view text, float least, float most) {
    if (const std::optional<float> number = decimal_in(text, least, most)) return *number;
    throw CLI::ValidationError(
        flag, ui::say("\"{text}\" is not a number from {least} to {most}",
                      {{"text", text}, {"least", fmt::format("{}", least)}, {"most", fmt::format("{}", most)}}));
}

void add_record_argument(CLI::App& command, std::string& path) {
    command.add_option("FILE", path, ui::say("A game: a record, a .jcz save, or a Board Game Arena log or page"))
        ->required()
        ->type_name("");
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

std::size_t one_of(std::span<const std::string_view> words, const std::string& flag, std::string_view word) {
    for (std::size_t at = 0; at < words.size(); ++at)
        if (spelling::same(words[at], trimmed(word))) return at;
    throw CLI::ValidationError(
        flag, ui::say("\"{word}\" is not one of {choices}", {{"word", word}, {"choices", with_commas(words)}}));
}

std::string with_commas(std::span<const std::string_view> words) { return fmt::format("{}", fmt::join(words, ", ")); }

}  // namespace bastide::cli
