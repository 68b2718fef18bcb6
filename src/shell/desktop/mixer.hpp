#pragma once

#include <map>
#include <span>
#include <vector>

#include "shell/synthesis.hpp"

namespace bastide::shell {

/// The sounds that are playing or about to.
class Mixer {
public:
    /// Synthesises a sound ahead of `add`. That is slow, and it alone may run beside `fill`.
    const Samples& prepare(ui::Sound sound);
    void add(const ui::PlaySound& sound);
    /// Writes the next stretch of them all.
    void fill(std::span<float> out);
    bool is_silent() const { return voices_.empty(); }

private:
    struct Voice {
        const Samples* samples;
        std::ptrdiff_t at;  ///< The next sample; negative while the voice waits.
        float gain;
    };
    std::map<ui::Sound, Samples> made_;
    std::vector<Voice> voices_;
};

}  // namespace bastide::shell
