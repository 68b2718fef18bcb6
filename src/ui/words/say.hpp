// Every word that a player reads goes through here: whole sentences with named arguments, ready to translate.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace bastide::ui {

struct Named {
    Named(const char* placeholder, std::string_view text) : name(placeholder), value(text) {}
    Named(const char* placeholder, long long number) : name(placeholder), value(std::to_string(number)) {}

    const char* name;
    std::string value;
};

/// `say("{name} wins.", {{"name", name}})`. The sentence is a literal, or one marked with `sentence`.
std::string say(const char* text, std::initializer_list<Named> arguments = {});

/// The same with a plural. The number is the argument `{count}`.
std::string say_count(const char* one, const char* many, long long count, std::initializer_list<Named> arguments = {});

/// Marks a literal in a table as one that `say` will be given later.
constexpr const char* sentence(const char* text) { return text; }

}  // namespace bastide::ui
