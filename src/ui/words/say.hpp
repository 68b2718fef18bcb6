// Every word that a player reads goes through here, as whole sentences with named arguments, to be translated.
// po/catalogues.py finds the literals by these functions' names.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

#include "rules/one_for_each.hpp"

namespace bastide::ui {

struct Named {
    Named(const char* placeholder, std::string_view text) : name(placeholder), value(text) {}
    template <std::integral Number>
    Named(const char* placeholder, Number number) : name(placeholder), value(std::to_string(number)) {}

    const char* name;
    std::string value;
};

/// `say("{name} wins.", {{"name", name}})`. The sentence is a literal, or one marked with `sentence`.
/// Each argument is `isolated`, so what leaves for a terminal or a file must go through `plain_text`.
std::string say(const char* text, std::initializer_list<Named> arguments = {});

/// For English that has two senses, which other languages tell apart: `say_as("noun", "Play")`.
std::string say_as(const char* sense, const char* text);

/// With a plural. The number is the argument `{count}`.
std::string say_count(const char* one, const char* many, long long count, std::initializer_list<Named> arguments = {});

/// Marks a literal in a table as one that `say` will be given later.
constexpr const char* sentence(const char* text) { return text; }

/// Likewise for `say_count`.
struct Plural {
    const char* one = nullptr;
    const char* many = nullptr;
};
constexpr Plural plural(const char* one, const char* many) { return {one, many}; }
/// For a count that changes the sentence in other languages, but not in English.
constexpr Plural plural(const char* text) { return {text, text}; }

inline std::string say_count(Plural text, long long count, std::initializer_list<Named> arguments = {}) {
    return say_count(text.one, text.many, count, arguments);
}

/// The one of these marked literals that belongs to an enumerator. There must be one for each.
template <class Enum, class... Texts>
constexpr auto for_this(Enum which, Texts... texts) {
    return one_for_each<Enum>({texts...})[static_cast<std::size_t>(which)];
}

}  // namespace bastide::ui
