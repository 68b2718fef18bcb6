#include "shell/desktop/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace bastide::shell {

const Samples& Mixer::prepare(ui::Sound sound) {
    if (!made_.contains(sound)) made_[sound] = synthesise(sound);
    return made_[sound];
}

void Mixer::add(const ui::PlaySound& sound) {
    constexpr std::size_t most_voices = 32;
    const Voice added{&prepare(sound.sound), -static_cast<std::ptrdiff_t>(std::max(sound.delay, 0.0) * sample_rate),
                      sound.gain};
    // Five meeples that go home together should not be five times as loud.
    const bool doubled = std::ranges::any_of(voices_, [&](const Voice& voice) {
        return voice.samples == added.samples && std::abs(voice.at - added.at) < sample_rate / 50;
    });
    if (!doubled && voices_.size() < most_voices) voices_.push_back(added);
}

void Mixer::fill(std::span<float> out) {
    std::ranges::fill(out, 0.F);
    for (Voice& voice : voices_) {
        const Samples& samples = *voice.samples;
        for (float& sample : out) {
            if (voice.at >= 0 && voice.at < std::ssize(samples)) sample += samples[voice.at] * voice.gain;
            ++voice.at;
        }
    }
    for (float& sample : out) sample = std::tanh(sample);  // Bends a pile-up gently, where clipping would crackle.
    std::erase_if(voices_, [](const Voice& voice) { return voice.at >= std::ssize(*voice.samples); });
}

}  // namespace bastide::shell
