// Windows sends no signal when its user signs out. It tells each window, and ends the program once all have answered.
#include <SDL.h>
#include <windows.h>

#include <thread>

#include "shell/desktop/system.hpp"

namespace bastide::shell {
namespace {

LRESULT CALLBACK hold_up_session_end(HWND window, UINT message, WPARAM is_ending, LPARAM detail) {
    if (message != WM_ENDSESSION || is_ending == FALSE) return DefWindowProcW(window, message, is_ending, detail);
    SDL_Event quit{};
    quit.type = SDL_QUIT;
    SDL_PushEvent(&quit);
    Sleep(INFINITE);  // The main thread stores what it must, and ends the program.
    return 0;
}

void watch_session() {
    WNDCLASSW kind{};
    kind.lpfnWndProc = hold_up_session_end;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = L"Bastide session";
    RegisterClassW(&kind);
    // It is never shown. A window made for messages alone would not be told.
    CreateWindowExW(0, kind.lpszClassName, L"", WS_POPUP, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

void quit_when_session_ends() { std::thread(watch_session).detach(); }

}  // namespace bastide::shell
