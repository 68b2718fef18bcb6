#pragma once

#include "ui/words/language.hpp"

namespace bastide::shell {

/// The first that Bastide speaks of the languages that the user has asked the system for, or else English.
ui::Language system_language();

}  // namespace bastide::shell
