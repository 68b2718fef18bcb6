#pragma once

#include <memory>
#include <string>

#include "bastide/result.hpp"
#include "ui/scene.hpp"

namespace bastide::paint {

class SystemFonts;
class Typesetter;

/// The game's faces, which are built in, and whatever the system has for a name in another script.
/// Needs no display and no `SDL_Init`. Only one thread may use it.
class Fonts : public ui::TextMeasure {
public:
    /// Reads no file, and fails only if SDL2_ttf can't start.
    static Result<Fonts, std::string> load();
    static Result<Fonts, std::string> load(std::unique_ptr<SystemFonts> system);

    Fonts(Fonts&&) noexcept;
    Fonts& operator=(Fonts&&) noexcept;
    ~Fonts() override;

    float width(std::string_view text, ui::Font font, float scale) const override;

    Typesetter& typesetter() const { return *typesetter_; }

private:
    explicit Fonts(std::unique_ptr<Typesetter> typesetter);

    std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace bastide::paint
