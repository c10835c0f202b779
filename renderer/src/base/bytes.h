#pragma once

#include <cstring>
#include <span>
#include <type_traits>

namespace burnish::gl {

// Bytewise comparison, used to detect state changes. Padding can make equal values compare unequal, which affects only
// performance.
template <class T>
    requires std::is_trivially_copyable_v<T>
bool hasSameBytes(std::span<const T> a, std::span<const T> b) {
    return a.size() == b.size() &&
           (a.data() == b.data() || a.empty() || std::memcmp(a.data(), b.data(), a.size_bytes()) == 0);
}

template <class T>
bool hasSameBytes(const T& a, const T& b) {
    return hasSameBytes(std::span(&a, 1), std::span(&b, 1));
}

// Copies `source` including its padding, so that hasSameBytes(target, source) is true afterwards.
template <class T>
    requires std::is_trivially_copyable_v<T>
void copyBytes(T& target, const T& source) {
    std::memcpy(&target, &source, sizeof(T));
}

}  // namespace burnish::gl
