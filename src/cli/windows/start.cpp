// bastide.exe is a windowed program, so Windows gives it no console, no `main` and no UTF-8. This makes up for each.
#include <SDL_main.h>
#include <windows.h>
// These need it first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <iostream>
#include <optional>
#include <sstream>
#include <vector>

namespace bastide::cli {
namespace {

std::wstring utf16_of(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), std::ssize(text), wide.data(), std::ssize(wide)));
    return wide;
}

/// Writes UTF-16, since the console's code page belongs to the shell that shares it.
class ConsoleBuffer : public std::stringbuf {
public:
    explicit ConsoleBuffer(std::FILE* file) : console_(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)))) {}

private:
    int sync() override {
        const std::wstring text = utf16_of(view());
        str("");
        DWORD written = 0;
        return text.empty() || WriteConsoleW(console_, text.data(), text.size(), &written, nullptr) != 0 ? 0 : -1;
    }

    HANDLE console_;
};

/// Leads a stream to its file or pipe, or else to the console that started the program, or else keeps its text.
class Output {
public:
    Output(std::ostream& stream, std::FILE* file, DWORD which)
        : stream_(stream), own_(stream.rdbuf()), file_(file), given_(GetStdHandle(which)) {
        if (GetFileType(given_) == FILE_TYPE_UNKNOWN) given_ = nullptr;
    }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() {
        stream_.flush();
        stream_.rdbuf(own_);
    }

    void connect(bool has_console) {
        if (DWORD mode = 0; given_ != nullptr && GetConsoleMode(given_, &mode) == 0)
            _setmode(_fileno(file_), _O_BINARY);  // The same bytes as on every other system.
        else if (has_console && std::freopen("CONOUT$", "w", file_) != nullptr)
            stream_.rdbuf(&console_.emplace(file_));
        else
            stream_.rdbuf(&unseen_);
    }

    std::string_view unseen() const { return unseen_.view(); }

private:
    std::ostream& stream_;
    std::streambuf* own_;
    std::FILE* file_;
    HANDLE given_;
    std::optional<ConsoleBuffer> console_;
    std::stringbuf unseen_;
};

std::vector<std::string> command_line() {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words(count);
    for (int at = 0; at < count; ++at) {
        const int length = lstrlenW(wide[at]);
        std::string& word = words[at];
        word.resize(3 * length);
        word.resize(WideCharToMultiByte(CP_UTF8, 0, wide[at], length, word.data(), 3 * length, nullptr, nullptr));
    }
    LocalFree(wide);
    return words;
}

int start() {
    // Attaching replaces the standard handles, so these look at them first.
    Output output(std::cout, stdout, STD_OUTPUT_HANDLE);
    Output errors(std::cerr, stderr, STD_ERROR_HANDLE);
    // Access is denied to a program that is attached already.
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetLastError() == ERROR_ACCESS_DENIED;
    output.connect(has_console);
    errors.connect(has_console);

    std::vector<std::string> words = command_line();
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = words[at].data();
    SDL_SetMainReady();
    const int status = SDL_main(std::ssize(words), arguments.data());
    if (status != 0 && !errors.unseen().empty())
        MessageBoxW(nullptr, utf16_of(errors.unseen()).c_str(), L"Bastide", MB_ICONERROR);
    return status;
}

}  // namespace
}  // namespace bastide::cli

int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) { return bastide::cli::start(); }
