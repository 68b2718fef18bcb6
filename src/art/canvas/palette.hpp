#pragma once

#include <algorithm>
#include <cstdint>

#include "art/picture.hpp"

namespace bastide::art {

/// A colour to mix, with channels from 0 to 1.
struct Tone {
    double red = 0, green = 0, blue = 0;

    constexpr Tone(double r, double g, double b) : red(r), green(g), blue(b) {}
    constexpr Tone(Rgba colour) : Tone(colour.r / 255., colour.g / 255., colour.b / 255.) {}
    constexpr Tone(std::uint32_t hex) : Tone(rgb(hex)) {}

    /// As an opaque pixel of a cairo image.
    constexpr std::uint32_t pixel() const {
        const auto byte = [](double level) { return static_cast<std::uint32_t>(std::clamp(level * 256, 0., 255.)); };
        return 0xFF000000U | byte(red) << 16 | byte(green) << 8 | byte(blue);
    }
};

constexpr Tone mix(Tone from, Tone to, double share) {
    return {from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
            from.blue + (to.blue - from.blue) * share};
}

/// In sunlight (up to 1) or shade (down to -1). Light is warm and shade is plum: plain white and black look dead.
constexpr Tone lit(Tone tone, double light) {
    return light > 0 ? mix(tone, 0xFFF0C8, light)
                     : mix(tone, {tone.red * .46, tone.green * .35, tone.blue * .38}, -light);
}

namespace palette {

inline constexpr Tone ink = 0x3B2416;
inline constexpr Tone shadow = 0x241A2C;
inline constexpr Tone cream = 0xFFF6DE;
inline constexpr Tone gold = 0xF0C24B;
inline constexpr Tone paper = 0xF3E7CB;

inline constexpr Tone grass = 0x97AF52;
inline constexpr Tone light_grass = 0xC8CC6C;
inline constexpr Tone dark_grass = 0x6B9349;
inline constexpr Tone leaf = 0x4C8238;
inline constexpr Tone timber = 0x553620;
inline constexpr Tone road = 0xF5E9C6;
inline constexpr Tone verge = 0x7D6739;
inline constexpr Tone water = 0x4A9BCB;
inline constexpr Tone bank = 0xD9CF9A;

inline constexpr Tone sand = 0xE4C185;
inline constexpr Tone stone = 0xE9DDBD;
inline constexpr Tone plaster = 0xF8ECCF;
inline constexpr Tone roof = 0xC9552F;
inline constexpr Tone slate = 0x4F6F9C;
inline constexpr Tone thatch = 0xD2A24C;

}  // namespace palette

}  // namespace bastide::art
