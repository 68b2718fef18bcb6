#pragma once

#include <cstdint>

namespace bastide {

/// How a question or a puzzle was answered.
enum class Grade : std::uint8_t {
    right,
    helped,  ///< Right at the first try, but after a hint.
    missed,
};

}  // namespace bastide
