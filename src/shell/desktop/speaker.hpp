#pragma once

#include <chrono>

#include "shell/desktop/mixer.hpp"

namespace bastide::shell {

/// Plays sounds, or with no audio device does nothing. An open device costs CPU even in silence, so it is opened for
/// a sound and closed some time after the last.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const ui::PlaySound& sound);
    /// Call it now and then.
    void close_if_idle();

private:
    bool open();
    void close();

    Mixer mixer_;
    std::optional<bool> has_audio_;  ///< None until the first sound.
    std::uint32_t device_ = 0;
    std::chrono::steady_clock::time_point last_sound_;
};

}  // namespace bastide::shell
