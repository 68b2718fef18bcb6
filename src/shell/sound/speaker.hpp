#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "ui/effect.hpp"

namespace bastide::shell {

/// Plays sounds, or with no audio device does nothing. An open device costs CPU even in silence and is slow to open,
/// so a thread of its own opens it for a sound and closes it a few seconds after the last.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const ui::PlaySound& sound);

private:
    void serve();
    /// False if there is no device.
    bool play_until_idle();
    /// Waits for sounds, but no longer than `patience`.
    std::vector<ui::PlaySound> take_waiting(std::chrono::seconds patience);

    bool started_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<ui::PlaySound> waiting_;
    bool accepting_ = true;
    std::thread thread_;
};

}  // namespace bastide::shell
