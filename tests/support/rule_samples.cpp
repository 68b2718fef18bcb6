#include "support/rule_samples.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "record/deal.hpp"

namespace bastide::test {
namespace {

// The edition, from 0 to 2; then switches, which are 0 or 1: three of the table's, and one for each expansion.
constexpr std::size_t first_expansion = 4;
using Settings = std::array<std::size_t, first_expansion + all_expansions.size()>;
using SettingPair = std::array<std::size_t, 4>;  // a setting and its value, twice

constexpr std::size_t values_of(std::size_t setting) { return setting == 0 ? 3 : 2; }

Rules rules_of(const Settings& settings) {
    Rules rules{.edition = static_cast<Edition>(settings[0] + 1),
                .farmers = settings[1] == 1,
                .unplaceable = static_cast<Unplaceable>(settings[2]),
                .spare_start_tile = settings[3] == 1};
    for (Expansion expansion : all_expansions)
        if (settings[first_expansion + index(expansion)] == 1) rules.expansions.add(expansion);
    return rules;
}

std::set<SettingPair> all_setting_pairs() {
    std::set<SettingPair> pairs;
    for (std::size_t one = 0; one < Settings().size(); ++one)
        for (std::size_t other = one + 1; other < Settings().size(); ++other)
            for (std::size_t values = 0; values < values_of(one) * values_of(other); ++values)
                pairs.insert({one, values % values_of(one), other, values / values_of(one)});
    return pairs;
}

bool covers(const Settings& settings, const SettingPair& pair) {
    return settings[pair[0]] == pair[1] && settings[pair[2]] == pair[3];
}

}  // namespace

std::vector<Rules> pairwise_rules(std::uint32_t seed) {
    Dice dice(seed);
    std::vector<Rules> samples;
    // Each is the best of some random tries, all of which cover the first pair that is still missing.
    for (std::set<SettingPair> missing = all_setting_pairs(); !missing.empty();) {
        const SettingPair first = *missing.begin();
        std::array<Settings, 40> tries{};
        for (Settings& settings : tries) {
            for (std::size_t at = 0; at < settings.size(); ++at) settings[at] = dice.below(values_of(at));
            settings[first[0]] = first[1];
            settings[first[2]] = first[3];
        }
        const Settings best = std::ranges::max(tries, {}, [&](const Settings& settings) {
            return std::ranges::count_if(missing, [&](const SettingPair& pair) { return covers(settings, pair); });
        });
        std::erase_if(missing, [&](const SettingPair& pair) { return covers(best, pair); });
        samples.push_back(rules_of(best));
    }
    return samples;
}

std::vector<Rules> all_solo_rules() {
    std::vector<Rules> all;
    for (Edition edition : {Edition::first, Edition::second, Edition::third})
        for (Unplaceable choice : {Unplaceable::discard, Unplaceable::put_back})
            all.push_back({.edition = edition, .farmers = false, .unplaceable = choice, .solo = true});
    return all;
}

Rules whole_box() {
    Rules rules{.spare_start_tile = true};
    for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
    return rules;
}

}  // namespace bastide::test
