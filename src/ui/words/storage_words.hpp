// Why a file cannot be read or written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

#include "ui/input.hpp"

namespace bastide::ui {

enum class StorageTrouble : std::uint8_t {
    folder,
    device,
    newer_version,
    too_large,
    not_a_backup,
    no_dialog,
    browser_full,
    browser_refuses
};
std::string describe(StorageTrouble trouble);

/// The common failures are in the player's language, and any other in the system's words.
std::string describe(std::error_code error);
std::string describe(const Restored& restored);

/// `part` is the JSON that a settings file should have.
std::string settings_lack(std::string_view part);
std::string using_default_settings(std::string_view reason);

}  // namespace bastide::ui
