// What a desktop needs beyond the standard library and SDL. posix/ has it, and windows/ has it again.
#pragma once

#include <cerrno>
#include <cstdio>

#include "shell/storage/disk.hpp"

namespace bastide::shell {

/// Why the last call to the C library failed.
inline std::error_code last_error() { return {errno, std::generic_category()}; }

// Each gives null if it fails, and `last_error` says why.
std::FILE* open_to_read(const Path& file);
std::FILE* create_new(const Path& file);

/// Gives an open file the permissions, the group and if it may the owner of another, if there is one.
void copy_access(const Path& like, std::FILE* file);

/// Returns once the disk has all that was written.
std::error_code flush_to_disk(std::FILE* file);

/// Puts one file in the place of another in one step, which survives a power cut where the file system can.
std::error_code rename_over(const Path& from, const Path& to);

std::error_code check_writable(const Path& file);

/// Makes a write past the limit on file sizes fail, where it would otherwise end the program.
void survive_file_size_limit();

/// Has SDL_QUIT sent when the user signs out, in time for the game to be stored.
void quit_when_session_ends();

/// For saved games and settings.
Path data_folder();
/// The Documents folder, by whatever name the desktop knows it, or else the home folder.
Path documents_folder();

/// Sets SDL's hints for showing frames that were composed in memory.
void choose_video();
/// Whether the keypad turns into arrows without Num Lock. A Mac has no such key, and never reports it.
extern const bool has_num_lock;
/// Whether SDL hands the place of a text field to the input method as pixels, and not as points.
extern const bool input_method_counts_pixels;

/// The most memory that this process has had resident.
std::optional<std::size_t> peak_resident_bytes();

}  // namespace bastide::shell
