#include "shell/storage/safe_name.hpp"

#include <cctype>

#include "record/text.hpp"
#include "rules/spelling.hpp"

namespace bastide::shell {
namespace {

bool belongs_in_file_name(char byte, bool first) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || std::isalnum(code) != 0 || (!first && (byte == '-' || byte == '_' || byte == ','));
}

/// Windows keeps these for devices, whatever the extension.
bool is_device_name(std::string_view name) {
    constexpr spelling::Words<13> digits{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    if (spelling::find(spelling::Words<2>{"com", "lpt"}, name.substr(0, 3)))
        return spelling::find(digits, name.substr(3)).has_value();
    return spelling::find(spelling::Words<4>{"con", "prn", "aux", "nul"}, name).has_value();
}

}  // namespace

std::string safe_file_name(std::string_view title) {
    constexpr std::size_t most_code_points = 56;  // With a number and an extension, under 255 bytes.
    const std::string plain = plain_text(title);
    std::string name;
    bool gap = false;
    for (const char byte : cut_to(plain, most_code_points)) {
        const bool kept = belongs_in_file_name(byte, name.empty());
        if (kept && gap && !name.empty()) name += ' ';
        if (kept) name += byte;
        gap = !kept;
    }
    if (name.empty()) return "Bastide";
    return is_device_name(name) ? "Bastide " + name : name;
}

}  // namespace bastide::shell
