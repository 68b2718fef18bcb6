#include "shell/desktop/desktop.hpp"

#include <SDL.h>

#include <cmath>
#include <utility>

#include "ui/words/say.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::shell {

Desktop::Desktop(Window& window, paint::Fonts& fonts, Storage& storage, Path documents, ui::Launch launch)
    : window_(window),
      folder_(std::move(documents)),
      painter_(window.renderer(), fonts, wake_window),
      loop_(*this, fonts, storage, std::move(launch), wake_window) {
    follow_size();
}

bool Desktop::is_at_rest() const {
    // A save that failed is tried again, but changes nothing unless it succeeds.
    const bool waits = loop_.time_to_wait() && (app().unsaved().entries().empty() || loop_.time_to_wait() < 5);
    return !waits && !loop_.awaits_a_job() && (!visible_ || painter_.is_final());
}

bool Desktop::advance() {
    wait();
    const ui::Speaking speaking(app().language());  // A dropped file may fail to be read.
    for (SDL_Event event; !has_quit() && SDL_PollEvent(&event) != 0;) {
        note(event);
        for (ui::Input& input : reader_.read(event, size_, window_.is_typing())) loop_.take(std::move(input));
    }
    window_.note_events_taken();
    speaker_.close_if_idle();
    return !has_quit() && loop_.step();
}

void Desktop::wait() const {
    // SDL notices a signal only when it wakes, and a signal that another thread receives does not wake it.
    constexpr ui::Seconds longest = 1;
    const ui::Seconds sleep = std::min(loop_.time_to_wait().value_or(longest), longest);
    if (sleep > 0) SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(sleep * 1000)));
}

void Desktop::note(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: is_terminated_ = true; return;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: painter_.reset(); break;
        case SDL_WINDOWEVENT:
            switch (event.window.event) {
                case SDL_WINDOWEVENT_MINIMIZED:
                case SDL_WINDOWEVENT_HIDDEN: visible_ = false; break;
                case SDL_WINDOWEVENT_SHOWN:
                case SDL_WINDOWEVENT_RESTORED:
                case SDL_WINDOWEVENT_MAXIMIZED:
                case SDL_WINDOWEVENT_EXPOSED: visible_ = true; break;
                case SDL_WINDOWEVENT_SIZE_CHANGED:
                case SDL_WINDOWEVENT_DISPLAY_CHANGED: follow_size(); break;
                default: return;
            }
            break;
        default:
            if (event.type != wake_event_type()) return;
    }
    loop_.note_change();
}

void Desktop::follow_size() {
    const ui::Resized size = window_.size();
    if (size.pixels == size_.pixels && size.density == size_.density) return;
    size_ = size;
    loop_.take(size_);
}

bool Desktop::draw(const ui::Scene& scene) {
    if (!visible_) return false;
    if (!painter_.paint(scene)) {
        // The next frame may fare better, and the game is saved in any case, so say it once and go on.
        if (!std::exchange(painter_failed_, true))
            SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "A frame could not be drawn: %s", SDL_GetError());
        return false;
    }
    if (painter_.has_holes())
        loop_.note_change();
    else
        SDL_RenderPresent(window_.renderer());
    return !painter_.has_holes();
}

void Desktop::copy_text(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

// The game is in the middle of an effect, so the keys and clicks that reach its window meanwhile are dropped.
bool Desktop::stay_alive_behind_dialog() {
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_KEYDOWN, SDL_TEXTINPUT);
    SDL_FlushEvents(SDL_MOUSEMOTION, SDL_MOUSEWHEEL);
    SDL_FlushEvents(SDL_FINGERDOWN, SDL_FINGERMOTION);
    if (painter_.paint(view(app())) && !painter_.has_holes()) SDL_RenderPresent(window_.renderer());
    SDL_Delay(50);
    return SDL_HasEvent(SDL_QUIT) == SDL_FALSE;
}

Result<Paths, NoFile> Desktop::ask_for(const FileQuestion& question) {
    auto paths = ask_for_paths(question, window_.native(), [this] { return stay_alive_behind_dialog(); });
    if (paths) folder_ = paths->front().parent_path();
    return paths;
}

std::optional<ui::Exported> Desktop::hand_out(const Handout& file) {
    const Path offered = free_name(folder_, file.stem, file.extension).filename();
    const auto paths = ask_for({ui::say("Save a copy"), folder_, offered});
    if (!paths && paths.error() == NoFile::cancelled) return std::nullopt;
    if (!paths) return write_new_file(folder_, file.stem, file.extension, file.bytes);
    // The dialog has asked about replacing only the very name that was typed.
    const Path& path = paths->front();
    if (!path.has_extension()) return write_new_file(folder_, name_of(path.filename()), file.extension, file.bytes);
    return ui::Exported{name_of(path), replace_file(path, file.bytes)};
}

std::vector<ui::FileText> Desktop::ask_for_files(bool several) {
    const std::string title = several ? ui::say("Open files") : ui::say("Open a game, a lesson or a backup");
    const auto paths = ask_for({.title = title, .folder = folder_, .several = several});
    if (!paths && paths.error() == NoFile::cancelled) return {};
    if (!paths) return {ui::FileText{"Bastide", "", ui::describe(ui::StorageTrouble::no_dialog)}};
    std::vector<ui::FileText> files;
    for (const Path& path : *paths) files.push_back(read_chosen_file(path));
    return files;
}

std::optional<ui::Pasted> Desktop::paste() { return read_clipboard(); }

}  // namespace bastide::shell
