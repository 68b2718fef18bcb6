// Settings and progress. Declare each beside the code that uses it; its name is stored, so it must never change.
#pragma once

#include <string>
#include <string_view>

#include "ui/input.hpp"

namespace bastide::ui {

/// `T` is bool, int or std::string.
template <class T>
struct Preference {
    std::string name;
    T fallback{};  ///< When nothing is stored, or something of another type.
};

template <class T>
T value_of(const PreferenceValues& values, const Preference<T>& preference) {
    const auto stored = values.find(preference.name);
    const T* value = stored == values.end() ? nullptr : std::get_if<T>(&stored->second);
    return value != nullptr ? *value : preference.fallback;
}

namespace setting {
inline const Preference<bool> sound{"sound", true};
inline const Preference<int> volume{"volume", 100};  ///< In per cent.
inline const Preference<bool> space_names{"space-names", false};
inline const Preference<bool> motion{"motion", true};
inline const Preference<std::string> language{"language", ""};  ///< A code; any other text goes by the system's.
inline const Preference<int> scale{"scale", 0};                 ///< In per cent; 0 goes by the window's height.
}  // namespace setting

}  // namespace bastide::ui
