// The few services that neither the standard library nor SDL offers. They are written for POSIX, so that a port to
// another system replaces system.cpp alone.
#pragma once

#include <cstdio>
#include <filesystem>
#include <system_error>

#include "ui/input.hpp"

namespace bastide::shell {

/// Keeps other copies of the program from changing a folder. The system lets go of it when the program dies.
class FolderLock {
public:
    /// Waits a moment for its turn. A file system that has no locks counts as locked.
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    std::error_code error() const { return error_; }

private:
    int descriptor_;
    std::error_code error_;
};

/// Why the last call to the C library failed.
std::error_code last_error();

/// Returns once the disk has all that was written.
std::error_code flush_to_disk(std::FILE* file);
/// Makes a rename inside the folder survive a power cut, where the file system can.
void flush_to_disk(const std::filesystem::path& folder);

std::error_code check_writable(const std::filesystem::path& file);

/// Makes a write past the limit on file sizes fail, where it would otherwise end the program.
void survive_file_size_limit();

ui::LocalTime local_time(std::filesystem::file_time_type time);

}  // namespace bastide::shell
