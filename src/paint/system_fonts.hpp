// What the system offers for characters that the built-in fonts lack: emoji, and names in other scripts.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "paint/image.hpp"

namespace bastide::paint {

/// Whether characters take the colour of their text, or have their own as emoji do.
enum class Colouring : std::uint8_t { plain, coloured };

/// A TrueType or OpenType font.
struct FontFile {
    std::string name;  ///< Its path; or, where `read` gives its bytes, anything that tells it from the others.
    int index = 0;     ///< Of the face within the file.
    std::function<std::string()> read;  ///< Called once at most.
};

/// Text in one script and direction.
struct Phrase {
    std::string_view text;  ///< UTF-8, in reading order.
    ui::Face face = ui::Face::serif;
    float em = 0;  ///< In pixels.
    bool right_to_left = false;
};

/// A system gives either fonts or, like a browser, pictures of text; as it stands, this class has neither. Nothing is
/// asked until some text needs it, so making one should do no work.
class SystemFonts {
public:
    virtual ~SystemFonts() = default;

    /// Fonts to try for one character as a reader sees it, the most like the face first. Any that can't be read, lacks
    /// a code point or has the other colouring is passed over.
    virtual std::vector<FontFile> fonts_for(std::u32string_view /*characters*/, ui::Face, Colouring) { return {}; }

    /// In pixels. None if the system draws no text.
    virtual std::optional<float> width_of(const Phrase&) { return std::nullopt; }
    /// Draws on a transparent colour image: letters in white, emoji in their colours. `baseline` is its left end.
    virtual void draw(const Phrase&, ui::Point /*baseline*/, const Image&) {}
};

/// Each system defines this in a folder of its own.
std::unique_ptr<SystemFonts> system_fonts();

}  // namespace bastide::paint
