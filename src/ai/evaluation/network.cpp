#include "ai/evaluation/network.hpp"

#include <bit>
#include <cstring>

namespace bastide::ai {
namespace {

// Written as vectors, since a debug build would not find them for itself, and would be several times slower.
using Lanes = float __attribute__((vector_size(16)));
using LaneMask = std::int32_t __attribute__((vector_size(16)));
constexpr std::size_t lane_count = 4;

struct Sums {
    Lanes groups[unit_count / lane_count]{};  // NOLINT(*-avoid-c-arrays): a template would drop the attribute

    [[gnu::always_inline]] void add(const Units& weights, float amount) {
#pragma GCC unroll 8
        for (std::size_t group = 0; group < std::size(groups); ++group) {
            Lanes loaded;
            std::memcpy(&loaded, weights.data() + lane_count * group, sizeof loaded);
            groups[group] += loaded * amount;
        }
    }
};

[[gnu::always_inline]] inline Sums activate(const Network& network, const Units& biases, const Asset& asset,
                                            const Setting& setting) {
    Sums sums;
    Sums more;  // so that each addition need not wait for the last
    sums.add(biases, 1);
    for (std::size_t trait = 0; trait < trait_count; trait += 2) {
        sums.add(network.of_traits[trait], asset.traits[trait]);
        more.add(network.of_traits[trait + 1], asset.traits[trait + 1]);
    }
    for (std::size_t trait = 0; trait < setting_count; trait += 2) {
        sums.add(network.of_setting[trait], setting[trait]);
        more.add(network.of_setting[trait + 1], setting[trait + 1]);
    }
#pragma GCC unroll 8
    for (std::size_t group = 0; group < std::size(sums.groups); ++group) {
        const Lanes sum = sums.groups[group] + more.groups[group];
        sums.groups[group] = std::bit_cast<Lanes>(std::bit_cast<LaneMask>(sum) & (sum > 0.F));
    }
    return sums;
}

}  // namespace

Units Network::hidden(const Units& biases, const Asset& asset, const Setting& setting) const {
    return std::bit_cast<Units>(activate(*this, biases, asset, setting));
}

float Network::worth(const Units& biases, const Asset& asset, const Setting& setting) const {
    const Sums active = activate(*this, biases, asset, setting);
    Sums onward;
    for (std::size_t scale = 0; scale < scale_count; ++scale) onward.add(outputs[scale], asset.scales[scale]);
    Lanes total{};
#pragma GCC unroll 8
    for (std::size_t group = 0; group < std::size(active.groups); ++group)
        total += active.groups[group] * onward.groups[group];
    return total[0] + total[1] + total[2] + total[3];
}

}  // namespace bastide::ai
