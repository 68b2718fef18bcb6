#include "shell/desktop/speaker.hpp"

#include <SDL.h>

#include <utility>

namespace bastide::shell {

Speaker::~Speaker() {
    close();
    if (has_audio_.value_or(false)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const ui::PlaySound& sound) {
    if (device_ == 0 && !open()) return;
    last_sound_ = std::chrono::steady_clock::now();
    mixer_.prepare(sound.sound);  // Under the lock, the sound would skip.
    SDL_LockAudioDevice(device_);
    mixer_.add(sound);
    SDL_UnlockAudioDevice(device_);
}

void Speaker::close_if_idle() {
    // Longer than most turns, since opening a device takes a frame or two.
    if (std::chrono::steady_clock::now() - last_sound_ > std::chrono::minutes(2)) close();
}

bool Speaker::open() {
    if (!has_audio_) has_audio_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    // Asked for a device that is not there, ALSA fills the terminal with complaints.
    if (!*has_audio_ || SDL_GetNumAudioDevices(0) == 0) return false;
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = &mixer_;
    wanted.callback = [](void* source, Uint8* stream, int bytes) {
        static_cast<Mixer*>(source)->fill({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    return device_ != 0;
}

void Speaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
}

}  // namespace bastide::shell
