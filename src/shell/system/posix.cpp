// For Linux, macOS and the BSDs.
#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iomanip>
#include <sstream>
#include <thread>

#include "shell/storage/files.hpp"
#include "shell/system/system.hpp"

namespace bastide::shell {
namespace {

int open_folder(const Path& folder) { return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); }

Path from_environment(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0' ? Path(value) : otherwise;
}

}  // namespace

FolderLock::FolderLock(const Path& folder) : handle_(open_folder(folder)) {
    if (handle_ < 0) {
        error_ = last_error();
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

std::optional<std::size_t> peak_resident_bytes() {
#ifdef __APPLE__
    constexpr std::size_t unit = 1;
#else
    constexpr std::size_t unit = 1024;
#endif
    rusage usage{};
    return getrusage(RUSAGE_SELF, &usage) == 0 ? std::optional(usage.ru_maxrss * unit) : std::nullopt;
}

}  // namespace bastide::shell

#endif
