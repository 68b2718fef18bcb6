#pragma once

#include <array>

#include "ui/kit/preferences.hpp"

namespace bastide::ui {

enum class PaperSize : std::uint8_t { a4, letter };
/// As they are typed and stored.
inline constexpr std::array<std::string_view, 2> paper_words{"a4", "letter"};

/// Any other word is A4.
PaperSize paper_called(std::string_view word);
/// That of a locale's country: "en_US.UTF-8", "fr-CA".
PaperSize paper_usual_in(std::string_view locale);
Size size_of(PaperSize paper);

namespace setting {
/// Until one is chosen, the shell gives the one that is usual in the system's country.
inline const Preference<std::string> paper{"paper", "a4"};
}  // namespace setting

}  // namespace bastide::ui
