// Tables that an enumerator indexes, which fail to compile when the enumeration grows.
#pragma once

#include <array>
#include <string_view>

namespace bastide {

/// Compilers print an enumerator as "Colour::red", and any other value as "(Colour)9".
template <auto Value>
constexpr bool is_enumerator() {
    const std::string_view printed = __PRETTY_FUNCTION__;
    return printed[printed.find_last_of(":)")] == ':';
}

template <class Enum, std::size_t Count>
inline constexpr bool has_enumerators =
    is_enumerator<static_cast<Enum>(Count - 1)>() && !is_enumerator<static_cast<Enum>(Count)>();

/// `one_for_each<Good>({"Wine", "Grain", "Cloth"})`; where the entries are in braces, `one_for_each<Good, Entry>`.
template <class Enum, class Entry, std::size_t Count>
constexpr std::array<Entry, Count> one_for_each(const Entry (&entries)[Count]) {  // NOLINT(*-avoid-c-arrays)
    static_assert(has_enumerators<Enum, Count>, "this table needs one entry for each enumerator");
    return std::to_array(entries);
}

}  // namespace bastide
