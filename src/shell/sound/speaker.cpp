#include "shell/sound/speaker.hpp"

#include <SDL.h>

#include <utility>

#include "shell/sound/mixer.hpp"

namespace bastide::shell {
namespace {

SDL_AudioDeviceID open_device(Mixer& mixer) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = &mixer;
    wanted.callback = [](void* source, Uint8* stream, int bytes) {
        static_cast<Mixer*>(source)->fill({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    return SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
}

}  // namespace

Speaker::~Speaker() {
    if (!thread_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        accepting_ = false;
    }
    changed_.notify_one();
    thread_.join();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const ui::PlaySound& sound) {
    // SDL's subsystems must be started from one thread.
    if (!std::exchange(started_, true) && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        thread_ = std::thread([this] { serve(); });
    const std::scoped_lock lock(mutex_);
    if (thread_.joinable() && accepting_) waiting_.push_back(sound);
    changed_.notify_one();
}

void Speaker::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return !accepting_ || !waiting_.empty(); });
        if (!accepting_) return;
        lock.unlock();
        const bool played = play_until_idle();
        lock.lock();
        if (!played) waiting_.clear();
    }
}

bool Speaker::play_until_idle() {
    // Asked for a device that is not there, ALSA fills the terminal with complaints.
    if (SDL_GetNumAudioDevices(0) == 0) return false;
    Mixer mixer;
    const SDL_AudioDeviceID device = open_device(mixer);
    if (device == 0) return false;
    SDL_PauseAudioDevice(device, 0);
    for (bool idle = false; !idle;) {
        const std::vector<ui::PlaySound> sounds = take_waiting(std::chrono::seconds(4));
        for (const ui::PlaySound& sound : sounds) mixer.prepare(sound.sound);  // Under the lock, the sound would skip.
        SDL_LockAudioDevice(device);
        for (const ui::PlaySound& sound : sounds) mixer.add(sound);
        idle = mixer.is_silent();
        SDL_UnlockAudioDevice(device);
        const std::scoped_lock lock(mutex_);
        idle = idle || !accepting_;
    }
    SDL_CloseAudioDevice(device);
    return true;
}

std::vector<ui::PlaySound> Speaker::take_waiting(std::chrono::seconds patience) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return !accepting_ || !waiting_.empty(); });
    return std::exchange(waiting_, {});
}

}  // namespace bastide::shell
