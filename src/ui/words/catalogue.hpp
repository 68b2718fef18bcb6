// Looks text up in the gettext catalogues of po/, which are built into the program.
#pragma once

#include "ui/words/language.hpp"

namespace bastide::ui {

/// Null if there is none, as in English. `context` may be null.
const char* translation_of(Language language, const char* context, const char* text);

/// The form that the language's own rule gives for this count.
const char* plural_translation_of(Language language, const char* singular, long long count);

}  // namespace bastide::ui
