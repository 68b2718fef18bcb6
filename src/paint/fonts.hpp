#pragma once

#include <memory>
#include <string>

#include "bastide/result.hpp"
#include "ui/scene.hpp"

namespace bastide::paint {

class Typesetter;

/// The game's faces, and whatever other installed fonts a name in another script needs.
/// Needs no display and no `SDL_Init`. Only one thread may use it.
class Fonts : public ui::TextMeasure {
public:
    /// The error names the font that is missing and the package that has it.
    static Result<Fonts, std::string> load();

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
