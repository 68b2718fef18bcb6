#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace bastide {

/// A list that holds its items in place, so that whatever contains it still copies with memcpy.
template <class T, std::size_t Capacity>
class FixedList {
public:
    static constexpr std::size_t capacity = Capacity;

    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return begin() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return begin() + size_; }
    constexpr T& operator[](std::size_t at) { return items_[at]; }
    constexpr const T& operator[](std::size_t at) const { return items_[at]; }
    constexpr T& back() { return items_[size_ - 1]; }
    constexpr const T& back() const { return items_[size_ - 1]; }

    constexpr void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    /// As `=`, but copies only the items in use.
    constexpr void assign(const FixedList& other) {
        size_ = other.size_;
        std::copy(other.begin(), other.end(), begin());
    }
    constexpr void clear() { size_ = 0; }
    constexpr void erase(std::size_t at) {
        std::copy(begin() + at + 1, end(), begin() + at);
        --size_;
    }
    /// Fills the gap with the last item, so the order changes.
    constexpr void swap_out(std::size_t at) { items_[at] = items_[--size_]; }
    constexpr bool contains(const T& item) const {
        for (const T& held : *this)
            if (held == item) return true;
        return false;
    }
    /// Adds the item unless it is there already, and says whether it did.
    constexpr bool add_once(const T& item) {
        if (contains(item)) return false;
        push_back(item);
        return true;
    }

private:
    std::uint32_t size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace bastide
