#include "paint/frame_buffer.hpp"

namespace bastide::paint {

FrameBuffer::FrameBuffer(SDL_Renderer* renderer, int largest_sheet)
    : renderer_(renderer), largest_sheet_(largest_sheet) {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer, &info) != 0) return;
    is_software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    for (const int limit : {info.max_texture_width, info.max_texture_height}) {
        if (limit > 0) largest_sheet_ = std::min(largest_sheet_, limit);
    }
}

bool FrameBuffer::show(const std::function<void(const Image&)>& compose) {
    if (SDL_Surface* surface = window_surface()) {
        compose(Image(surface->w, surface->h, surface->pixels, surface->pitch));
        return true;
    }
    int width = 0, height = 0;
    if (SDL_GetRendererOutputSize(renderer_, &width, &height) != 0) return false;
    if (width <= 0 || height <= 0) return true;

    const bool shown = resize(width, height) && compose_and_upload(compose) && clear() &&
                       std::ranges::all_of(sheets_, [&](const Sheet& sheet) {
                           return SDL_RenderCopy(renderer_, sheet.texture.get(), nullptr, &sheet.rect) == 0;
                       });
    if (!shown) reset();
    return shown;
}

void FrameBuffer::reset() {
    sheets_.clear();
    frame_ = {};
    width_ = height_ = 0;
}

// SDL asks for this before every frame, even one that covers every pixel. Only a graphics card has any use for it.
bool FrameBuffer::clear() { return is_software_ || SDL_RenderClear(renderer_) == 0; }

bool FrameBuffer::resize(int width, int height) {
    if (width == width_ && height == height_) return true;
    reset();
    for (int y = 0; y < height; y += largest_sheet_) {
        for (int x = 0; x < width; x += largest_sheet_) {
            Sheet sheet{{x, y, std::min(largest_sheet_, width - x), std::min(largest_sheet_, height - y)}, nullptr};
            sheet.texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                                  sheet.rect.w, sheet.rect.h));
            if (!sheet.texture) return false;
            sheets_.push_back(std::move(sheet));
        }
    }
    width_ = width;
    height_ = height;
    return true;
}

// The software renderer presents the window's own surface, so a frame that is composed there is never copied.
SDL_Surface* FrameBuffer::window_surface() {
    SDL_Window* window = is_software_ ? SDL_RenderGetWindow(renderer_) : nullptr;
    if (window == nullptr || SDL_RenderFlush(renderer_) != 0) return nullptr;
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (surface == nullptr) return nullptr;
    const Uint32 format = surface->format->format;
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 ? surface : nullptr;
}

bool FrameBuffer::compose_and_upload(const std::function<void(const Image&)>& compose) {
    if (frame_.bounds().empty()) frame_ = Image(width_, height_);
    compose(frame_);
    return std::ranges::all_of(sheets_, [&](const Sheet& sheet) {
        const std::uint32_t* corner = frame_.colours(sheet.rect.y) + sheet.rect.x;
        return SDL_UpdateTexture(sheet.texture.get(), nullptr, corner, frame_.stride()) == 0;
    });
}

}  // namespace bastide::paint
