#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bastide::ui {

/// A row of choices as one large number, in which a likely choice takes less room than a rare one (an asymmetric
/// numeral system). Each call gives back `value` while writing, and ignores it and gives what was written while
/// reading. So one function serves for both, and they can't come apart.
class CodeTape {
public:
    /// To write on.
    CodeTape() = default;
    /// To read.
    explicit CodeTape(std::string_view symbols);

    std::size_t one_of(std::size_t value, std::span<const std::uint8_t> weights);
    /// Below `count`, each as likely as the next.
    std::uint32_t number(std::uint32_t value, std::uint32_t count);
    /// True one time in `rarity`.
    bool is_rare(bool value, std::uint8_t rarity);

    std::string symbols() const;
    bool is_used_up() const;

private:
    /// From `first`, `size` slots of `total`.
    struct Share {
        std::uint32_t first, size, total;
    };

    bool is_reading_ = false;
    std::vector<std::uint8_t> digits_;  ///< The lowest first.
    std::vector<Share> written_;
};

}  // namespace bastide::ui
