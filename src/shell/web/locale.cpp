#include "shell/locale.hpp"

#include <emscripten/val.h>

namespace bastide::shell {

std::string paper_locale() {
    const emscripten::val language = emscripten::val::global("navigator")["language"];
    return language.isString() ? language.as<std::string>() : "";
}

}  // namespace bastide::shell
