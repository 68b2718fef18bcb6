#include "record/progress.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/digest.hpp"

namespace bastide {
namespace {

template <class Map, class Pick>
void join_values(Map& into, const Map& other, Pick pick) {
    for (const auto& [key, value] : other)
        if (const auto [entry, is_new] = into.emplace(key, value); !is_new) entry->second = pick(entry->second, value);
}

template <class Sorted>
void keep_last(Sorted& values, std::size_t most) {
    while (values.size() > most) values.erase(values.begin());
}

template <class Map>
std::vector<typename Map::iterator> newest_first(Map& entries) {
    std::vector<typename Map::iterator> order;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) order.push_back(entry);
    std::ranges::stable_sort(order, std::greater(), [](auto entry) { return entry->second.day; });
    return order;
}

void settle_repeats(Progress& progress) {
    std::erase_if(progress.repeats, [&](const auto& entry) {
        const auto retired = progress.retired.find(entry.first);
        return retired != progress.retired.end() && retired->second.answers >= entry.second.answers;
    });
    std::size_t count = 0;
    std::size_t bytes = 0;
    for (const auto entry : newest_first(progress.repeats)) {
        bytes += entry->second.code.size();
        if (++count > most_repeats || bytes > most_repeat_bytes) progress.repeats.erase(entry);
    }
    count = 0;
    for (const auto entry : newest_first(progress.retired))
        if (++count > most_retired) progress.retired.erase(entry);
}

}  // namespace

std::string repeat_key(std::string_view kind, std::string_view code) {
    return fmt::format("{:016x}", lasting_hash(fmt::format("{} {}", kind, code)));
}

void merge(Progress& into, const Progress& other) {
    const auto later = [](const auto& one, const auto& another) { return std::max(one, another); };
    const auto earlier = [](const auto& one, const auto& another) { return std::min(one, another); };
    into.lessons.insert(other.lessons.begin(), other.lessons.end());
    into.form = later(into.form, other.form);
    join_values(into.first_tries, other.first_tries, earlier);
    into.solved.insert(other.solved.begin(), other.solved.end());
    for (const auto& [subject, answers] : other.answers) {
        into.answers[subject].insert(answers.begin(), answers.end());
        keep_last(into.answers[subject], answers_kept);
    }
    join_values(into.repeats, other.repeats, later);
    join_values(into.retired, other.retired, later);
    settle_repeats(into);
    join_values(into.practised, other.practised, later);
    keep_last(into.practised, most_practised_days);
    into.dailies.insert(other.dailies.begin(), other.dailies.end());
    keep_last(into.dailies, most_dailies);
    into.best_run = later(into.best_run, other.best_run);
}

bool is_blank(const Progress& progress) { return progress == Progress{progress.name}; }

}  // namespace bastide
