#include "shell/storage/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <ctime>
#include <thread>

namespace bastide::shell {
namespace {

int open_folder(const std::filesystem::path& folder) {
    return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open_folder(folder)) {
    using namespace std::chrono_literals;
    if (descriptor_ < 0) {
        error_ = last_error();
        return;
    }
    // A copy that was suspended while it held the lock must not freeze this one for good.
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) {
            error_ = std::make_error_code(std::errc::device_or_resource_busy);
            return;
        }
        std::this_thread::sleep_for(1ms);
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code flush_to_disk(std::FILE* file) {
    if (std::fflush(file) != 0) return last_error();
    const bool flushed = fsync(fileno(file)) == 0 || errno == EINVAL;  // Some file systems have nothing to flush.
    return flushed ? std::error_code() : last_error();
}

void flush_to_disk(const std::filesystem::path& folder) {
    const int descriptor = open_folder(folder);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

std::error_code check_writable(const std::filesystem::path& file) {
    return faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0 ? std::error_code() : last_error();
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

ui::LocalTime local_time(std::filesystem::file_time_type time) {
    using namespace std::chrono;
    const std::time_t moment = system_clock::to_time_t(time_point_cast<seconds>(file_clock::to_sys(time)));
    std::tm parts{};
    localtime_r(&moment, &parts);
    return {parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min};
}

}  // namespace bastide::shell
