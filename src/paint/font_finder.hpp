#pragma once

#include <array>
#include <map>

#include "paint/typeface.hpp"

namespace bastide::paint {

/// What shows some characters.
struct RunFont {
    const Typeface* typeface = nullptr;  ///< Null where the system draws them itself.
    int percent = 100;                   ///< Of the size asked for, at which it matches the face.
    Colouring colouring = Colouring::plain;
    friend bool operator==(const RunFont&, const RunFont&) = default;
};

/// Says which font should show what: a built-in one if any can, and otherwise the system's.
class FontFinder {
public:
    explicit FontFinder(std::unique_ptr<SystemFonts> system);
    FontFinder(const FontFinder&) = delete;
    FontFinder& operator=(const FontFinder&) = delete;

    RunFont font_of(ui::Face face) const { return {&faces_[index(face)]}; }
    /// For one character as a reader sees it. The other colouring is tried if no font has it in the preferred one.
    std::optional<RunFont> font_with(std::u32string_view characters, ui::Face face,
                                     Colouring preferred = Colouring::plain);

    SystemFonts& system() const { return *system_; }

private:
    const Typeface* typeface_with(std::u32string_view characters, ui::Face face, Colouring colouring);

    std::array<Typeface, 4> faces_, supplements_;
    std::unique_ptr<SystemFonts> system_;
    std::map<std::pair<std::string, int>, Typeface> opened_;
};

}  // namespace bastide::paint
