#include <cstddef>
#include <cstdint>
#include <string_view>

#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    bastide::fuzz::try_input({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
