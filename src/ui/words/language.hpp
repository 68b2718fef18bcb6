// The languages that Bastide speaks.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bastide::ui {

enum class Language : std::uint8_t { english, german, french };
inline constexpr std::array all_languages{Language::english, Language::german, Language::french};

/// "de": the name of its catalogue, and what the setting stores.
std::string_view code_of(Language language);
/// In its own words, so that anyone can find theirs: "Deutsch".
std::string_view name_of(Language language);
/// From a code or the name of a locale, in any letter case: "de", "de_AT.UTF-8", "FR-ca".
std::optional<Language> language_called(std::string_view name);

/// Sets the language of `say`. Like gettext's, it is one for the whole program.
void speak(Language language);
Language spoken();

/// Speaks a language until the end of a scope.
class Speaking {
public:
    explicit Speaking(Language language) { speak(language); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { speak(before_); }

private:
    Language before_ = spoken();
};

}  // namespace bastide::ui
