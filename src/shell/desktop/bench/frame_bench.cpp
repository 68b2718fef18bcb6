#include "shell/desktop/bench/frame_bench.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <thread>

#include "paint/screen_painter.hpp"
#include "shell/desktop/system.hpp"
#include "shell/desktop/window.hpp"
#include "shell/pacer.hpp"

namespace bastide::shell {
namespace {

class Stopwatch {
public:
    ui::Seconds read() const { return std::chrono::duration<ui::Seconds>(Clock::now() - started_).count(); }
    void sleep_until(ui::Seconds time) const {
        std::this_thread::sleep_for(std::chrono::duration<double>(time - read()));
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point started_ = Clock::now();
};

FrameTimes summary_of(std::vector<ui::Seconds> times) {
    std::ranges::sort(times);
    return {times[times.size() / 2], times[(times.size() * 99 + 99) / 100 - 1], times.back()};
}

enum class Load : std::uint8_t { full_table, bare_tiles };

/// The interface and a painter of its own in a window. Its clock goes by frames, so every run sees the same ones.
class Rehearsal {
public:
    Rehearsal(const Window& window, paint::Fonts& fonts, const Game& game, Load load)
        : window_(window), load_(load), app_(fonts, with_every_aid(game)), painter_(window.renderer(), fonts, [] {}) {
        std::ignore = update(app_, window.size());
    }

    ui::App& app() { return app_; }
    /// Why the figures are worthless, if they are.
    const std::optional<std::string>& failure() const { return failure_; }

    /// Returns the time that the frame took, having first waited for its turn.
    ui::Seconds frame(const std::vector<ui::Input>& inputs = {}) {
        if (frames_ > 0) since_frame_.sleep_until(Pacer::frame_time);
        since_frame_ = {};
        Stopwatch counted;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            if (event.type == SDL_QUIT) failure_ = "The benchmark was stopped before it had finished";
        std::ignore = update(app_, ui::Tick{++frames_ * Pacer::frame_time});
        for (const ui::Input& input : inputs) std::ignore = update(app_, input);
        ui::Scene scene = view(app_);
        if (load_ == Load::bare_tiles) {
            scene = bare_tiles_of(scene);
            counted = {};
        }
        if (!painter_.paint(scene)) failure_ = fmt::format("A frame could not be drawn ({})", SDL_GetError());
        SDL_RenderPresent(window_.renderer());
        return counted.read();
    }

    void first_whole_frame() {
        do {
            frame();
        } while (!failure_ && painter_.has_holes());
    }

    void finish_painting() {
        while (!failure_ && !painter_.is_final()) frame();
    }

    void come_to_rest() {
        constexpr int longest_glide = 40;
        for (int count = 0; count < longest_glide; ++count) frame();
        finish_painting();
    }

    /// The times of all its frames, and of those of a drag.
    std::pair<FrameTimes, FrameTimes> tour(int frames) {
        std::vector<ui::Seconds> times, dragged;
        do {
            const std::vector<ui::Input> inputs = tour_input(static_cast<int>(times.size()), window_.size().pixels);
            times.push_back(frame(inputs));
            const auto is_move = [](const ui::Input& input) { return std::holds_alternative<ui::PointerMoved>(input); };
            if (std::ranges::any_of(inputs, is_move)) dragged.push_back(times.back());
        } while (!failure_ && std::ssize(times) < frames);
        return {summary_of(std::move(times)), summary_of(std::move(dragged))};
    }

    /// Returns how large the tiles are then, in pixels.
    float zoom_right_in() {
        const ui::Size size = window_.size().pixels;
        for (int notch = 0; notch < 40; ++notch) frame({ui::Scrolled{{size.width * 0.4F, size.height / 2}, 1}});
        come_to_rest();
        return census_of(view(app_)).tile_pixels;
    }

private:
    const Window& window_;
    Load load_;
    ui::App app_;
    paint::ScreenPainter painter_;
    Stopwatch since_frame_;
    int frames_ = 0;
    std::optional<std::string> failure_;
};

}  // namespace

Result<FrameReport, std::string> measure_frames(ui::Size size, int tours) {
    // No clock here was running while the program was loaded, so the processor time so far stands for that.
    const ui::Seconds loading = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    const std::string saved = write_game(nearly_finished_game());

    const Stopwatch since_launch;
    const Game game = *read_game(saved);
    auto window = Window::open(size);
    if (!window) return window.error();
    auto fonts = paint::Fonts::load();
    if (!fonts) return fonts.error();

    FrameReport report{.window = window->size().pixels, .frames = tours * frames_a_tour};
    for (const Load load : {Load::full_table, Load::bare_tiles}) {
        const bool is_full = load == Load::full_table;
        Rehearsal rehearsal(*window, *fonts, game, load);
        rehearsal.first_whole_frame();
        if (is_full) report.first_frame = loading + since_launch.read();
        rehearsal.finish_painting();
        if (is_full) report.fully_painted = loading + since_launch.read();

        light_largest_feature(rehearsal.app());
        rehearsal.come_to_rest();
        report.table = census_of(view(rehearsal.app()));
        const auto [all, dragged] = rehearsal.tour(report.frames);
        (is_full ? report.full : report.bare) = all;
        if (is_full) {
            report.panning = dragged;
            report.closest_tile_pixels = rehearsal.zoom_right_in();
            report.peak_bytes = peak_resident_bytes();
        }
        if (rehearsal.failure()) return *rehearsal.failure();
    }
    report.figures = game.position().figures.size();
    SDL_RendererInfo info{};
    report.renderer = SDL_GetRendererInfo(window->renderer(), &info) == 0 ? info.name : "unknown";
    return report;
}

}  // namespace bastide::shell
