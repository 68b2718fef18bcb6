// What is on show, for those who can't see it: every control and every text, each with a role, a name and a state.
#pragma once

#include "ui/app.hpp"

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

struct Reading {
    std::string title;            ///< Of the topmost screen, which is all that is read.
    std::vector<Item> items;      ///< In reading order, which is Tab's too.
    std::string focused;          ///< The id of the item that the keyboard is on, if any.
    bool tab_goes_round = false;  ///< Tab walks the choices of a turn, and not the controls.
};

[[nodiscard]] Reading read_out(const App& app);

}  // namespace bastide::ui
