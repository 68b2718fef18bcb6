#pragma once

#include <SDL_render.h>

#include <functional>
#include <vector>

#include "paint/image.hpp"

namespace bastide::paint {

/// Carries whole frames from memory to a renderer.
class FrameBuffer {
public:
    /// A frame is cut into sheets no larger than `largest_sheet`, or than the renderer's largest texture.
    explicit FrameBuffer(SDL_Renderer* renderer, int largest_sheet = 16384);

    /// Has `compose` set every pixel of a frame, for the renderer to present. False if the renderer failed.
    bool show(const std::function<void(const Image&)>& compose);

    /// Lets go of the textures, so that the next frame makes new ones.
    void reset();

private:
    struct Sheet {
        SDL_Rect rect;
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
    };

    bool clear();
    bool resize(int width, int height);
    SDL_Surface* window_surface();
    bool compose_and_upload(const std::function<void(const Image&)>& compose);

    SDL_Renderer* renderer_;
    int largest_sheet_;
    bool is_software_ = false;
    int width_ = 0, height_ = 0;
    std::vector<Sheet> sheets_;
    Image frame_;
};

}  // namespace bastide::paint
