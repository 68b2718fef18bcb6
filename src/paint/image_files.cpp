#include "paint/image_files.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

namespace bastide::paint {
namespace {

constexpr int jpeg_quality = 80;

/// A stream that only appends to `bytes`. SDL leaves a new one unset, so each of its functions is given.
Owned<SDL_RWops, SDL_FreeRW> stream_into(std::string& bytes) {
    Owned<SDL_RWops, SDL_FreeRW> stream(SDL_AllocRW());
    if (!stream) return stream;
    stream->type = SDL_RWOPS_UNKNOWN;
    stream->hidden.unknown.data1 = &bytes;
    stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    stream->read = [](SDL_RWops*, void*, std::size_t, std::size_t) -> std::size_t { return 0; };
    stream->size = [](SDL_RWops*) -> Sint64 { return -1; };
    stream->seek = [](SDL_RWops*, Sint64, int) -> Sint64 { return -1; };
    stream->close = [](SDL_RWops*) { return 0; };
    return stream;
}

/// Takes over `pixels`, which may be null, and has `save` write them to a stream.
Result<std::string, ExportError> encoded(SDL_Surface* pixels, IMG_InitFlags format, std::string_view name, auto save) {
    const Owned<SDL_Surface, SDL_FreeSurface> surface(pixels);
    std::string bytes;
    const auto stream = stream_into(bytes);
    const bool is_saved =
        surface && stream && (IMG_Init(format) & format) != 0 && save(surface.get(), stream.get()) == 0;
    const std::string cause = SDL_GetError();
    IMG_Quit();
    if (!is_saved) return ExportError{fmt::format("the {} could not be made: {}", name, cause)};
    return bytes;
}

}  // namespace

Result<std::string, ExportError> png_of(const Pixels& pixels) {
    auto* const only_read = const_cast<Rgba*>(pixels.colours.data());
    return encoded(SDL_CreateRGBSurfaceWithFormatFrom(only_read, pixels.width, pixels.height, 32, pixels.width * 4,
                                                      SDL_PIXELFORMAT_RGBA32),
                   IMG_INIT_PNG, "PNG",
                   [](SDL_Surface* surface, SDL_RWops* stream) { return IMG_SavePNG_RW(surface, stream, 0); });
}

Result<std::string, ExportError> jpeg_of(const Image& image) {
    return encoded(SDL_CreateRGBSurfaceWithFormatFrom(image.colours(0), image.width(), image.height(), 32,
                                                      image.stride(), SDL_PIXELFORMAT_RGB888),
                   IMG_INIT_JPG, "JPEG", [](SDL_Surface* surface, SDL_RWops* stream) {
                       return IMG_SaveJPG_RW(surface, stream, 0, jpeg_quality);
                   });
}

}  // namespace bastide::paint
