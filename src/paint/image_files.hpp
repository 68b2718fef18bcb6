// Pixels as the bytes of a file, by SDL2_image. Only one thread may call these.
#pragma once

#include "paint/export.hpp"
#include "paint/image.hpp"

namespace bastide::paint {

Result<std::string, ExportError> png_of(const Pixels& pixels);
/// Of an opaque image, good enough that no loss shows at 300 pixels to the inch.
Result<std::string, ExportError> jpeg_of(const Image& image);

}  // namespace bastide::paint
