// One thing on a page, as a screen reader is given it.
#pragma once

#include <cstdint>
#include <string>

#include "ui/geometry.hpp"

namespace bastide::ui {

enum class Role : std::uint8_t { text, heading, image, button, toggle, choice, field, slider };

struct Item {
    std::string id;  ///< Unique, and for a control the same from frame to frame.
    Role role = Role::text;
    std::string name;
    std::string description;
    Rect rect;  ///< In pixels.
    bool enabled = true;
    bool focusable = false;             ///< Tab stops at it.
    bool on = false;                    ///< Of a toggle, or of one choice among several.
    std::string value;                  ///< A field's text, or a slider's place in words.
    std::size_t anchor = 0, caret = 0;  ///< A field's selection, in bytes.
    float part = 0;                     ///< How far along a slider is, from 0 to 1.
};

}  // namespace bastide::ui
