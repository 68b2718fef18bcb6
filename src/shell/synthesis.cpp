#include "shell/synthesis.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace bastide::shell {
namespace {

/// One way in which a struck thing rings, relative to its lowest.
struct Overtone {
    double ratio, loudness, life;
};

struct Timbre {
    double attack;  ///< Seconds to swell; a softer beater takes longer.
    double life;    ///< Seconds in which the lowest tone falls to 1/e.
    std::array<Overtone, 5> overtones;
};

constexpr Timbre cardboard{
    0.0008, 0.022, {{{1, 1, 1}, {1.9, .7, .7}, {3.4, .6, .45}, {6.1, .4, .25}, {10.7, .25, .12}}}};
constexpr Timbre wood{0.0004, 0.016, {{{1, 1, 1}, {1.58, .55, .7}, {2.76, .4, .45}, {4.1, .2, .3}, {5.4, .1, .2}}}};
constexpr Timbre marimba{0.003, 0.09, {{{1, 1, 1}, {2, .1, .5}, {3.98, .22, .25}, {9.2, .04, .1}}}};
constexpr Timbre bell{0.002, 0.22, {{{1, 1, 1}, {1.003, .3, 1}, {2, .25, .55}, {3.01, .1, .3}, {5.4, .04, .12}}}};
constexpr Timbre drum{0.006, 0.11, {{{1, 1, 1}, {1.5, .7, .8}, {2.1, .6, .6}, {2.9, .45, .45}, {4.3, .3, .3}}}};

struct Stroke {
    Timbre timbre;
    double hertz;
    double loudness;
    double start = 0;  ///< Seconds.
};

// G major pentatonic, so that sounds which overlap still agree.
constexpr double g3 = 196.0, a3 = 220.0, d4 = 293.7, g4 = 392.0, b4 = 493.9, d5 = 587.3, e5 = 659.3, g5 = 784.0,
                 b5 = 987.8, d6 = 1174.7;

std::vector<Stroke> strokes_of(ui::Sound sound) {
    switch (sound) {
        case ui::Sound::tile: return {{cardboard, 210, .16}, {cardboard, 260, .05, .028}};
        case ui::Sound::rotate: return {{wood, 1150, .035}, {wood, 1400, .025, .035}};
        case ui::Sound::figure: return {{wood, 720, .15}, {wood, 790, .05, .055}};
        case ui::Sound::home: return {{wood, 620, .06}, {wood, 780, .07, .08}, {wood, 930, .08, .15}};
        case ui::Sound::points: return {{bell, g5, .08}, {bell, d6, .07, .09}};
        case ui::Sound::turn: return {{marimba, d5, .07}};
        case ui::Sound::refusal: return {{marimba, a3, .13}, {marimba, g3, .12, .1}};
        case ui::Sound::dragon: return {{drum, 98, .13}, {drum, 82.4, .12, .16}};
        case ui::Sound::success: return {{bell, d5, .07}, {bell, g5, .07, .1}, {bell, b5, .08, .2}};
        case ui::Sound::finale:
            return {{bell, g4, .07},      {bell, b4, .07, .14}, {bell, d5, .07, .28}, {bell, e5, .07, .42},
                    {bell, g5, .08, .66}, {bell, d5, .04, .67}, {bell, b4, .04, .68}, {marimba, d4, .05, .66}};
    }
    return {};
}

void add_overtone(Samples& samples, const Stroke& stroke, const Overtone& overtone) {
    constexpr double lives_to_silence = 7;
    const double life = stroke.timbre.life * overtone.life * sample_rate;
    const auto start = static_cast<std::size_t>(stroke.start * sample_rate);
    const auto length = static_cast<std::size_t>(life * lives_to_silence);
    samples.resize(std::max(samples.size(), start + length));

    // A phasor that turns and shrinks a little at each sample is a decaying sine.
    const double turn = 2 * std::numbers::pi * stroke.hertz * overtone.ratio / sample_rate;
    const std::complex<double> step = std::polar(std::exp(-1 / life), turn);
    std::complex<double> phasor = stroke.loudness * overtone.loudness;
    const double attack = stroke.timbre.attack * sample_rate;
    for (std::size_t at = 0; at < length; ++at, phasor *= step)
        samples[start + at] += static_cast<float>(phasor.imag() * std::min(1.0, static_cast<double>(at) / attack));
}

}  // namespace

Samples synthesise(ui::Sound sound) {
    Samples samples;
    for (const Stroke& stroke : strokes_of(sound))
        for (const Overtone& overtone : stroke.timbre.overtones)
            if (overtone.loudness > 0) add_overtone(samples, stroke, overtone);
    return samples;
}

}  // namespace bastide::shell
