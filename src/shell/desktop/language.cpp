#include "shell/desktop/language.hpp"

#include <SDL.h>

#include <memory>
#include <sstream>
#include <string>

#include "shell/locale.hpp"

namespace bastide::shell {
namespace {

std::string first_variable_set(std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (const char* value = SDL_getenv(name); value != nullptr && *value != '\0') return value;
    return "";
}

// With colons between them. gettext's variables come first, in its order, of which SDL 2 knows only a part.
std::string wanted_languages() {
    const std::string locale = first_variable_set({"LC_ALL", "LC_MESSAGES", "LANG"});
    if (locale == "C" || locale == "POSIX") return "";  // how a script asks for no translation
    std::string wanted = first_variable_set({"LANGUAGE"}) + ':' + locale;
    if (!locale.empty()) return wanted;
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> preferred(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* each = preferred.get(); each != nullptr && each->language != nullptr; ++each)
        wanted += std::string(":") + each->language;
    return wanted;
}

}  // namespace

std::string paper_locale() {
    if (std::string locale = first_variable_set({"LC_ALL", "LC_PAPER", "LANG"}); !locale.empty()) return locale;
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> preferred(SDL_GetPreferredLocales(), SDL_free);
    return preferred && preferred->language != nullptr && preferred->country != nullptr
               ? std::string("_") + preferred->country
               : "";
}

ui::Language system_language() {
    std::istringstream wanted(wanted_languages());
    for (std::string name; std::getline(wanted, name, ':');)
        if (const auto language = ui::language_called(name)) return *language;
    return ui::Language::english;
}

}  // namespace bastide::shell
