// The deal: which tile each draw brings. It depends only on the seed and the draw's number, so undo cannot change it.
#pragma once

#include <span>

#include "rules/state.hpp"

namespace bastide {

/// SplitMix64: the same numbers on every machine, which the standard library's distributions do not promise.
class Dice {
public:
    explicit constexpr Dice(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
    constexpr std::size_t below(std::size_t bound) { return next() % bound; }
    /// From 0 up to 1.
    constexpr float fraction() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

private:
    std::uint64_t state_;
};

/// The next draw. Some tile must be drawable.
inline DesignId deal(const State& state, std::uint32_t seed, std::span<const DesignId> deck = {}) {
    const std::span<const DesignId> drawable = state.bag.drawable();
    if (state.draws < deck.size() && std::ranges::binary_search(drawable, deck[state.draws])) return deck[state.draws];
    return drawable[Dice((std::uint64_t{seed} << 32) + state.draws).below(drawable.size())];
}

/// The river tile that the rules lay aside for this draw, if they do: nobody draws it blind. The state must be at the
/// tile step.
inline std::optional<DesignId> forced_draw(const State& state) {
    const std::span<const DesignId> drawable = state.bag.drawable();
    if (drawable.front() != drawable.back() || !design_of(drawable.front()).is_river()) return std::nullopt;
    return drawable.front();
}

}  // namespace bastide
