// The packed storage formats of colour and depth.
#pragma once

#include <glm/vec4.hpp>

#include <cmath>
#include <cstdint>

namespace burnish::gl {

inline constexpr int colorBits = 8;
inline constexpr int indexBits = 8;
inline constexpr int stencilBits = 8;
inline constexpr int depthBits = 24;
inline constexpr std::uint32_t maxDepth = (1U << depthBits) - 1;

// Clamps `value` to [0, 1], with NaN as 0, scales it by `maxValue` and rounds to the nearest integer.
inline std::uint32_t toFixed(double value, std::uint32_t maxValue) {
    return value > 0 ? std::uint32_t(std::llrint((value < 1 ? value : 1) * maxValue)) : 0;
}

inline std::uint32_t packDepth(double depth) { return toFixed(depth, maxDepth); }

// Red is the lowest byte, and alpha the highest. A colour index is stored in the red byte.
inline std::uint32_t packColor(const glm::vec4& color) {
    return toFixed(color.r, 255) | toFixed(color.g, 255) << 8 | toFixed(color.b, 255) << 16 |
           toFixed(color.a, 255) << 24;
}

inline glm::vec4 unpackColor(std::uint32_t packed) {
    return glm::vec4(packed & 255, packed >> 8 & 255, packed >> 16 & 255, packed >> 24) / 255.F;
}

}  // namespace burnish::gl
