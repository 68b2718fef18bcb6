#include "shell/loop.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "ui/words/storage_words.hpp"

namespace bastide::shell {
namespace {

template <class... Cases>
struct EffectCases : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
EffectCases(Cases...) -> EffectCases<Cases...>;

}  // namespace

Loop::Loop(Window& window, paint::Fonts& fonts, Storage& storage, ui::Launch launch)
    : window_(window),
      fonts_(fonts),
      storage_(storage),
      app_(fonts, std::move(launch)),
      painter_(window.renderer(), fonts, wake_window) {
    follow_size();
    const ui::Speaking speaking(app_.language());
    if (const Failure fault = storage.preferences().fault()) app_.warn(ui::using_default_settings(*fault));
}

ui::Seconds Loop::now() const {
    return std::chrono::duration<ui::Seconds>(std::chrono::steady_clock::now() - started_).count();
}

std::optional<ui::Seconds> Loop::frame_due() const { return pacer_.due(next_frame(app_)); }

bool Loop::is_at_rest() const { return !frame_due() && !thinker_.is_busy() && (!visible_ || painter_.is_final()); }

bool Loop::advance() {
    wait();
    const ui::Speaking speaking(app_.language());  // The shell words its own failures to read and write.
    take_events();
    const std::optional<ui::Seconds> due = frame_due();
    return !quit_ && due && *due <= now() && draw();
}

void Loop::wait() const {
    // SDL notices a signal only when it wakes, and a signal that another thread receives does not wake it.
    constexpr ui::Seconds longest = 1;
    const std::optional<ui::Seconds> due = frame_due();
    const ui::Seconds sleep = due ? std::min(*due - now(), longest) : longest;
    if (sleep > 0) SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(sleep * 1000)));
}

void Loop::take_events() {
    bool ticked = false;
    std::optional<ui::PointerMoved> moved;  // Of a run of moves, only the last matters.
    const auto pass_on = [&](ui::Input input) {
        if (!std::exchange(ticked, true)) send(ui::Tick{now()});
        send(std::move(input));
    };
    for (SDL_Event event; !quit_ && SDL_PollEvent(&event) != 0;) {
        note(event);
        for (ui::Input& input : reader_.read(event, size_)) {
            if (const auto* move = std::get_if<ui::PointerMoved>(&input)) {
                moved = *move;
                continue;
            }
            if (moved) pass_on(*std::exchange(moved, std::nullopt));
            pass_on(std::move(input));
        }
    }
    if (moved) pass_on(*moved);
    for (ui::Input& answer : thinker_.take_answers()) pass_on(std::move(answer));
}

void Loop::note(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: quit_ = true; return;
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
    pacer_.note_change();
}

void Loop::follow_size() {
    const ui::Resized size = window_.size();
    if (size.pixels == size_.pixels && size.density == size_.density) return;
    size_ = size;
    send(ui::Tick{now()});
    send(size_);
}

bool Loop::draw() {
    const ui::Seconds time = now();
    send(ui::Tick{time});  // Time passes for a minimised game too.
    pacer_.note_frame(time);
    if (!visible_) return false;
    if (painter_.paint(view(app_))) {
        SDL_RenderPresent(window_.renderer());
        return true;
    }
    // The next frame may fare better, and the game is saved in any case, so say it once and go on.
    if (!std::exchange(painter_failed_, true))
        SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "A frame could not be drawn: %s", SDL_GetError());
    return false;
}

void Loop::send(ui::Input input) {
    pacer_.note_change();
    for (inbox_.push_back(std::move(input)); !inbox_.empty(); inbox_.pop_front())
        for (const ui::Effect& effect : update(app_, inbox_.front())) carry_out(effect);
}

void Loop::carry_out(const ui::Effect& effect) {
    const auto post = [&](std::vector<ui::Input> answers) { std::ranges::move(answers, std::back_inserter(inbox_)); };
    std::visit(EffectCases{[&](const ui::PlaySound& sound) { speaker_.play(sound); },
                           [&](const ui::WantText& text) { window_.want_text(text.field); },
                           [&](ui::ToggleFullScreen) { window_.toggle_full_screen(); }, [&](ui::Quit) { quit_ = true; },
                           [&](const ui::Export& wanted) {
                               auto results = storage_.answer(wanted, fonts_);
                               post({ui::Tick{now()}});  // A PDF takes seconds, which would use up its notice's time.
                               post(std::move(results));
                           },
                           [&](const ui::ChooseMove& request) { thinker_.begin(request); },
                           [&](const ui::FindHints& request) { thinker_.begin(request); },
                           [&](const ui::ReviewGame& request) { thinker_.begin(request); },
                           [&](ui::StopThinking request) { thinker_.stop(request.ticket); },
                           [&](const auto& stored) { post(storage_.answer(stored)); }},
               effect);
}

}  // namespace bastide::shell
