// The system's own dialogs for files. posix/ has them, and windows/ has them again.
#pragma once

#include <functional>

#include "shell/storage/disk.hpp"

struct SDL_Window;

namespace bastide::shell {

struct FileQuestion {
    std::string title;
    Path folder;
    std::optional<Path> name;  ///< To save under; none to open a file. The dialog asks before it replaces one.
    bool several = false;      ///< To open.
};

using Paths = std::vector<Path>;

enum class NoFile : std::uint8_t { cancelled, no_dialog };

/// Returns when the user has answered, with at least one. Unless the system keeps the window alive meanwhile,
/// `keep_waiting` is called often to do so, and may call the dialog off.
Result<Paths, NoFile> ask_for_paths(const FileQuestion& question, SDL_Window* window,
                                    const std::function<bool()>& keep_waiting);

}  // namespace bastide::shell
