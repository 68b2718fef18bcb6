#pragma once

#include <map>
#include <span>
#include <vector>

#include "shell/sound/synthesis.hpp"

namespace bastide::shell {

/// The sounds that are playing or about to.
class Mixer {
public:
    void add(const ui::PlaySound& sound);
    /// Writes the next stretch of them all.
    void fill(std::span<float> out);
    bool is_silent() const { return voices_.empty(); }

private:
    struct Voice {
        ui::Sound sound;
        std::ptrdiff_t at;  ///< The next sample; negative while the voice waits.
    };
    std::map<ui::Sound, Samples> made_;
    std::vector<Voice> voices_;
};

}  // namespace bastide::shell
