// Plain values as the bytes of a job's question or answer. Both ends are one program, so nothing is checked.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "jobs/queue.hpp"

namespace bastide::jobs {

template <class T>
concept Plain = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>;

class Packer {
public:
    template <Plain T>
    Packer& add(const T& value) {
        bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        return *this;
    }
    template <Plain T>
    Packer& add_all(std::span<const T> values) {
        add(values.size());
        if (!values.empty()) bytes_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
        return *this;
    }
    template <Plain T>
    Packer& add_all(const std::vector<T>& values) {
        return add_all(std::span(values));
    }

    Bytes bytes() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

/// Takes values out in the order in which they were added.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : bytes_(bytes) {}

    bool is_done() const { return bytes_.empty(); }

    template <Plain T>
    T take() {
        std::array<char, sizeof(T)> raw{};
        copy_to(raw.data(), sizeof(T));
        return std::bit_cast<T>(raw);
    }
    template <Plain T>
    std::vector<T> take_all() {
        std::vector<T> values(take<std::size_t>());
        copy_to(values.data(), values.size() * sizeof(T));
        return values;
    }
    std::string_view rest() const { return bytes_; }

private:
    void copy_to(void* place, std::size_t size) {
        std::copy_n(bytes_.data(), size, static_cast<char*>(place));
        bytes_.remove_prefix(size);
    }

    std::string_view bytes_;
};

}  // namespace bastide::jobs
