// For Linux, macOS and the BSDs.

#include <SDL.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iomanip>
#include <sstream>
#include <thread>

#include "shell/desktop/system.hpp"
#include "shell/storage/files.hpp"

namespace bastide::shell {
namespace {

int open_folder(const Path& folder) { return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

#ifdef __APPLE__
constexpr bool is_mac = true;
#else
constexpr bool is_mac = false;
#endif

/// As the XDG Base Directory Specification says, a path that is empty or relative counts as none.
Path from_environment(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? Path(value) : otherwise;
}

Path home_folder() { return from_environment("HOME", "."); }

// A freedesktop.org desktop names the folder in the user's language: XDG_DOCUMENTS_DIR="$HOME/Dokumente".
Path named_documents_folder() {
    constexpr std::string_view setting = "XDG_DOCUMENTS_DIR=";
    constexpr std::string_view in_home = "$HOME/";
    const Path home = home_folder();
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

FolderLock::FolderLock(const Path& folder) : handle_(open_folder(folder)) {
    if (handle_ < 0) {
        // A hand-in folder can be written, but not opened.
        if (errno != EACCES) error_ = last_error();
        return;
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) {
            error_ = std::make_error_code(std::errc::device_or_resource_busy);
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

std::FILE* open_to_read(const Path& file) { return std::fopen(file.c_str(), "rb"); }
std::FILE* create_new(const Path& file) { return std::fopen(file.c_str(), "wbx"); }

void copy_access(const Path& like, std::FILE* file) {
    struct stat old {};
    if (stat(like.c_str(), &old) != 0) return;
    // Only root may give a file away, and a memory stick may have none of this to set.
    if (fchown(fileno(file), old.st_uid, old.st_gid) != 0) std::ignore = fchown(fileno(file), -1, old.st_gid);
    fchmod(fileno(file), old.st_mode & 0777);
}

std::error_code flush_to_disk(std::FILE* file) {
    if (std::fflush(file) != 0) return last_error();
#ifdef F_FULLFSYNC  // On macOS, fsync leaves the bytes in the drive's cache.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return {};
#endif
    const bool flushed = fsync(fileno(file)) == 0 || errno == EINVAL;  // Some file systems have nothing to flush.
    return flushed ? std::error_code() : last_error();
}

std::error_code rename_over(const Path& from, const Path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return last_error();
    if (const int folder = open_folder(to.parent_path()); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}

std::error_code check_writable(const Path& file) {
    return faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0 ? std::error_code() : last_error();
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void quit_when_session_ends() {}  // SDL answers SIGTERM so by itself.

Path data_folder() {
    if (is_mac) return home_folder() / "Library/Application Support/bastide";
    return from_environment("XDG_DATA_HOME", home_folder() / ".local/share") / "bastide";
}

Path documents_folder() {
    const Path documents = named_documents_folder();
    std::error_code ignored;
    return std::filesystem::is_directory(documents, ignored) ? documents : home_folder();
}

// X11, which a Wayland desktop also serves, shows memory as it is. OpenGL would add only copies and a slow start, and
// where there is no GPU, several times the work and memory. Whoever names another driver gets SDL's own choices.
void choose_video() {
    if (is_mac || SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr) return;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

const bool has_num_lock = !is_mac;
const bool input_method_counts_pixels = false;

std::optional<std::size_t> peak_resident_bytes() {
    constexpr std::size_t unit = is_mac ? 1 : 1024;
    rusage usage{};
    return getrusage(RUSAGE_SELF, &usage) == 0 ? std::optional(usage.ru_maxrss * unit) : std::nullopt;
}

}  // namespace bastide::shell
