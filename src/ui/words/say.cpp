#include "ui/words/say.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

#include "ui/words/catalogue.hpp"
#include "ui/words/isolates.hpp"

namespace bastide::ui {
namespace {

using Arguments = fmt::dynamic_format_arg_store<fmt::format_context>;

bool begins_with_vowel(std::string_view word) {
    if (word.starts_with(isolate_start)) word.remove_prefix(isolate_start.size());
    constexpr std::array vowels{"A", "E", "I", "O", "U", "À", "Â", "É", "È", "Ê", "Î", "Ô", "Œ",
                                "a", "e", "i", "o", "u", "à", "â", "é", "è", "ê", "î", "ô", "œ"};
    return std::ranges::any_of(vowels, [&](const char* vowel) { return word.starts_with(vowel); });
}

// French has "la ville de Ben" but "la ville d’Aude", which no catalogue can know beforehand.
void elide(std::string& text, const Named& argument) {
    if (!begins_with_vowel(argument.value)) return;
    const std::string full = fmt::format(" de {{{}}}", argument.name);
    for (std::size_t at = 0; (at = text.find(full, at)) != std::string::npos;) text.replace(at, 4, " d’");
}

std::string filled_in(std::string text, Arguments& store, std::initializer_list<Named> arguments) {
    for (const Named& argument : arguments) {
        if (spoken() == Language::french) elide(text, argument);
        store.push_back(fmt::arg(argument.name, isolated(argument.value)));
    }
    return fmt::vformat(text, store);
}

}  // namespace

std::string say_as(const char* sense, const char* text) {
    const char* translation = translation_of(spoken(), sense, text);
    return translation != nullptr ? translation : text;
}

std::string say(const char* text, std::initializer_list<Named> arguments) {
    if (arguments.size() == 0) return say_as(nullptr, text);
    Arguments store;
    return filled_in(say_as(nullptr, text), store, arguments);
}

std::string say_count(const char* one, const char* many, long long count, std::initializer_list<Named> arguments) {
    const char* translation = plural_translation_of(spoken(), one, count);
    Arguments store;
    store.push_back(fmt::arg("count", count));
    return filled_in(translation != nullptr ? translation : count == 1 ? one : many, store, arguments);
}

}  // namespace bastide::ui
