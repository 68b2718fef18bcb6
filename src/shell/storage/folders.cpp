#include "shell/storage/folders.hpp"

#include <SDL_filesystem.h>

#include <cstdlib>
#include <iomanip>
#include <sstream>

namespace bastide::shell {
namespace {

Path from_environment(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? Path(value) : otherwise;
}

Path home_folder() { return from_environment("HOME", from_environment("USERPROFILE", ".")); }

/// A freedesktop.org desktop names the folder in the user's language: XDG_DOCUMENTS_DIR="$HOME/Dokumente".
Path named_documents_folder(const Path& home) {
    constexpr std::string_view setting = "XDG_DOCUMENTS_DIR=";
    constexpr std::string_view in_home = "$HOME/";
    std::istringstream lines(read_file(from_environment("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs").text);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(setting)) continue;
        std::string folder;
        std::istringstream(line.substr(setting.size())) >> std::quoted(folder);
        return home / (folder.starts_with(in_home) ? folder.substr(in_home.size()) : folder);
    }
    return home / "Documents";
}

}  // namespace

Path data_folder() {
    char* found = SDL_GetPrefPath("", "bastide");
    // SDL names no folder that it can't make. Saving there will fail too, and then the player is told why.
    if (found == nullptr) return from_environment("XDG_DATA_HOME", home_folder() / ".local" / "share") / "bastide";
    Path folder = found;
    SDL_free(found);
    return folder;
}

Path documents_folder() {
    const Path home = home_folder();
    const Path documents = named_documents_folder(home);
    std::error_code ignored;
    return std::filesystem::is_directory(documents, ignored) ? documents : home;
}

}  // namespace bastide::shell
