// The common item dialog. It runs a message loop of its own, which keeps our window alive behind it.
#include "shell/desktop/dialogs.hpp"

#include <SDL.h>
#include <SDL_syswm.h>
#include <shobjidl.h>
#include <wrl/client.h>

#include <array>

#include "shell/storage/files.hpp"
#include "ui/words/say.hpp"

namespace bastide::shell {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(std::string_view text) { return path_of(text).native(); }

HWND handle_of(SDL_Window* window) {
    SDL_SysWMinfo about{};
    SDL_VERSION(&about.version);
    const bool is_native = SDL_GetWindowWMInfo(window, &about) == SDL_TRUE && about.subsystem == SDL_SYSWM_WINDOWS;
    return is_native ? about.info.win.window : nullptr;
}

void offer_to_open(IFileDialog& dialog) {
    const std::wstring ours = wide(ui::say("Games, lessons and backups"));
    const std::wstring all = wide(ui::say("All files"));
    const std::array<COMDLG_FILTERSPEC, 2> types{
        {{ours.c_str(),
          L"*.bastide;*.lesson;*.assignment;*.bastide-backup;*.bastide-progress;*.jcz;*.json;*.html;*.htm"},
         {all.c_str(), L"*.*"}}};
    dialog.SetFileTypes(types.size(), types.data());
}

void offer_to_save(IFileDialog& dialog, const Path& name) {
    if (const std::wstring extension = name.extension(); !extension.empty()) {
        const std::wstring pattern = L'*' + extension;
        const COMDLG_FILTERSPEC type{pattern.c_str(), pattern.c_str()};
        dialog.SetFileTypes(1, &type);
        dialog.SetDefaultExtension(extension.substr(1).c_str());
    }
    dialog.SetFileName(name.c_str());
}

void set_up(IFileDialog& dialog, const FileQuestion& question) {
    FILEOPENDIALOGOPTIONS options = 0;  // A dialog for saving comes set to ask before it replaces a file.
    dialog.GetOptions(&options);
    if (question.several) options |= FOS_ALLOWMULTISELECT;
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    dialog.SetTitle(wide(question.title).c_str());
    ComPtr<IShellItem> folder;
    if (SUCCEEDED(SHCreateItemFromParsingName(question.folder.c_str(), nullptr, IID_PPV_ARGS(&folder))))
        dialog.SetFolder(folder.Get());
    if (question.name)
        offer_to_save(dialog, *question.name);
    else if (!question.several)
        offer_to_open(dialog);
}

/// Calls the dialog off if the session ends, so that the game can still be stored.
HRESULT show_until_quit(IFileDialog& dialog, HWND owner) {
    static IFileDialog* shown = nullptr;  // A timer's callback is handed nothing of ours.
    shown = &dialog;
    const UINT_PTR timer = SetTimer(nullptr, 0, 100, [](HWND, UINT, UINT_PTR, DWORD) {
        if (SDL_HasEvent(SDL_QUIT) == SDL_TRUE) shown->Close(HRESULT_FROM_WIN32(ERROR_CANCELLED));
    });
    const HRESULT answer = dialog.Show(owner);
    KillTimer(nullptr, timer);
    return answer;
}

void add_path_of(IShellItem& item, Paths& paths) {
    wchar_t* name = nullptr;
    if (FAILED(item.GetDisplayName(SIGDN_FILESYSPATH, &name))) return;
    paths.emplace_back(name);
    CoTaskMemFree(name);
}

Paths paths_chosen_in(IFileDialog& dialog) {
    Paths paths;
    ComPtr<IFileOpenDialog> opener;
    ComPtr<IShellItemArray> items;
    DWORD count = 0;
    if (SUCCEEDED(dialog.QueryInterface(IID_PPV_ARGS(&opener))) && SUCCEEDED(opener->GetResults(&items)))
        items->GetCount(&count);
    for (DWORD at = 0; at < count; ++at)
        if (ComPtr<IShellItem> item; SUCCEEDED(items->GetItemAt(at, &item))) add_path_of(*item.Get(), paths);
    if (ComPtr<IShellItem> item; paths.empty() && SUCCEEDED(dialog.GetResult(&item))) add_path_of(*item.Get(), paths);
    return paths;
}

Result<Paths, NoFile> run_dialog(const FileQuestion& question, HWND owner) {
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(question.name ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog))))
        return NoFile::no_dialog;
    set_up(*dialog.Get(), question);
    const HRESULT answer = show_until_quit(*dialog.Get(), owner);
    if (answer == HRESULT_FROM_WIN32(ERROR_CANCELLED) || answer == S_FALSE) return NoFile::cancelled;

    Paths paths = FAILED(answer) ? Paths() : paths_chosen_in(*dialog.Get());
    if (paths.empty()) return NoFile::no_dialog;
    return paths;
}

}  // namespace

Result<Paths, NoFile> ask_for_paths(const FileQuestion& question, SDL_Window* window,
                                    const std::function<bool()>& /*keep_waiting*/) {
    if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) return NoFile::no_dialog;
    auto paths = run_dialog(question, handle_of(window));
    CoUninitialize();
    return paths;
}

}  // namespace bastide::shell
