// How far an exhaustive test goes.
#pragma once

namespace bastide {

#ifdef BASTIDE_SANITIZED
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

/// The sanitizers are twenty times slower, and more seeds or sizes show them little that is new. So they get a sample,
/// and every other build the whole.
template <class Amount>
constexpr Amount sweep(Amount whole, Amount sample) {
    return is_sanitized ? sample : whole;
}

}  // namespace bastide
