#include "ui/words/language.hpp"

#include <atomic>

#include "record/text.hpp"
#include "rules/one_for_each.hpp"
#include "rules/spelling.hpp"

namespace bastide::ui {
namespace {

constexpr auto language_codes = one_for_each<Language, std::string_view>({"en", "de", "fr"});
constexpr auto language_names = one_for_each<Language, std::string_view>({"English", "Deutsch", "Français"});

std::atomic<Language> spoken_language = Language::english;

}  // namespace

std::string_view code_of(Language language) { return language_codes[index(language)]; }

std::string_view name_of(Language language) { return language_names[index(language)]; }

std::optional<Language> language_called(std::string_view name) {
    name = trimmed(name);
    return spelling::read<Language>(language_codes, name.substr(0, name.find_first_of("_-.@")));
}

void speak(Language language) { spoken_language = language; }

Language spoken() { return spoken_language; }

}  // namespace bastide::ui
