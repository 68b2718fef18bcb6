// How long the computer lets each of its moves be seen. It thinks no longer for that, and plays no differently.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "ui/app/app.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

struct Pace {
    std::string_view word;  ///< As it is stored.
    const char* name;
    double stretch;  ///< Of each pause.
};

inline constexpr std::array paces{Pace{"slow", sentence("Leisurely"), 2}, Pace{"normal", sentence("Steady"), 1},
                                  Pace{"fast", sentence("Brisk"), 0.35}};

namespace setting {
inline const Preference<std::string> pace{"pace", "normal"};
}

/// Among `paces`. A word that we don't know is the middle one.
inline std::size_t chosen_pace(const App& app) {
    const auto found =
        static_cast<std::size_t>(std::ranges::find(paces, app.get(setting::pace), &Pace::word) - paces.begin());
    return found < paces.size() ? found : 1;
}

}  // namespace bastide::ui
