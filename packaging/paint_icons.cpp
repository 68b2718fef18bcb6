// usage: bastide_paint_icons SIDE...
// Writes the program's icon as SIDE.png, for each side in pixels.
#include <cmath>
#include <iostream>
#include <memory>
#include <span>
#include <string>

#include "art/app_icon.hpp"
#include "art/draw.hpp"

namespace bastide::art {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Context = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

Surface blank_square(int side) {
    return {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side), cairo_surface_destroy};
}
Context context_for(const Surface& surface) { return {cairo_create(surface.get()), cairo_destroy}; }

cairo_status_t write_icon(int side) {
    const float scale = static_cast<float>(side) / app_icon_side;
    const Surface icon = blank_square(side);
    const Context context = context_for(icon);
    for (const IconLayer& layer : app_icon()) {
        // Both edges fall on whole pixels, so that a small icon is sharp and its margins are even.
        const float left = std::round(layer.left * scale);
        const auto pixels = static_cast<int>(std::round((layer.left + layer.side) * scale) - left);
        const Surface picture = blank_square(pixels);
        draw(context_for(picture).get(), layer.picture, pixels, pixels, scale);
        cairo_set_source_surface(context.get(), picture.get(), left, std::round(layer.top * scale));
        cairo_paint(context.get());
    }
    return cairo_surface_write_to_png(icon.get(), (std::to_string(side) + ".png").c_str());
}

}  // namespace
}  // namespace bastide::art

int main(int count, char** arguments) {
    for (const char* side : std::span(arguments, count).subspan(1)) {
        const cairo_status_t status = bastide::art::write_icon(std::stoi(side));
        if (status == CAIRO_STATUS_SUCCESS) continue;
        std::cerr << side << ".png: " << cairo_status_to_string(status) << '\n';
        return 1;
    }
}
