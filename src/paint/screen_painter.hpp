#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "paint/fonts.hpp"
#include "ui/scene.hpp"

struct SDL_Renderer;

namespace bastide::paint {

/// Draws scenes without ever waiting for a slow picture: those are painted as jobs, and likenesses at other sizes are
/// shown meanwhile. Use it from the renderer's thread, and destroy it before the renderer and the fonts.
class ScreenPainter {
public:
    /// `wake` is called, from any thread, when painting again would show more than the last frame did.
    /// It is called at most once between two frames.
    ScreenPainter(SDL_Renderer* renderer, Fonts& fonts, std::function<void()> wake);
    ~ScreenPainter();
    ScreenPainter(const ScreenPainter&) = delete;
    ScreenPainter& operator=(const ScreenPainter&) = delete;

    /// Draws one whole frame, for the caller to present. False if the renderer failed: `SDL_GetError` says why.
    bool paint(const ui::Scene& scene);

    /// Whether the last frame had every picture at its own size.
    bool is_final() const;
    /// Whether it lacked a tile altogether. Then don't present it, but paint again.
    bool has_holes() const;

    /// Call after SDL_RENDER_TARGETS_RESET or SDL_RENDER_DEVICE_RESET.
    void reset();

    /// The memory that cached pictures take.
    std::size_t cached_bytes() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace bastide::paint
