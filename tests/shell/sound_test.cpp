#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "scratch.hpp"
#include "shell/desktop/mixer.hpp"
#include "shell/desktop/speaker.hpp"

namespace bastide::shell {
namespace {

float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace

TEST_CASE("Every sound is soft and brief, and starts and ends without a click", "[sound]") {
    const auto sound = static_cast<ui::Sound>(GENERATE(range<std::size_t>(0, index(ui::Sound::finale) + 1)));
    const Samples samples = synthesise(sound);
    CHECK(peak_of(samples) > 0.03F);
    CHECK(peak_of(samples) < 0.4F);
    CHECK(samples.size() < std::size_t{sample_rate} * 5 / 2);
    CHECK(samples.front() == 0);
    CHECK(peak_of(std::span(samples).last(100)) < 0.001F);
}

TEST_CASE("The mixer delays a sound, plays a doubled one once, and falls silent", "[sound]") {
    Mixer mixer;
    mixer.add({ui::Sound::home, 0.5});
    mixer.add({ui::Sound::home, 0.5});
    Samples out(sample_rate / 2);
    mixer.fill(out);
    CHECK(peak_of(out) == 0);
    CHECK_FALSE(mixer.is_silent());
    mixer.fill(out);
    CHECK(peak_of(out) == Approx(peak_of(synthesise(ui::Sound::home))).epsilon(0.02));
    CHECK(mixer.is_silent());
}

TEST_CASE("The speaker touches no device until there is a sound, and then plays it", "[sound]") {
    const Scratch folder;
    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "heard").c_str(), 1);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    Speaker speaker;
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);

    speaker.play({ui::Sound::points});
    const auto heard = [&] { return contents(folder / "heard").find_first_not_of('\0') != std::string::npos; };
    for (int tries = 0; tries < 3000 && !heard(); ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    CHECK(heard());
}

TEST_CASE("With no audio, the speaker is simply silent", "[sound]") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none such", SDL_HINT_OVERRIDE);
    Speaker speaker;
    speaker.play({ui::Sound::tile});
    speaker.play({ui::Sound::turn});
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

TEST_CASE("The mixer plays a sound at its gain", "[sound]") {
    Mixer mixer;
    mixer.add({ui::Sound::home, 0, 0.25F});
    Samples out(sample_rate / 2);
    mixer.fill(out);
    CHECK(peak_of(out) == Approx(peak_of(synthesise(ui::Sound::home)) / 4).epsilon(0.02));
}

}  // namespace bastide::shell
