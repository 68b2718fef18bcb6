#pragma once

#include <emscripten/val.h>

#include <span>
#include <string_view>

namespace bastide::shell {

using emscripten::val;

/// What the page does for the game: `Page` in page/module.ts.
inline val page() { return val::module_property("page"); }

/// It looks into our memory, so the page must copy what it keeps.
template <class T>
val view_of(std::span<const T> values) {
    return val(emscripten::typed_memory_view(values.size(), values.data()));
}

inline val bytes_of(std::string_view text) {
    return view_of(std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

}  // namespace bastide::shell
