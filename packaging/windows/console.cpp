// bastide.com runs the bastide.exe beside it, and waits. A shell would not wait for a windowed program, so its prompt
// would come before the output, and the exit status would be lost. Typing `bastide` finds a .com first.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    static std::array<wchar_t, 32768> program;
    const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
    if (length < 3) return 1;
    std::wmemcpy(&program[length - 3], L"exe", 3);

    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION game{};
    if (!CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams,
                        &game)) {
        std::fputs("bastide: bastide.exe could not be started. It must be in the same folder as bastide.com\n", stderr);
        return 1;
    }
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
