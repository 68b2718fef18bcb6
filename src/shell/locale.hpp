#pragma once

#include <string>

namespace bastide::shell {

/// The locale whose country decides the size of paper: "en_US.UTF-8", "fr-CA". It may be empty.
std::string paper_locale();

}  // namespace bastide::shell
