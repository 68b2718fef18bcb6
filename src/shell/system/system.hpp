// The few services that neither the standard library nor SDL offers, in posix.cpp and again in windows.cpp.
#pragma once

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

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
    /// A copy that was suspended while it held the lock must not freeze this one for good.
    static constexpr std::chrono::milliseconds patience{5000};

    std::intptr_t handle_;
    std::error_code error_;
};

/// Why the last call to the C library failed.
inline std::error_code last_error() { return {errno, std::generic_category()}; }

// Each gives null if it fails, and `last_error` says why.
std::FILE* open_to_read(const std::filesystem::path& file);
std::FILE* create_new(const std::filesystem::path& file);

/// Returns once the disk has all that was written.
std::error_code flush_to_disk(std::FILE* file);

/// Puts one file in the place of another in one step, which survives a power cut where the file system can.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

std::error_code check_writable(const std::filesystem::path& file);

/// Makes a write past the limit on file sizes fail, where it would otherwise end the program.
void survive_file_size_limit();

std::filesystem::path home_folder();
/// Where the desktop says that documents go. The folder may not exist.
std::filesystem::path named_documents_folder();

/// The most memory that this process has had resident.
std::optional<std::size_t> peak_resident_bytes();

}  // namespace bastide::shell
