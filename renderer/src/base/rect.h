#pragma once

#include <algorithm>
#include <cstdint>

namespace burnish::gl {

// The pixels with left <= x < right and bottom <= y < top.
struct Rect {
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;

    // Clamps the edges to +/-2^29, so that no position or size from the API can overflow.
    static constexpr Rect fromSize(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height) {
        const auto clampEdge = [](std::int64_t value) {
            return int(std::clamp<std::int64_t>(value, -(1 << 29), 1 << 29));
        };
        return {clampEdge(x), clampEdge(y), clampEdge(x + width), clampEdge(y + height)};
    }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return top - bottom; }
    constexpr bool empty() const { return right <= left || top <= bottom; }
    constexpr bool contains(const Rect& other) const { return (*this & other) == other; }
    constexpr Rect translate(int x, int y) const { return {left + x, bottom + y, right + x, top + y}; }

    constexpr Rect operator&(const Rect& other) const {
        return {std::max(left, other.left), std::max(bottom, other.bottom), std::min(right, other.right),
                std::min(top, other.top)};
    }
    constexpr Rect operator|(const Rect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
                std::max(top, other.top)};
    }
    constexpr bool operator==(const Rect&) const = default;
};

}  // namespace burnish::gl
