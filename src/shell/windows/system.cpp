// For Windows, where only the wide calls can name every file.

#include <windows.h>
// These need it first.
#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shlobj.h>
#include <sys/stat.h>

#include "shell/desktop/system.hpp"

namespace bastide::shell {
namespace {

using std::filesystem::path;

std::error_code last_windows_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    path folder = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &found)) ? found : L".";
    CoTaskMemFree(found);
    return folder;
}

}  // namespace

// A folder cannot be locked here. One mutex stands for all of them, which will do as it is held only for a save.
FolderLock::FolderLock(const path&)
    : handle_(reinterpret_cast<std::intptr_t>(CreateMutexW(nullptr, FALSE, L"Local\\Bastide saving"))) {
    if (handle_ == 0) return;
    if (WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), static_cast<DWORD>(patience.count())) == WAIT_TIMEOUT)
        error_ = std::make_error_code(std::errc::device_or_resource_busy);
}

FolderLock::~FolderLock() {
    if (handle_ == 0) return;
    if (!error_) ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

std::FILE* open_to_read(const path& file) { return _wfopen(file.c_str(), L"rb"); }

std::FILE* create_new(const path& file) {
    const int descriptor = _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

void copy_access(const path&, std::FILE*) {}  // A new file inherits its folder's.

std::error_code flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0 ? std::error_code() : last_error();
}

std::error_code rename_over(const path& from, const path& to) {
    // A virus scanner or an indexer may hold a fresh file open for a moment.
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        const DWORD why = GetLastError();
        if (tries == 10 || (why != ERROR_SHARING_VIOLATION && why != ERROR_ACCESS_DENIED)) return last_windows_error();
        Sleep(20);
    }
    return {};
}

std::error_code check_writable(const path& file) {
    constexpr int to_write = 2;
    return _waccess(file.c_str(), to_write) == 0 ? std::error_code() : last_error();
}

void survive_file_size_limit() {}  // There is no such limit.

path data_folder() { return known_folder(FOLDERID_RoamingAppData) / "bastide"; }
path documents_folder() { return known_folder(FOLDERID_Documents); }

// GDI shows memory as it is, and starts at once. Direct3D would add a copy, and a device that can be lost.
void choose_video() { SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software"); }

const bool has_num_lock = true;
const bool input_method_counts_pixels = true;  // SDL 2.32 scales the pointer and the window, but not this.

std::optional<std::size_t> peak_resident_bytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    if (GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory) == 0) return std::nullopt;
    return memory.PeakWorkingSetSize;
}

}  // namespace bastide::shell
