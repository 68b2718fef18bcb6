// A browser lends no fonts, but will draw text in them.
#include <emscripten/val.h>

#include <array>
#include <span>

#include "paint/system_fonts.hpp"

namespace bastide::paint {
namespace {

using emscripten::val;

val phrase_for_page(const Phrase& phrase) {
    constexpr std::array styles{"", "italic", "", "bold"};
    const bool is_serif = phrase.face == ui::Face::serif || phrase.face == ui::Face::italic;
    val object = val::object();
    object.set("text", std::string(phrase.text));
    object.set("style", styles.at(index(phrase.face)));
    object.set("family", is_serif ? "serif" : "sans-serif");
    object.set("em", phrase.em);
    object.set("rightToLeft", phrase.right_to_left);
    return object;
}

class DrawnText : public SystemFonts {
public:
    std::optional<float> width_of(const Phrase& phrase) override {
        return val::module_property("page").call<float>("measureText", phrase_for_page(phrase));
    }

    void draw(const Phrase& phrase, ui::Point baseline, const Image& image) override {
        if (image.bounds().empty()) return;
        const std::size_t count = std::size_t{1} * image.width() * image.height();
        const val pixels(emscripten::typed_memory_view(count * 4, image.coverage(0)));
        val::module_property("page").call<void>("drawText", phrase_for_page(phrase), baseline.x, baseline.y,
                                                image.width(), pixels);
        // From a canvas's RGBA to cairo's premultiplied ARGB.
        for (std::uint32_t& pixel : std::span(image.colours(0), count)) {
            const std::uint32_t alpha = pixel >> 24;
            const auto channel = [&](int shift) { return ((pixel >> shift & 255) * alpha + 127) / 255; };
            pixel = alpha << 24 | channel(0) << 16 | channel(8) << 8 | channel(16);
        }
    }
};

}  // namespace

std::unique_ptr<SystemFonts> system_fonts() { return std::make_unique<DrawnText>(); }

}  // namespace bastide::paint
