#include "paint/fonts.hpp"

#include "paint/typesetter.hpp"

namespace bastide::paint {

Result<Fonts, std::string> Fonts::load() { return load(system_fonts()); }

Result<Fonts, std::string> Fonts::load(std::unique_ptr<SystemFonts> system) {
    auto typesetter = std::make_unique<Typesetter>(std::move(system));
    if (std::optional<std::string> complaint = typesetter->complaint()) return *std::move(complaint);
    return Fonts(std::move(typesetter));
}

Fonts::Fonts(std::unique_ptr<Typesetter> typesetter) : typesetter_(std::move(typesetter)) {}
Fonts::Fonts(Fonts&&) noexcept = default;
Fonts& Fonts::operator=(Fonts&&) noexcept = default;
Fonts::~Fonts() = default;

float Fonts::width(std::string_view text, ui::Font font, float scale) const {
    return static_cast<float>(typesetter_->width(text, font.face, type_size(font, scale))) / scale;
}

}  // namespace bastide::paint
