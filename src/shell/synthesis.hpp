// Every sound is made here from decaying sines: wood that is knocked, and small bells on one pentatonic scale.
#pragma once

#include <vector>

#include "ui/effect.hpp"

namespace bastide::shell {

inline constexpr int sample_rate = 44100;

/// One channel, between -1 and 1.
using Samples = std::vector<float>;

Samples synthesise(ui::Sound sound);

}  // namespace bastide::shell
