// Chance that is the same on every run and machine, so that a tile always looks the same.
#pragma once

#include <array>
#include <cstdint>

#include "art/canvas/line.hpp"

namespace bastide::art {

constexpr std::uint32_t scramble(std::uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

/// Roll at most once in a call's arguments or a sum: compilers differ in the order that they work those out.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_(scramble(seed)) {}

    std::uint32_t seed() { return scramble(state_ += 0x9E3779B9U); }
    double roll(double low, double high) { return low + (high - low) * (seed() / 4294967296.); }
    int whole(int low, int high) { return low + static_cast<int>(seed() % static_cast<unsigned>(high - low + 1)); }
    bool chance(double odds) { return roll(0, 1) < odds; }
    double sign() { return chance(.5) ? -1 : 1; }
    Point point(double low, double high) { return {roll(low, high), roll(low, high)}; }

    template <class T, std::size_t Count>
    const T& pick(const std::array<T, Count>& choices) {
        return choices[seed() % Count];
    }

private:
    std::uint32_t state_;
};

/// Smooth noise from -1 to 1, which repeats every `period` (a power of two). Neither x nor y may be negative.
inline double noise(double x, double y, std::uint32_t seed, std::uint32_t period = 1U << 16) {
    const auto column = static_cast<std::uint32_t>(x);
    const auto row = static_cast<std::uint32_t>(y);
    const auto corner = [&](std::uint32_t east, std::uint32_t south) {
        const std::uint32_t place = ((column + east) & (period - 1)) * 7919 + ((row + south) & (period - 1)) * 104729;
        return scramble(place + seed * 31337) / 2147483648. - 1;
    };
    const auto blend = [](double from, double to, double share) { return from + (to - from) * share; };
    const double across = ease(x - column);
    return blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across), ease(y - row));
}

}  // namespace bastide::art
