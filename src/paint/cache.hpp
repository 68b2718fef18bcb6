#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace bastide::paint {

/// Keeps values, which know their `bytes()`, from frame to frame within a budget.
template <class Key, class Value>
class Cache {
public:
    explicit Cache(std::size_t budget) : budget_(budget) {}

    std::size_t bytes() const { return bytes_; }

    /// Counts as a use. The value stays until the frame ends.
    const Value* find(const Key& key) {
        const auto found = entries_.find(key);
        if (found == entries_.end()) return nullptr;
        found->second.last_used = frame_;
        return &found->second.value;
    }

    const Value* peek(const Key& key) const {
        const auto found = entries_.find(key);
        return found == entries_.end() ? nullptr : &found->second.value;
    }

    /// Does not count as a use, and leaves alone a value that is already there.
    const Value& add(const Key& key, Value value) {
        const auto [at, is_new] = entries_.try_emplace(key, Entry{std::move(value), frame_ - 1});
        if (is_new) bytes_ += at->second.value.bytes();
        return at->second.value;
    }

    const Value& find_or_make(const Key& key, auto make) {
        if (const Value* found = find(key)) return *found;
        add(key, make());
        return *find(key);
    }

    /// Shows `look` the keys in order from `first`, for as long as it returns true.
    void scan(const Key& first, auto look) const {
        auto at = entries_.lower_bound(first);
        while (at != entries_.end() && look(at->first)) ++at;
    }

    /// Drops the large and long unused until the rest fit, but nothing that this frame used. The smallest stay even
    /// then, up to an eighth of the budget, or a close look would cost the whole board its likenesses. What has not
    /// been used for half a minute of frames goes in any case, or one evening's games would fill every budget.
    void end_frame() {
        constexpr std::uint64_t oldest = 2000;
        if (frame_ % 100 == 0) {
            std::erase_if(entries_, [&](const auto& entry) {
                const bool is_stale = frame_ - entry.second.last_used > oldest;
                if (is_stale) bytes_ -= entry.second.value.bytes();
                return is_stale;
            });
        }
        if (bytes_ > budget_) trim();
        ++frame_;
    }

private:
    struct Entry {
        Value value;
        std::uint64_t last_used = 0;
    };
    using Entries = std::map<Key, Entry>;

    void trim() {
        using Candidate = std::pair<double, typename Entries::iterator>;
        std::vector<Candidate> unused;
        std::size_t used = 0;
        for (auto at = entries_.begin(); at != entries_.end(); ++at) {
            const std::uint64_t age = frame_ - at->second.last_used;
            // Size counts for more than age, so that a whole board of small tiles outlasts a few large ones.
            if (age > 0)
                unused.emplace_back(std::sqrt(age) * at->second.value.bytes(), at);
            else
                used += at->second.value.bytes();
        }
        const std::size_t goal = std::max(budget_ - budget_ / 16, used + budget_ / 8);
        if (bytes_ <= goal) return;
        std::ranges::sort(unused, std::ranges::greater{}, &Candidate::first);
        for (const auto& [waste, at] : unused) {
            if (bytes_ <= goal) break;
            bytes_ -= at->second.value.bytes();
            entries_.erase(at);
        }
    }

    Entries entries_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 1;
};

inline constexpr std::size_t megabyte = 1 << 20;

}  // namespace bastide::paint
