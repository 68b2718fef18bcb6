#include "shell/storage/folders.hpp"

#include <SDL_filesystem.h>

#include "shell/system/system.hpp"

namespace bastide::shell {

Path data_folder() {
    if (char* found = SDL_GetPrefPath("", "bastide")) {
        Path folder = path_of(found);
        SDL_free(found);
        return folder;
    }
    // SDL names no folder that it can't make. Saving there will fail too, and then the player is told why.
    const char* chosen = SDL_getenv("XDG_DATA_HOME");
    return (chosen != nullptr && *chosen != '\0' ? Path(chosen) : home_folder() / ".local" / "share") / "bastide";
}

Path documents_folder() {
    const Path documents = named_documents_folder();
    std::error_code ignored;
    return std::filesystem::is_directory(documents, ignored) ? documents : home_folder();
}

}  // namespace bastide::shell
