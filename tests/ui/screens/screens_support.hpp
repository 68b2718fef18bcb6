#pragma once

#include <algorithm>

#include "ui/support/driver.hpp"

namespace bastide::ui::test {

inline std::vector<Player> ada_and_ben() { return {{"Ada", Colour::red}, {"Ben", Colour::blue}}; }

inline SavedGame kept_as(const std::string& name, std::string text) {
    return {{name}, {2026, 5, 17, 20, 30}, {name + ".bastide", std::move(text)}};
}

/// Closes every screen, so that the title looks at the library anew.
inline void show_title_again(Driver& driver) {
    driver.press("help");
    driver.key(Key::escape);
    driver.wait(5);
}

template <class Kind>
std::vector<Kind> effects_like(const Driver& driver) {
    std::vector<Kind> found;
    for (const Effect& effect : driver.effects)
        if (const auto* one = std::get_if<Kind>(&effect)) found.push_back(*one);
    return found;
}

template <class Kind>
Kind last_asked(const Driver& driver) {
    const std::vector<Kind> all = effects_like<Kind>(driver);
    REQUIRE_FALSE(all.empty());
    return all.back();
}

/// Reaches a control with Tab alone, and presses Enter on it. Says whether it could be reached.
inline bool press_by_keys(Driver& driver, const std::string& id) {
    for (std::size_t tries = driver.page().controls().size(); tries > 0 && driver.page().attention().focused != id;
         --tries)
        driver.key(Key::tab);
    if (driver.page().attention().focused != id) return false;
    driver.key(Key::enter);
    return true;
}

}  // namespace bastide::ui::test
